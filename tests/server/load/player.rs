//! A player who moves to another node whenever theirs fails, and keeps every state that they see.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::{Client, PATIENCE};

/// A node that says nothing for this long is given up for another.
const NODE_PATIENCE: Duration = Duration::from_secs(3);

/// How players reach the nodes.
#[derive(Clone, Copy)]
pub enum Route {
    /// Each picks a node, and the next one when that fails.
    Direct,
    /// They name their room to this balancer, except just after it has got them no answer.
    Balancer(SocketAddr),
}

pub struct Player<'a> {
    route: Route,
    was_unanswered: bool,
    nodes: &'a [SocketAddr],
    node: usize,
    resume: Value,
    client: Option<Client>,
    /// The states of its past connections.
    pub seen: Vec<Value>,
}

impl<'a> Player<'a> {
    /// Takes over a client's seat.
    pub fn new(route: Route, nodes: &'a [SocketAddr], node: usize, client: &Client) -> Self {
        let resume = client.resume();
        Self { route, was_unanswered: false, nodes, node, resume, client: None, seen: Vec::new() }
    }

    /// Asks until some node gives an answer, and tells whether it had to ask more than once.
    pub fn ask(&mut self, request: &Value, at_least: u64) -> (Value, bool) {
        self.insist(&request.to_string(), at_least, |client| {
            client.try_ask(request.clone()).filter(|reply| reply["code"] != "unavailable")
        })
    }

    /// The state in which the player has a board in this round.
    pub fn dealt(&mut self, round: usize, at_least: u64) -> Value {
        let waiting = |client: &mut Client| {
            while client.state["round"] != round || client.state["phase"] != "guessing" {
                client.try_next()?;
            }
            Some(client.state.clone())
        };
        self.insist(&format!("a board in round {round}"), at_least, waiting).0
    }

    fn insist(
        &mut self,
        what: &str,
        at_least: u64,
        attempt: impl Fn(&mut Client) -> Option<Value>,
    ) -> (Value, bool) {
        let (deadline, mut has_failed) = (Instant::now() + 4 * PATIENCE, false);
        loop {
            assert!(Instant::now() < deadline, "no node answers: {what}");
            if let Some(answer) = self.connected(at_least).and_then(&attempt) {
                return (answer, has_failed);
            }
            self.disconnect();
            has_failed = true;
            std::thread::sleep(Duration::from_millis(30));
        }
    }

    fn connected(&mut self, at_least: u64) -> Option<&mut Client> {
        if self.client.is_none() {
            let (address, path) = self.next_door();
            let client = Client::connect_at(address, &path, &[], NODE_PATIENCE);
            self.was_unanswered = client.is_err() && !self.was_unanswered;
            let mut client = client.ok()?;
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

    fn next_door(&mut self) -> (SocketAddr, String) {
        self.node = (self.node + 1) % self.nodes.len();
        let room = self.resume["room"].as_str().unwrap();
        match self.route {
            Route::Direct => (self.nodes[self.node], "/ws".into()),
            Route::Balancer(address) if self.was_unanswered => (address, "/juegos/ws".into()),
            Route::Balancer(address) => (address, format!("/juegos/ws?room={room}")),
        }
    }

    pub fn disconnect(&mut self) {
        let frames = self.client.take().into_iter().flat_map(|client| client.frames);
        self.seen.extend(frames.filter(|frame| frame["type"] == "state"));
    }
}
