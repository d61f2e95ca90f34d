//! A match of two reaches its end, through absences, restarts and strangers who come and go.

use super::common::eventually;
use super::common::postgres::Postgres;
use super::*;

fn quick_match(server: &Server, name: &str, real_words: bool) -> Client {
    let mut client = server.connect();
    client.act(json!({"type": "quick_match", "game": "hangman", "name": name, "rounds": 4, "real_words": real_words}));
    client
}

/// No state says that a wait has run out, so this asks until it has.
fn claim(client: &mut Client) -> Value {
    eventually("the claim is due", || client.ask(simple("claim"))["type"] == "ok");
    client.until(|state| state["phase"] == "finished" && state.get("claim_in_ms").is_none())
}

#[test]
fn two_who_are_never_there_together_finish_four_rounds_in_six_visits() {
    let mut server = Server::start(&[]);
    let rules = json!({"rounds": 4, "relaxed": true, "real_words": "marked"});
    let mut ana = create(&server, json!({"game": "hangman", "rules": rules}));
    ana.set("uno");
    let (room, mut seats) = (ana.room(), vec![ana.resume()]);
    drop(ana);
    let words = ["uno", "dos", "tres", "cuatro"];
    for (round, word) in words.into_iter().enumerate() {
        server.restart();
        let mut visitor = server.connect();
        if round == 0 {
            visitor.act(json!({"type": "join", "room": room}));
            seats.push(visitor.resume());
        } else {
            visitor.act(seats[(round + 1) % 2].clone());
            assert_eq!(visitor.act(simple("rematch"))["phase"], "guessing");
        }
        assert_eq!(visitor.guess(word)["sets_next"], true);
        if let Some(next) = words.get(round + 1) {
            visitor.act(json!({"type": "rematch", "secret": next}));
        }
    }
    let end = server.connect().act(seats[1].clone());
    assert_eq!(
        (&end["match"]["reason"], &end["match"]["verdict"]["kind"]),
        (&json!("played"), &json!("drawn"))
    );
}

fn an_idler_loses_the_round_and_then_the_match(one: &Server, other: &Server) {
    let (mut ana, mut beto) = (quick_match(one, "Ana", true), quick_match(other, "Beto", true));
    ana.until_phase("setting");
    assert_eq!(ana.ask(json!({"type": "set_secret", "secret": "xkqjw"}))["cause"], "not_a_word");
    ana.set("luna");
    assert_eq!(claim(&mut ana)["result"]["reason"], "abandoned");
    ana.act(simple("rematch"));
    let winners = claim(&mut ana)["match"]["winners"].clone();
    let seen = beto.until(|state| state["match"]["over"] == true);
    assert_eq!(
        (&seen["match"]["winners"], winners),
        (&json!([ana.joined["player"]]), json!([ana.joined["player"]]))
    );
    assert_eq!(column(&seen["players"], "matches"), json!([1, null]));
}

fn one_whose_opponent_left_is_paired_with_one_who_waits(one: &Server, other: &Server) {
    let (mut ana, mut beto) = (quick_match(one, "Ana", false), quick_match(one, "Beto", false));
    ana.set("luna");
    ana.act(chat("hola, Beto"));
    beto.guess("a");
    beto.ask(simple("leave"));
    let particular = quick_match(other, "Dani", true);
    let mut carla = quick_match(other, "Carla", false);
    assert_ne!(carla.room(), particular.room());
    ana.act(simple("rematch"));
    // Whoever is moved hears of it in the only way that every release's clients follow.
    assert_eq!(ana.closed(), Some(1012));
    let ana = resume(one, &ana);
    assert_eq!(ana.room(), carla.room());
    let together = carla.until(|state| column(&state["players"], "online") == json!([true, true]));
    assert_eq!(column(&together["players"], "name"), json!(["Carla", "Ana"]));
}

fn a_race_on_the_clock_waits_for_its_host(one: &Server, other: &Server) {
    let rules = json!({"format": "race", "turn_seconds": 60});
    let ana = create(one, json!({"game": "hangman", "rules": rules}));
    let (seat, mut eva) = (ana.resume(), enter(other, "watch", ana.room(), "Eva"));
    drop(ana);
    eva.until(|state| state["players"][0]["online"] == false);
    let mut beto = enter(other, "join", eva.room(), "Beto");
    assert_eq!(
        (&beto.state["phase"], &beto.state["awaiting"]),
        (&json!("waiting"), &json!("return"))
    );
    let mut ana = one.connect();
    ana.act(seat);
    ana.until_phase("guessing");
    beto.until_phase("guessing");
}

const STORIES: [fn(&Server, &Server); 3] = [
    an_idler_loses_the_round_and_then_the_match,
    a_race_on_the_clock_waits_for_its_host,
    one_whose_opponent_left_is_paired_with_one_who_waits,
];
const SHORT_WAITS: [&str; 2] = ["--grace=300ms", "--secret-time=300ms"];

#[test]
fn strangers_are_never_left_waiting() {
    let server = Server::start(&SHORT_WAITS);
    STORIES.iter().for_each(|story| story(&server, &server));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn strangers_on_two_nodes_are_never_left_waiting() {
    let database = Postgres::start();
    let url = database.url();
    let flags = [&SHORT_WAITS[..], &["--database", &url]].concat();
    let (one, other) = (Server::start(&flags), Server::start(&flags));
    STORIES.iter().for_each(|story| story(&one, &other));
}

#[test]
fn a_match_that_is_cut_short_after_a_full_page_of_history_keeps_its_end() {
    let mut server = Server::start(&["--no-client-limits"]);
    let (mut ana, mut beto) = duel(&server, "hangman", json!({"rounds": 30}));
    for round in 1..=22 {
        let (setter, guesser) =
            if round % 2 == 1 { (&mut ana, &mut beto) } else { (&mut beto, &mut ana) };
        setter.set("ola");
        guesser.guess("ola");
        ana.act(simple("rematch"));
        beto.act(simple("rematch"));
        if round == 20 {
            ana.act(json!({"type": "configure", "rules": {"rounds": 4}}));
        }
    }
    server.restart();
    let rounds = resume(&server, &beto).ask(simple("history"))["rounds"].clone();
    let matches = column(&rounds, "match");
    assert_eq!(
        (&matches[1], &matches[3]),
        (&json!({"rounds": 4, "played": 1}), &json!({"rounds": 30, "played": 19}))
    );
    assert_eq!((&matches[2]["played"], &matches[2]["reason"]), (&json!(20), &json!("abandoned")));
}
