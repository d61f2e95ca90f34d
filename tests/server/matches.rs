//! Matches with an end, and changing what is played.

use super::*;

fn configure(game: &str, rules: Value) -> Value {
    json!({"type": "configure", "game": game, "rules": rules})
}

fn rematch(a: &mut Client, b: &mut Client) -> Value {
    a.act(simple("rematch"));
    b.act(simple("rematch"))
}

#[test]
fn misses_break_a_tie_and_a_rematch_after_the_end_starts_from_zero() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = duel(&server, "hangman", json!({"rounds": 2}));
    assert_eq!(beto.state["match"], json!({"rounds": 2, "played": 0}));
    ana.set("ola");
    assert_eq!(beto.guess("x").get("table"), None);
    beto.guess("ola");
    rematch(&mut ana, &mut beto);
    beto.set("mar");
    let end = ana.guess("mar");
    let (over, winners) = (&end["match"]["over"], &end["match"]["winners"]);
    assert_eq!((over, winners), (&json!(true), &json!([ana.joined["player"]])));
    let line = |client: &Client, name, place, misses| json!({"player": client.joined["player"], "name": name, "place": place, "score": 1, "solved": 1, "misses": misses, "cost": misses, "played": 1});
    assert_eq!(end["table"], json!([line(&ana, "Ana", 1, 0), line(&beto, "Beto", 2, 1)]));
    let again = rematch(&mut ana, &mut beto);
    assert_eq!((&again["round"], &again["match"]["played"]), (&json!(3), &json!(0)));
    assert_eq!((column(&again["players"], "score"), again.get("table")), (json!([0, 0]), None));
}

#[test]
fn the_game_changes_between_rounds_and_the_score_stays() {
    let mut server = Server::start(&[]);
    let (mut ana, mut beto) = duel(&server, "hangman", json!({"rounds": 4}));
    ana.set("ola");
    let change = json!({"type": "configure", "game": "toros_vacas"});
    assert_eq!(ana.refusal(change.clone()), "wrong_phase");
    beto.guess("ola");
    assert_eq!(beto.refusal(change.clone()), "wrong_role");
    beto.act(simple("rematch"));
    let offered = ana.act(change);
    assert_eq!(
        (&offered["game"], &offered["next"]["game"]),
        (&json!("hangman"), &json!("toros_vacas"))
    );
    assert_eq!(column(&offered["players"], "rematch"), json!([null, null]));

    server.restart();
    let (mut ana, mut beto) = (resume(&server, &ana), resume(&server, &beto));
    let second = rematch(&mut ana, &mut beto);
    assert_eq!((&second["game"], second.get("next")), (&json!("toros_vacas"), None));
    assert_eq!(second["match"], json!({"rounds": 4, "played": 1}));
    beto.set("1234");
    assert_eq!(column(&ana.guess("1234")["players"], "score"), json!([1, 1]));
    let rounds = ana.ask(simple("history"))["rounds"].clone();
    assert_eq!(column(&rounds, "game"), json!(["toros_vacas", "hangman"]));
    assert!(ana.ask(json!({"type": "replay", "round": 1}))["boards"].is_array());

    ana.act(configure("hangman", json!({"format": "duel", "rounds": 4})));
    let duel = rematch(&mut ana, &mut beto);
    assert_eq!(column(&duel["players"], "score"), json!([0, 0]), "another format is another match");
}

#[test]
fn rules_changed_before_a_round_apply_at_once_and_discard_its_secret() {
    let server = Server::start(&[]);
    let mut ana = create(&server, json!({"game": "hangman"}));
    ana.set("año");
    let state = ana.act(configure("hangman", json!({"language": "en", "figure": "tree"})));
    assert_eq!((state.get("secret"), &state["rules"]["figure"]), (None, &json!("tree")));
    assert!(ana.ask(simple("random_word"))["hint"].as_str().unwrap().is_ascii());
    let stale = json!({"type": "configure", "game": "toros_vacas", "round": 2});
    assert_eq!(ana.refusal(stale), "stale_turn");
    enter(&server, "join", ana.room(), "Beto");
    assert_eq!(ana.act(configure("hangman", json!({"format": "race"})))["phase"], "guessing");
}

