//! Matches that keep playing while servers fail, and the check that none lost or repeated a move.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::common::eventually;
use super::*;

const SECRET: &str = "6666";
/// A node that says nothing for this long is given up for another.
const NODE_PATIENCE: Duration = Duration::from_secs(3);
const GUESSES_A_ROUND: usize = 12;

/// The standard codes in order, from 0.
pub fn code(number: usize) -> String {
    [216, 36, 6, 1].iter().map(|place| (number / place % 6 + 1).to_string()).collect()
}

#[derive(Default)]
pub struct Load {
    acknowledged: AtomicUsize,
    stopping: AtomicBool,
}

impl Load {
    /// Waits until the matches have got this many more requests acknowledged.
    pub fn progress(&self, requests: usize) {
        let target = self.acknowledged.load(Ordering::Relaxed) + requests;
        eventually("play goes on", || self.acknowledged.load(Ordering::Relaxed) >= target);
    }
}

/// Stops the matches even if the faults panic.
struct Stop<'a>(&'a Load);

impl Drop for Stop<'_> {
    fn drop(&mut self) {
        self.0.stopping.store(true, Ordering::Relaxed);
    }
}

/// Plays `count` matches while `faults` runs, and checks them all.
pub fn play_through(
    servers: &mut [Server],
    count: usize,
    faults: impl FnOnce(&mut [Server], &Load),
) {
    let nodes: Vec<SocketAddr> = servers.iter().map(|server| server.address).collect();
    let new_match = |index: usize| {
        let ana = create(
            &servers[index % nodes.len()],
            json!({"game": "toros_vacas", "rules": {"max_guesses": 20}}),
        );
        let beto = enter(&servers[(index + 1) % nodes.len()], "join", ana.room(), "Beto");
        [(index, ana), (index + 1, beto)].map(|(node, client)| Player {
            nodes: &nodes,
            node,
            resume: client.resume(),
            client: None,
            seen: Vec::new(),
        })
    };
    let matches: Vec<[Player; 2]> = (0..count).map(new_match).collect();
    let load = Load::default();
    std::thread::scope(|scope| {
        let _stop = Stop(&load);
        for players in matches {
            scope.spawn(|| play(players, &load));
        }
        faults(servers, &load);
    });
}

struct Player<'a> {
    nodes: &'a [SocketAddr],
    node: usize,
    resume: Value,
    client: Option<Client>,
    /// The states of its past connections.
    seen: Vec<Value>,
}

impl Player<'_> {
    /// Asks until some node gives an answer, and tells whether it had to ask more than once.
    fn insist(&mut self, request: &Value, at_least: u64) -> (Value, bool) {
        let deadline = Instant::now() + 4 * common::PATIENCE;
        for attempt in 0.. {
            assert!(Instant::now() < deadline, "no node answers {request}");
            let reply = self.connected(at_least).and_then(|client| client.try_ask(request.clone()));
            match reply {
                Some(reply) if reply["code"] != "unavailable" => return (reply, attempt > 0),
                _ => self.disconnect(),
            }
            std::thread::sleep(Duration::from_millis(30));
        }
        unreachable!()
    }

    fn connected(&mut self, at_least: u64) -> Option<&mut Client> {
        if self.client.is_none() {
            self.node = (self.node + 1) % self.nodes.len();
            let mut client =
                Client::connect_with(self.nodes[self.node], &[], NODE_PATIENCE).ok()?;
            let joined = client
                .try_ask(self.resume.clone())
                .filter(|reply| reply["code"] != "unavailable")?;
            assert!(
                joined["seq"].as_u64() >= Some(at_least),
                "lost a change: {joined}, not {at_least}"
            );
            self.client = Some(client);
        }
        self.client.as_mut()
    }

    fn disconnect(&mut self) {
        let frames = self.client.take().into_iter().flat_map(|client| client.frames);
        self.seen.extend(frames.filter(|frame| frame["type"] == "state"));
    }
}

/// A match is a fixed script, so a step that was lost or repeated makes the next one fail.
fn play(mut players: [Player; 2], load: &Load) {
    let (mut seq, mut rounds) = (2, 0);
    let guesses: Vec<String> = (0..GUESSES_A_ROUND - 1).map(code).chain([SECRET.into()]).collect();
    while !load.stopping.load(Ordering::Relaxed) {
        let (setter, guesser, round) = (rounds % 2, 1 - rounds % 2, rounds + 1);
        let mut script =
            vec![(setter, json!({"type": "set_secret", "secret": SECRET, "round": round}))];
        let turns = (rounds * (GUESSES_A_ROUND + 1)..).zip(&guesses);
        script.extend(
            turns.map(|(turn, code)| {
                (guesser, json!({"type": "guess", "guess": code, "turn": turn}))
            }),
        );
        script.extend(
            [setter, guesser].map(|player| (player, json!({"type": "rematch", "round": round}))),
        );
        for (player, request) in script {
            let (reply, was_resent) = players[player].insist(&request, seq);
            if reply["type"] == "ok" {
                let acknowledged = reply["seq"].as_u64().unwrap();
                assert!(acknowledged > seq, "{request} took version {acknowledged} again");
                seq = acknowledged;
            } else {
                let was_in_already =
                    reply["code"] == "stale_turn" || reply["code"] == "wrong_phase";
                assert!(was_resent && was_in_already, "{request} got {reply}");
            }
            load.acknowledged.fetch_add(1, Ordering::Relaxed);
        }
        rounds += 1;
    }

    for player in &mut players {
        for round in 1..=rounds {
            let (replay, _) = player.insist(&json!({"type": "replay", "round": round}), seq);
            assert_eq!(column(&replay["review"]["guesses"], "guess"), json!(guesses));
        }
        player.disconnect();
    }
    let mut versions = HashMap::new();
    for state in players.iter().flat_map(|player| &player.seen) {
        let number = |field: &str| state[field].as_u64().unwrap() as usize;
        let past_rounds = number("round") - 1;
        let played = number("turn") - past_rounds * (GUESSES_A_ROUND + 1);
        if state["phase"] != "setting" {
            assert_eq!(column(&state["board"]["history"], "guess"), json!(guesses[..played]));
        }
        let won = past_rounds + usize::from(played == GUESSES_A_ROUND);
        assert_eq!(column(&state["players"], "score"), json!([won / 2, won.div_ceil(2)]));
        let shown = (&state["turn"], &state["board"], &state["commitment"]);
        assert_eq!(*versions.entry(number("seq")).or_insert(shown), shown, "the room forked");
    }
}
