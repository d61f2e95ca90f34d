//! A PostgreSQL database that release 1 wrote opens whole, the scores of its faults included.

use std::fs;
use std::net::SocketAddr;

use serde_json::{Value, json};

use crate::common::postgres::Postgres;
use crate::common::{Client, Server};
use crate::{difference, fixture, record};

pub const DUMP: &str = "format-1-postgres.sql";
pub const SEATS: &str = "format-1-postgres.jsonl";

/// All that the holder of a seat can see: its state, history, chat, and first and last replays.
pub fn survey(address: SocketAddr, resume: &Value) -> Value {
    let mut client = Client::connect(address);
    let mut state = client.act(resume.clone());
    // These tell who is connected, which is never stored.
    state.as_object_mut().unwrap().remove("claim_in_ms");
    for player in state["players"].as_array_mut().unwrap() {
        player.as_object_mut().unwrap().remove("online");
    }

    let mut pages = vec![client.ask(json!({"type": "history"}))];
    while let Some(next) = pages.last().unwrap().get("next").cloned() {
        pages.push(client.ask(json!({"type": "history", "before": next})));
    }
    let rounds: Vec<&Value> =
        pages.iter().flat_map(|page| page["rounds"].as_array().unwrap()).collect();
    let replays: Vec<Value> = (rounds.first().into_iter().chain(rounds.last()))
        .map(|round| client.ask(json!({"type": "replay", "round": round["round"]})))
        .collect();
    let chat: Vec<&Value> = client.frames.iter().filter(|frame| frame["type"] == "chat").collect();
    json!({"state": state, "history": rounds, "replays": replays, "chat": chat})
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_postgres_database_of_format_1_opens_whole_and_play_goes_on() {
    record::format_1_database();
    let database = Postgres::start();
    database.write("dump.sql", &fs::read_to_string(fixture(DUMP)).unwrap());
    database.sql(r"\i dump.sql");
    let seats = fs::read_to_string(fixture(SEATS)).unwrap();
    let seats: Vec<Value> = seats.lines().map(|seat| serde_json::from_str(seat).unwrap()).collect();
    let mut server = Server::start(&["--database", &database.url(), "--keep", "100years"]);

    // The second start finds what the first made of the database.
    for _ in 0..2 {
        for seat in &seats {
            let sees = survey(server.address, &seat["resume"]);
            let fault = difference(&sees, &seat["sees"], "", &|_| true);
            assert_eq!(fault, None, "{}", seat["story"]);
        }
        server.restart();
    }

    let playing = seats.iter().filter(|seat| seat["solution"].is_string());
    assert_ne!(playing.clone().count(), 0);
    for seat in playing {
        let mut client = server.connect();
        client.act(seat["resume"].clone());
        let state = client.guess(seat["solution"].as_str().unwrap());
        assert_eq!(state["result"]["reason"], "solved", "{}", seat["story"]);
        let latest = &client.ask(json!({"type": "history"}))["rounds"][0];
        assert_eq!((&latest["round"], &latest["secret"]), (&state["round"], &seat["solution"]));
    }
}