#[test]
fn bad_rules_and_rules_that_do_not_fit_name_their_cause_and_change_nothing() {
    let server = Server::start(&[]);
    let (mut ana, _beto) = duel(&server, "hangman", json!({"guessers": 3}));
    let _carla = enter(&server, "join", ana.room(), "Carla");
    let before = ana.set("ola");
    for (rules, cause) in [
        (json!({"turn_seconds": 86400}), "`turn_seconds` must be from 1 to 3600"),
        (json!({"max_misses": -1}), "`max_misses` must be from 1 to 26"),
        (json!({"rounds": 1000}), "`rounds` must be from 1 to 100"),
        (json!({"rounds": 3}), "`rounds` must be even"),
        (json!({"format": "relay"}), "`rules.format`"),
        (json!({"format": "race", "guessers": 0}), "`guessers` must be from 1 to 100"),
        (json!({"format": "duel", "guessers": 5}), "`guessers` must be"),
        (json!({"format": "challenge", "rounds": 5}), "`rounds` is no rule of a challenge"),
        (json!({"format": "duel"}), "have 2 seats, and this room needs 3"),
    ] {
        let mut request = configure("hangman", rules);
        request["locked"] = json!(true);
        let reply = ana.ask(request);
        assert_eq!(reply["code"], "bad_request");
        assert!(reply["message"].as_str().unwrap().contains(cause), "{reply}");
    }
    assert_eq!(resume(&server, &ana).state, before);

    let mut alone = create(&server, json!({"game": "hangman", "bot": "easy"}));
    let reply = alone.ask(configure("hangman", json!({"guessers": 5})));
    assert!(reply["message"].as_str().unwrap().contains("the bot"), "{reply}");
}

#[test]
fn sending_the_computer_away_wins_nothing() {
    let server = Server::start(&["--bot-pace", "10m"]);
    let mut ana = create(&server, json!({"game": "hangman", "bot": "easy"}));
    let bot = ana.set("ola")["players"][1]["player"].clone();
    let end = ana.act(json!({"type": "remove", "player": bot}));
    assert_eq!((&end["phase"], end["result"].get("winners")), (&json!("finished"), None));
}

#[test]
fn a_peek_shows_a_seat_without_taking_it_or_coming_online() {
    let server = Server::start(&[]);
    let (mut ana, beto) = hangman(&server, "ola");
    let peek = |token: &Value| json!({"type": "peek", "room": ana.room(), "token": token});
    let (own, strangers) = (peek(&beto.joined["token"]), peek(&Value::Null));
    drop(beto);
    ana.until(|state| state["players"][1]["online"] == false);
    let mut home = server.connect();
    let state = home.ask(own)["state"].clone();
    assert_eq!(
        (&state["can"][0], &state["players"][1]["online"]),
        (&json!("guess"), &json!(false))
    );
    let outside = home.ask(strangers);
    assert_eq!(
        (&outside["full"], &outside["name"], outside.get("state")),
        (&json!(true), &json!("Ana"), None)
    );
    assert_eq!(home.refusal(json!({"type": "peek", "room": "AAAAAA"})), "room_not_found");
}

#[test]
fn an_invalid_secret_or_guess_has_a_stable_cause() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = duel(&server, "toros_vacas", json!({"distinct": true}));
    for (secret, cause) in [("12", "code_length"), ("1239", "code_digit"), ("1123", "code_repeat")]
    {
        assert_eq!(ana.ask(json!({"type": "set_secret", "secret": secret}))["cause"], cause);
    }
    ana.set("1234");
    assert_eq!(beto.ask(guess("1"))["cause"], "code_length");
}
