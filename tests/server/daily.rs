//! The secret of the day, and the words that the server draws.

use chrono::{Days, Utc};

use super::common::adivina;
use super::common::postgres::{Postgres, succeed};
use super::*;

pub fn today() -> String {
    Utc::now().date_naive().to_string()
}

pub fn request(game: &str, day: &str) -> Value {
    let rules = json!({"format": "race", "guessers": 1, "daily": day});
    json!({"type": "create", "game": game, "rules": rules})
}

/// The day's word and code, as someone who gives up is shown them.
fn secrets(server: &Server, day: &str) -> [Value; 2] {
    ["hangman", "toros_vacas"]
        .map(|game| create(server, request(game, day)).act(simple("resign"))["secret"].clone())
}

#[test]
fn a_day_has_one_secret_across_a_restart_and_another_database_has_another() {
    let (mut server, day) = (Server::start(&[]), today());
    let first = secrets(&server, &day);
    server.restart();
    assert_eq!(secrets(&server, &day), first);
    let tomorrow = (Utc::now().date_naive() + Days::new(1)).to_string();
    let [word, code] = secrets(&server, &tomorrow);
    assert!(word != first[0] && code != first[1]);
    assert_ne!(secrets(&Server::start(&[]), &day), first);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_nodes_give_one_secret_which_is_that_of_the_file_that_was_copied() {
    let (database, day) = (Postgres::start(), today());
    let mut source = Server::start(&[]);
    let first = secrets(&source, &day);
    source.kill();
    succeed(adivina().args(["copy", "--to", &database.url(), "--from"]).arg(source.database()));
    for node in cluster::nodes::<2>(&database) {
        assert_eq!(secrets(&node, &day), first);
    }

    let fresh = Postgres::start();
    let [a, b] = cluster::nodes(&fresh).map(|node| secrets(&node, &day));
    assert!(a == b && a != first);
}

#[test]
fn no_frame_has_the_days_word_until_the_board_has_ended() {
    let (server, day) = (Server::start(&["--no-client-limits"]), today());
    let [word, _] = secrets(&server, &day);
    let mut ana = create(&server, request("hangman", &day));
    let mut eva = enter(&server, "watch", ana.room(), "Eva");
    ana.guess("w");
    for client in [&mut ana, &mut eva] {
        client.ask(simple("history"));
        for kind in ["replay", "compare"] {
            assert_eq!(client.refusal(json!({"type": kind, "round": 1})), "wrong_phase");
        }
    }
    // Any one word of the list would come up in 99 runs of 100.
    for _ in 0..15_000 {
        assert_ne!(ana.ask(json!({"type": "random_word", "words": "everyday"}))["secret"], word);
    }
    let mut frames = ana.frames.iter().chain(&eva.frames);
    assert!(frames.all(|frame| !frame.to_string().contains(&format!(":{word}"))));
    assert_eq!(ana.act(simple("resign"))["secret"], word);
}

#[test]
fn a_date_that_is_not_near_the_servers_is_refused_with_its_cause() {
    let server = Server::start(&[]);
    for day in ["2020-01-01", "9999-12-31"] {
        let refusal = server.connect().ask(request("hangman", day));
        assert_eq!([&refusal["code"], &refusal["cause"]], ["bad_request", "wrong_date"]);
    }
}

#[test]
fn bots_and_random_words_follow_the_rooms_words_unless_others_are_asked_for() {
    let server = Server::start(&["--bot-pace=1ms"]);
    let rules = json!({"words": "hard", "language": "en"});
    let mut ana = create(
        &server,
        json!({"game": "hangman", "bot": "easy", "role": "guesser", "rules": rules}),
    );
    assert_eq!(ana.until_phase("guessing").get("hint"), None);
    let hard: Vec<_> = include_str!("../../data/words/en-hard.txt").split_whitespace().collect();
    for drawn in [ana.ask(simple("random_word")), ana.act(simple("resign"))] {
        assert!(hard.contains(&drawn["secret"].as_str().unwrap()), "{drawn}");
    }
    assert!(ana.ask(json!({"type": "random_word", "words": "children"}))["hint"].is_string());
    let quick =
        json!({"type": "quick_match", "game": "hangman", "format": "race", "words": "hard"});
    assert_eq!(server.connect().act(quick)["rules"]["words"], "hard");
    let for_codes = json!({"type": "create", "game": "toros_vacas", "rules": {"words": "hard"}});
    assert_eq!(server.connect().refusal(for_codes), "bad_request");
}
