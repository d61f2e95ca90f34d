//! A system clock that is wrong, or jumps. libfaketime moves the server's alone.

use std::fs;
use std::process::Command;
use std::time::SystemTime;

use tempfile::TempDir;

use super::common::eventually;
use super::common::postgres::Postgres;
use super::*;

const JUMPED: &str = "the system clock has jumped";
const CHECKED: &str = "every room has been checked";
const DELETING: &str = "deleting a room";

struct SystemClock(TempDir);

impl SystemClock {
    fn new() -> Self {
        let clock = Self(TempDir::new().unwrap());
        clock.set("+0");
        clock
    }

    /// Takes an offset from the true time, such as `-1y`.
    fn set(&self, offset: &str) {
        fs::write(self.0.path().join("next"), offset).unwrap();
        fs::rename(self.0.path().join("next"), self.0.path().join("offset")).unwrap();
    }

    /// Sets it under a running server, and waits until that has noticed.
    fn jump(&self, server: &Server, offset: &str) {
        let before = count(server, JUMPED);
        self.set(offset);
        eventually("the jump is noticed", || count(server, JUMPED) > before);
    }

    fn serve(&self, flags: &[&str]) -> Server {
        let asking = ["-m", "-f", "+0", "printenv", "LD_PRELOAD"];
        let library = Command::new("faketime").args(asking).output().unwrap().stdout;
        let variables = vec![
            ("LD_PRELOAD", String::from_utf8(library).unwrap().trim().to_owned()),
            ("FAKETIME_TIMESTAMP_FILE", self.0.path().join("offset").display().to_string()),
            ("FAKETIME_NO_CACHE", "1".into()),
            ("FAKETIME_DONT_FAKE_MONOTONIC", "1".into()),
        ];
        Server::start_with(variables, &[flags, &["--log-level=debug"]].concat())
    }
}

fn count(server: &Server, line: &str) -> usize {
    server.log().matches(line).count()
}

/// Beto has five minutes for each guess.
fn timed_game(server: &Server) -> Client {
    let (mut ana, mut beto) = duel(server, "hangman", json!({"turn_seconds": 300}));
    ana.set("murcia");
    beto.until_phase("guessing");
    beto
}

/// Comes back to a game whose clock has neither gained nor lost, and makes a guess, which starts another.
#[track_caller]
fn plays_on(server: &Server, beto: &Client, letter: &str) {
    let mut beto = resume(server, beto);
    for state in [beto.state.clone(), beto.guess(letter)] {
        assert!((200_000..=303_000).contains(&state["clock_ms"].as_u64().unwrap()), "{state}");
        assert_eq!(state["standings"][0]["misses"].as_u64().unwrap_or(0), 0, "{state}");
    }
}

#[test]
#[ignore = "needs faketime"]
fn a_jump_of_a_year_each_way_touches_no_clock_even_after_a_restart() {
    let clock = SystemClock::new();
    let mut server = clock.serve(&[]);
    let beto = timed_game(&server);
    for (offset, letter) in [("+1y", "m"), ("+0", "u"), ("-1y", "r")] {
        clock.jump(&server, offset);
        plays_on(&server, &beto, letter);
    }
    server.restart();
    plays_on(&server, &beto, "c");
}

#[test]
#[ignore = "needs faketime"]
fn a_start_with_the_clock_a_year_ahead_deletes_nothing() {
    let clock = SystemClock::new();
    let mut server = clock.serve(&[]);
    let (beto, untouched) = (timed_game(&server), create(&server, json!({"game": "hangman"})));
    server.kill();
    let checks = count(&server, CHECKED);
    clock.set("+1y");
    server.restart();
    eventually("old rooms have been looked for", || count(&server, CHECKED) > checks);
    plays_on(&server, &beto, "m");

    clock.jump(&server, "+0");
    plays_on(&server, &beto, "u");
    server.restart();
    eventually("they have been looked for again", || count(&server, CHECKED) > checks + 1);
    plays_on(&server, &beto, "r");
    assert_eq!(resume(&server, &untouched).state["phase"], "waiting");

    let new = create(&server, json!({"game": "hangman"}));
    let preview = server.connect().ask(json!({"type": "peek", "room": new.room()}));
    let today = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    assert!(preview["opened_at"].as_u64().unwrap().abs_diff(today) < 3_600_000, "{preview}");
}

#[test]
#[ignore = "needs faketime"]
fn a_server_that_was_off_for_a_year_deletes_its_rooms_once_the_date_has_held() {
    let clock = SystemClock::new();
    // The date must hold for a tenth of this, and the test gives up before the whole has passed.
    let mut server = clock.serve(&["--keep=45s"]);
    let ana = create(&server, json!({"game": "hangman"}));
    server.kill();
    clock.set("+1y");
    server.restart();
    eventually("the room is deleted", || count(&server, DELETING) > 0);
    let checks = count(&server, CHECKED);
    eventually("the deleting is over", || count(&server, CHECKED) > checks);
    assert_eq!(server.connect().refusal(ana.resume()), "room_not_found");
    assert!(server.log().contains(&format!("room={} idle_days=365", ana.room().as_str().unwrap())));
}

#[test]
#[ignore = "needs PostgreSQL and faketime"]
fn nodes_whose_clocks_are_a_year_apart_keep_one_time() {
    let database = Postgres::start();
    let clocks = ["+0", "+1y", "-1y"].map(|offset| {
        let clock = SystemClock::new();
        clock.set(offset);
        clock
    });
    let serve = |clock: &SystemClock| clock.serve(&["--database", &database.url()]);
    let right = serve(&clocks[0]);
    let (beto, untouched) =
        (timed_game(&right), create(&right, json!({"game": "hangman"})).resume());
    let (ahead, behind) = (serve(&clocks[1]), serve(&clocks[2]));
    plays_on(&ahead, &beto, "m");
    plays_on(&behind, &beto, "u");
    // The first node learns of the step at its next beat.
    eventually("it has followed", || {
        resume(&right, &beto).state["clock_ms"].as_u64() < Some(303_000)
    });
    plays_on(&right, &beto, "r");
    eventually("old rooms have been looked for", || count(&ahead, CHECKED) > 0);
    assert_eq!(ahead.connect().act(untouched)["phase"], "waiting");
}
