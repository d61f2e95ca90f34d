//! Finished rounds, and stepping through them.

use super::*;

#[test]
fn anyone_in_the_room_can_step_through_a_finished_round() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = hangman(&server, "ola");
    for letter in ["a", "x", "ola"] {
        beto.guess(letter);
    }
    ana.act(simple("rematch"));
    beto.act(simple("rematch"));
    beto.set("mar");
    let mut eva = enter(&server, "watch", ana.room(), "Eva");
    let rounds = eva.ask(simple("history"))["rounds"].clone();
    assert_eq!(
        (column(&rounds, "secret"), &rounds[0]["setter"]["name"]),
        (json!(["ola"]), &json!("Ana"))
    );
    let boards = eva.ask(json!({"type": "replay", "round": 1}))["boards"].clone();
    assert_eq!(column(&boards, "mask"), json!(["___", "__a", "__a", "ola"]));
    assert_eq!(column(&boards, "misses"), json!([0, 0, 1, 1]));
}

#[test]
fn a_replay_of_toros_y_vacas_reviews_each_guess() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = duel(&server, "toros_vacas", json!({}));
    ana.set("1234");
    for code in ["1111", "1122", "1234"] {
        beto.guess(code);
    }
    let guesses = ana.ask(json!({"type": "replay", "round": 1}))["review"]["guesses"].clone();
    assert_eq!((&guesses[0]["before"], &guesses[0]["after"]), (&json!(1296), &json!(500)));
    assert_eq!(column(&guesses, "contradicted"), json!([false, true, false]));
}

#[test]
fn history_comes_in_pages() {
    let server = Server::start(&["--no-client-limits"]);
    let (mut ana, mut beto) = duel(&server, "hangman", json!({}));
    for _ in 0..23 {
        ana.act(simple("resign"));
        ana.act(simple("rematch"));
        beto.act(simple("rematch"));
    }
    let first = ana.ask(simple("history"));
    assert_eq!(column(&first["rounds"], "round"), (4..=23).rev().collect::<Value>());
    let rest = ana.ask(json!({"type": "history", "before": first["next"]}));
    assert_eq!((column(&rest["rounds"], "round"), rest.get("next")), (json!([3, 2, 1]), None));
}

#[test]
fn old_rounds_come_from_the_cache_or_else_from_the_record() {
    let mut server = Server::start(&["--no-client-limits"]);
    let (mut ana, mut beto) = duel(&server, "hangman", json!({}));
    for _ in 0..45 {
        ana.act(simple("resign"));
        ana.act(simple("rematch"));
        beto.act(simple("rematch"));
    }
    let page = json!({"type": "history", "before": 31});
    let cached = ana.ask(page.clone());
    assert_eq!(column(&cached["rounds"], "round"), (11..=30).rev().collect::<Value>());
    server.kill();
    rusqlite::Connection::open(server.database())
        .unwrap()
        .execute("DELETE FROM cache", [])
        .unwrap();
    server.restart();
    assert_eq!(resume(&server, &ana).ask(page), cached);
}
