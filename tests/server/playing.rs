//! Rounds of both games, and how requests are read and refused.

use sha2::{Digest, Sha256};

use super::*;

#[test]
fn a_round_ends_with_a_checkable_secret_and_a_rematch_swaps_the_roles() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = hangman(&server, "  Cancu\u{301}n ");
    let commitment = beto.state["commitment"].clone();
    assert_eq!(beto.guess("c")["board"]["mask"], "C__c__");
    assert_eq!(beto.refusal(guess("C")), "already_guessed");
    assert_eq!(beto.guess("cancan")["board"]["tries"], json!(["cancan"]));
    assert_eq!(beto.refusal(guess("Can-can")), "already_guessed");
    let end = beto.guess("CANCUN");
    assert_eq!(
        shared_result(&end),
        json!({"winner": "guesser", "reason": "solved", "winners": [beto.joined["player"]]})
    );
    assert_eq!((&end["secret"], &end["board"]["misses"]), (&json!("Cancún"), &json!(1)));
    let opened = format!("{}:Cancún", end["salt"].as_str().unwrap());
    assert_eq!(commitment, hex::encode(Sha256::digest(opened)));

    assert_eq!(ana.act(simple("rematch"))["phase"], "finished");
    let next = beto.act(simple("rematch"));
    assert_eq!((&next["round"], &next["phase"]), (&json!(2), &json!("setting")));
    assert_eq!(column(&next["players"], "role"), json!(["guesser", "setter"]));
    assert_eq!(column(&next["players"], "score"), json!([0, 1]));
    assert!(next["turn"].as_u64() > end["turn"].as_u64());
    assert_eq!(ana.refusal(json!({"type": "resign", "round": 1})), "stale_turn");
    assert_eq!(
        shared_result(&ana.act(simple("resign"))),
        json!({"winner": "setter", "reason": "resigned", "winners": [next["you"]["player"]]})
    );
}

#[test]
fn phrases_show_their_punctuation_and_bad_input_costs_nothing() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = duel(&server, "hangman", json!({}));
    for secret in ["---", "a_b", "мир", "a\u{7}", &"a".repeat(101)] {
        assert_eq!(ana.refusal(json!({"type": "set_secret", "secret": secret})), "invalid_secret");
    }
    ana.act(json!({"type": "set_secret", "secret": "¿Qué tal, ex-jefe?", "hint": "saludo"}));
    let state = beto.until_phase("guessing");
    assert_eq!(
        (&state["board"]["mask"], &state["hint"]),
        (&json!("¿___ ___, __-____?"), &json!("saludo"))
    );
    assert_eq!(beto.refusal(guess("7")), "invalid_guess");
    assert_eq!(beto.guess("é")["board"]["misses"], 0);
}

#[test]
fn codes_are_read_as_people_type_them_and_the_setter_wins_when_guesses_run_out() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = duel(&server, "toros_vacas", json!({"max_guesses": 3}));
    ana.act(json!({"type": "set_secret", "secret": 1234}));
    assert_eq!(beto.guess("1 1 1 1")["board"]["candidates"], 500);
    beto.guess("1-1-2-2");
    assert_eq!(beto.refusal(json!({"type": "guess", "guess": 1122})), "already_guessed");
    assert_eq!(beto.refusal(guess("1237")), "invalid_guess");
    let end = beto.guess("4,3,2,1");
    assert_eq!(column(&end["board"]["history"], "toros"), json!([1, 1, 0]));
    assert_eq!(column(&end["board"]["history"], "vacas"), json!([0, 1, 4]));
    assert_eq!(
        shared_result(&end),
        json!({"winner": "setter", "reason": "exhausted", "winners": [ana.joined["player"]]})
    );
}

#[test]
fn errors_come_in_the_order_role_turn_phase_validity() {
    let server = Server::start(&[]);
    assert_eq!(server.connect().refusal(guess("a")), "not_in_room");
    let (mut ana, mut beto) = duel(&server, "hangman", json!({}));
    let stale_and_invalid = json!({"type": "guess", "guess": "7", "turn": 99});
    assert_eq!(ana.refusal(stale_and_invalid.clone()), "wrong_role");
    assert_eq!(beto.refusal(stale_and_invalid), "stale_turn");
    assert_eq!(beto.refusal(guess("7")), "wrong_phase");
    assert_eq!(beto.refusal(json!({"type": "create", "game": "hangman"})), "already_in_room");
    let mut eva = enter(&server, "watch", ana.room(), "Eva");
    assert_eq!(eva.joined.get("token"), None);
    assert_eq!(eva.refusal(simple("resign")), "wrong_role");
}

