//! A player who uses the library's client.

use adivina::protocol::{Joined, Message, State};
use adivina::remote::{Client, Event};
use serde_json::{Value, json};

use crate::common::PATIENCE;

pub struct Peer {
    pub client: Client,
    pub joined: Joined,
}

impl Peer {
    pub async fn enter(server: impl ToString, request: Value) -> Self {
        let client = Client::connect(&server.to_string().parse().unwrap()).await.unwrap();
        let Message::Joined(joined) = client.request(request).await.unwrap() else {
            panic!("the reply is not `joined`");
        };
        Self { client, joined }
    }

    /// Ana, who has opened a room and set its secret.
    pub async fn setter(server: impl ToString, game: &str, secret: &str) -> Self {
        let ana = Self::enter(server, json!({"type": "create", "game": game, "name": "Ana"})).await;
        ana.send(json!({"type": "set_secret", "secret": secret})).await;
        ana
    }

    pub async fn join(server: impl ToString, room: &str, name: &str) -> Self {
        Self::enter(server, json!({"type": "join", "room": room, "name": name})).await
    }

    pub async fn send(&self, request: Value) {
        self.client.request(request).await.unwrap();
    }

    /// The first event that `pick` takes.
    pub async fn event<T>(&mut self, mut pick: impl FnMut(Event) -> Option<T>) -> T {
        let picking = async {
            loop {
                if let Some(picked) = pick(self.client.next().await.unwrap()) {
                    return picked;
                }
            }
        };
        tokio::time::timeout(PATIENCE, picking).await.expect("the event never came")
    }

    pub async fn state(&mut self, holds: impl Fn(&State) -> bool) -> State {
        self.event(|event| match event {
            Event::State(state) if holds(&state) => Some(*state),
            _ => None,
        })
        .await
    }

    pub async fn chat(&mut self) -> String {
        self.event(|event| if let Event::Chat(line) = event { Some(line.text) } else { None }).await
    }
}
