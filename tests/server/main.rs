//! The server as its clients meet it: the real binary, over real sockets.

#![allow(clippy::unwrap_used)]

#[path = "../common/mod.rs"]
mod common;

mod analyses;
mod bots;
mod challenges;
mod classes;
mod clocks;
mod cluster;
mod crashes;
mod daily;
mod disk;
mod duels;
mod endings;
mod erasing;
mod failover;
mod fairness;
mod formats;
mod history;
mod hostile;
mod http;
mod libpq;
mod limits;
mod listening;
mod lists;
mod load;
mod lobby;
mod matches;
mod nginx;
mod notices;
mod parties;
mod playing;
mod postgres;
mod races;
mod reports;
mod rosters;
mod school;
mod seats;
mod secrets;
mod storage;
mod system;
mod together;
mod transcripts;

use common::{Client, Server};
use serde_json::{Value, json};

fn create(server: &Server, mut request: Value) -> Client {
    request["type"] = json!("create");
    let mut client = server.connect();
    client.act(request);
    client
}

/// A new connection that has sent `join` or `watch`.
fn enter(server: &Server, how: &str, room: Value, name: &str) -> Client {
    let mut client = server.connect();
    client.act(json!({"type": how, "room": room, "name": name}));
    client
}

fn resume(server: &Server, old: &Client) -> Client {
    let mut client = server.connect();
    client.act(old.resume());
    client
}

/// Ana, who sets, and Beto, who guesses.
fn duel(server: &Server, game: &str, rules: Value) -> (Client, Client) {
    let ana = create(server, json!({"game": game, "name": "Ana", "rules": rules}));
    let beto = enter(server, "join", ana.room(), "Beto");
    (ana, beto)
}

/// A duel of hangman whose secret is set.
fn hangman(server: &Server, secret: &str) -> (Client, Client) {
    let (mut ana, mut beto) = duel(server, "hangman", json!({}));
    ana.set(secret);
    beto.until_phase("guessing");
    (ana, beto)
}

fn simple(kind: &str) -> Value {
    json!({"type": kind})
}

fn guess(guess: &str) -> Value {
    json!({"type": "guess", "guess": guess})
}

fn chat(text: &str) -> Value {
    json!({"type": "chat", "text": text})
}

/// A state's result, without the viewer's own verdict.
fn shared_result(state: &Value) -> Value {
    let mut result = state["result"].clone();
    result.as_object_mut().unwrap().remove("verdict");
    result
}

/// One field of each item of a list.
fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