#[test]
fn a_bad_request_names_its_cause_and_echoes_its_id() {
    let server = Server::start(&[]);
    let mut client = server.connect();
    let rules = |game: &str, rules: Value| json!({"type": "create", "game": game, "rules": rules});
    for (mut request, cause) in [
        (json!({}), "`type`"),
        (simple("dance"), "dance"),
        (simple("join"), "`room`"),
        (json!({"type": "guess", "guess": "a", "turn": "x"}), "`turn`"),
        (json!({"type": "create", "game": "chess"}), "`game`"),
        (json!({"type": "create", "game": "hangman", "name": "x".repeat(41)}), "`name`"),
        (json!({"type": "join", "room": "K7QM2X", "token": "short"}), "`token`"),
        (rules("hangman", json!({"max_misses": 27})), "max_misses"),
        (rules("hangman", json!({"max_misses": -1})), "max_misses"),
        (rules("hangman", json!({"lives": 3})), "lives"),
        (rules("hangman", json!({"length": 4})), "length"),
        (rules("hangman", json!({"turn_seconds": 0})), "turn_seconds"),
        (rules("hangman", json!({"guessers": 101})), "guessers"),
        (rules("toros_vacas", json!({"max_guesses": 0})), "max_guesses"),
        (rules("toros_vacas", json!({"digits": "2-7"})), "digits"),
        (rules("toros_vacas", json!({"digits": "1-3", "distinct": true})), "distinct"),
    ] {
        request["id"] = json!(cause);
        let reply = client.ask(request);
        assert_eq!((&reply["code"], &reply["id"]), (&json!("bad_request"), &json!(cause)));
        assert!(reply["message"].as_str().unwrap().contains(cause), "{reply}");
    }
}

#[test]
fn replies_keep_the_order_of_requests_sent_in_a_burst() {
    let server = Server::start(&[]);
    let (_ana, mut beto) = hangman(&server, "abcdefghijklmnopqrstuvwxyz");
    let letters = ('a'..='t').flat_map(|letter| [letter, letter]);
    for (id, letter) in letters.enumerate() {
        beto.send(json!({"type": "guess", "guess": letter, "id": id}));
    }
    for id in 0..40 {
        let reply = beto.try_reply().unwrap();
        assert_eq!((&reply["id"], &reply["type"]), (&json!(id), &json!(["ok", "error"][id % 2])));
    }
}

#[test]
fn the_server_keeps_the_clock() {
    let server = Server::start(&["--secret-time", "1h"]);
    let (mut ana, mut beto) = duel(&server, "hangman", json!({"turn_seconds": 1}));
    assert!(ana.set("ola")["clock_ms"].as_u64().unwrap() <= 1000);
    assert_eq!(
        shared_result(&beto.until_phase("finished")),
        json!({"winner": "setter", "reason": "timeout", "winners": [ana.joined["player"]]})
    );
}

#[test]
fn the_nulls_of_a_generated_client_leave_the_rules_at_their_defaults() {
    let server = Server::start(&[]);
    let create = |game, rules: &Value| json!({"type": "create", "game": game, "rules": rules});
    for (game, rules, limit) in [
        ("hangman", json!({"max_guesses": null, "digits": null}), None),
        ("hangman", json!({"max_guesses": null, "unlimited": null}), None),
        ("toros_vacas", json!({"max_guesses": null, "unlimited": null}), Some(json!(10))),
        ("toros_vacas", json!({"max_guesses": 6, "unlimited": false}), Some(json!(6))),
        ("toros_vacas", json!({"max_guesses": null, "unlimited": true}), Some(Value::Null)),
        ("toros_vacas", json!({"max_guesses": null, "length": null}), Some(Value::Null)),
    ] {
        let mut ana = server.connect();
        assert_eq!(ana.ask(create(game, &rules))["type"], "joined", "{rules}");
        assert_eq!(
            ana.until_phase("waiting")["rules"].get("max_guesses"),
            limit.as_ref(),
            "{rules}"
        );
    }
    let mut ana = server.connect();
    for (game, rules) in [
        ("hangman", json!({"unlimited": true})),
        ("toros_vacas", json!({"unlimited": true, "max_guesses": 6})),
    ] {
        assert_eq!(ana.refusal(create(game, &rules)), "bad_request");
    }
}
