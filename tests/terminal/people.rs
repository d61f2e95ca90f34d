//! The other people in a terminal's room.

use serde_json::{Value, json};

use crate::common::{Client, Server};

pub fn enter(server: &Server, request: Value) -> Client {
    let mut client = server.connect();
    client.act(request);
    client
}

/// Ana, who has opened a room and set its secret.
pub fn setter(server: &Server, game: &str, secret: &str) -> Client {
    let mut ana = enter(server, json!({"type": "create", "game": game, "name": "Ana"}));
    ana.set(secret);
    ana
}

pub fn join(server: &Server, room: &str, name: &str) -> Client {
    enter(server, json!({"type": "join", "room": room, "name": name}))
}

pub fn code(client: &Client) -> &str {
    client.joined["room"].as_str().unwrap()
}

pub fn link(server: &Server, client: &Client) -> String {
    format!("{}?room={}", server.url(), code(client))
}
