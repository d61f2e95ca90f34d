//! Matches of every format that keep playing while servers fail, and the check that none lost or
//! repeated a move.

mod player;
mod script;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use self::player::Player;
pub use self::player::Route;
use self::script::Script;
use super::common::eventually;
use super::*;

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

    fn is_stopping(&self) -> bool {
        self.stopping.load(Ordering::Relaxed)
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
    route: Route,
    count: usize,
    faults: impl FnOnce(&mut [Server], &Load),
) {
    let nodes: Vec<SocketAddr> = servers.iter().map(|server| server.address).collect();
    let new_match = |index: usize| {
        let script = Script::ALL[index % Script::ALL.len()];
        let ((opening, people), node) = (script.opening(), |seat| (index + seat) % nodes.len());
        let mut clients = vec![create(&servers[node(0)], opening)];
        for seat in 1..people {
            clients.push(enter(&servers[node(seat)], "join", clients[0].room(), "Beto"));
        }
        let players =
            (0..).zip(&clients).map(|(seat, one)| Player::new(route, &nodes, node(seat), one));
        Match { script, players: players.collect(), seq: 0 }
    };
    let matches: Vec<Match> = (0..count).map(new_match).collect();
    let load = &Load::default();
    std::thread::scope(|scope| {
        let _stop = Stop(load);
        for one in matches {
            scope.spawn(move || one.play(load));
        }
        faults(servers, load);
    });
}

/// Gets a request of the script through, and returns the latest version that was acknowledged.
fn send(script: Script, player: &mut Player, request: &Value, latest: u64, load: &Load) -> u64 {
    let (reply, was_resent) = player.ask(request, latest);
    load.acknowledged.fetch_add(1, Ordering::Relaxed);
    if reply["type"] == "ok" {
        let seq = reply["seq"].as_u64().unwrap();
        assert!(seq > latest, "{script:?}: {request} took version {seq} again");
        return seq;
    }
    // The second secret of a duel makes a guesser of its setter.
    let changed_role = script == Script::Duel && reply["code"] == "wrong_role";
    let moved_on = reply["code"] == "stale_turn" || reply["code"] == "wrong_phase";
    assert!(was_resent && (moved_on || changed_role), "{script:?}: {request} got {reply}");
    latest
}

/// A match is a fixed script, so a step that was lost or repeated makes a later one fail.
struct Match<'a> {
    script: Script,
    players: Vec<Player<'a>>,
    /// The latest version that was acknowledged.
    seq: u64,
}

impl Match<'_> {
    /// Plays two rounds, and on until the load stops.
    fn play(mut self, load: &Load) {
        let mut rounds = 0;
        while rounds < 2 || rounds < self.script.last_round() && !load.is_stopping() {
            rounds += 1;
            self.play_round(rounds, load);
        }
        (1..=rounds).for_each(|round| self.check_replays(round));
        self.players.iter_mut().for_each(Player::disconnect);
        self.check_states();
    }

    fn play_round(&mut self, number: usize, load: &Load) {
        let round = self.script.round(number);
        round.before.iter().for_each(|(player, request)| self.step(*player, request, load));
        let (script, dealt_at) = (self.script, self.seq);
        let mut boards = Vec::new();
        for (seat, player) in self.players.iter_mut().enumerate() {
            if let Some((_, guesses)) = round.boards.iter().find(|(owner, _)| *owner == seat) {
                boards.push((
                    player.dealt(number, dealt_at)["turn"].as_u64().unwrap(),
                    player,
                    guesses,
                ));
            }
        }
        self.seq = std::thread::scope(|scope| {
            let mut threads = Vec::new();
            for (first, player, guesses) in boards {
                threads.push(scope.spawn(move || {
                    (first..).zip(guesses).fold(dealt_at, |latest, (turn, guess)| {
                        let request = json!({"type": "guess", "guess": guess, "turn": turn});
                        send(script, player, &request, latest, load)
                    })
                }));
            }
            threads.into_iter().map(|thread| thread.join().unwrap()).max().unwrap()
        });
        round.after.iter().for_each(|(player, request)| self.step(*player, request, load));
    }

    fn step(&mut self, player: usize, request: &Value, load: &Load) {
        self.seq = send(self.script, &mut self.players[player], request, self.seq, load);
    }

    fn check_replays(&mut self, round: usize) {
        for (player, guesses) in self.script.round(round).boards {
            let request = json!({"type": "replay", "round": round, "analysis": false});
            let (replay, _) = self.players[player].ask(&request, self.seq);
            let replayed = match replay["boards"].as_array() {
                Some(boards) => boards.last().unwrap()["guessed"].clone(),
                None => column(&replay["review"]["guesses"], "guess"),
            };
            assert_eq!(replayed, json!(guesses), "{:?}, round {round}", self.script);
        }
    }

    /// Every board and score that anyone saw is the script's, and no version was shown two ways.
    fn check_states(&self) {
        let (mut views, mut scores) = (HashMap::new(), HashMap::new());
        for (seat, player) in self.players.iter().enumerate() {
            for state in &player.seen {
                let round = self.script.round(state["round"].as_u64().unwrap() as usize);
                if let Some(board) = state.get("board") {
                    let own = round.boards.iter().find(|(player, _)| *player == seat);
                    let shown = board.get("guessed").cloned();
                    let shown = shown.unwrap_or_else(|| column(&board["history"], "guess"));
                    let shown: Vec<String> = serde_json::from_value(shown).unwrap();
                    assert!(own.unwrap_or(&round.boards[0]).1.starts_with(&shown), "{state}");
                }
                if state["phase"] == "finished" {
                    assert_eq!(state["players"][seat]["score"], round.scores[seat], "{state}");
                }
                let seq = state["seq"].as_u64();
                let view = ["game", "turn", "board", "rival", "commitment", "table", "match"];
                let (view, score) =
                    (view.map(|field| &state[field]), column(&state["players"], "score"));
                assert_eq!(*views.entry((seq, seat)).or_insert(view), view, "the room forked");
                assert_eq!(*scores.entry(seq).or_insert(score.clone()), score, "the room forked");
            }
        }
    }
}
