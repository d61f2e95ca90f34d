//! How a match of two ends when it is not played out, and who has won how many.

use super::*;

/// A match of four in which Beto has solved the first secret.
fn begun(rules: Value) -> TestRoom {
    let mut room = TestRoom::new(rules);
    room.set("ola");
    room.guess(BETO, "ola");
    room
}

fn four() -> Value {
    json!({"rounds": 4})
}

fn ending(room: &TestRoom) -> Value {
    let progress = &room.view(EVA)["match"];
    json!([progress["winners"], progress["reason"]])
}

#[test]
fn whoever_leaves_after_the_first_guess_loses_the_match_in_any_phase() {
    for rounds_in in 0..4 {
        let mut room = begun(json!({"rounds": 2}));
        if rounds_in == 1 {
            room.step(ANA, Step::Rematch).unwrap();
        }
        if rounds_in >= 2 {
            room.both_go_on();
        }
        if rounds_in == 3 {
            room.set_as(BETO, "mar");
        }
        room.act(BETO, Action::Leave);
        assert_eq!(ending(&room), json!([[ANA], "left"]), "{rounds_in}");
        assert_eq!(room.verdicts("match", [ANA, EVA]), ["won left", "decided left"]);
        assert_eq!(
            (&room.view(ANA)["phase"], room.column("matches")),
            (&json!("finished"), json!([1]))
        );
        assert_eq!(room.history(ANA)[0]["match"], room.view(ANA)["match"]);
        let former = room.inner.preview(Some(newcomer(BETO).token), room.context()).former_seat;
        assert_eq!(json!(former), json!({"lost_match": true}));
    }
}

#[test]
fn before_the_first_guess_nobody_loses_a_match_by_leaving() {
    let mut room = TestRoom::new(four());
    room.set("ola");
    room.act(BETO, Action::Leave);
    assert_eq!(room.view(ANA)["match"], json!({"rounds": 4, "played": 1}));
}

#[test]
fn one_who_does_not_ask_for_the_next_round_loses_the_match_and_keeps_the_seat() {
    let mut room = begun(four());
    room.now = 500_000;
    assert_eq!(room.view(ANA).get("claim_in_ms"), None);
    room.step(ANA, Step::Rematch).unwrap();
    room.now = 559_999;
    assert_eq!(
        (&room.view(ANA)["claim_in_ms"], &room.view(ANA)["claim_for"]),
        (&json!(1), &json!("match"))
    );
    assert_eq!(room.view(BETO)["at_risk"], json!({"stake": "match", "in_ms": 1}));
    assert_eq!(room.step(ANA, Step::Claim), Err(WrongPhase));
    room.now = 560_000;
    room.step(ANA, Step::Claim).unwrap();
    assert_eq!(ending(&room), json!([[ANA], "abandoned"]));
    assert_eq!(room.verdicts("match", [ANA, BETO]), ["won abandoned", "lost abandoned"]);
    assert_eq!(room.step(ANA, Step::Claim), Err(WrongPhase), "a double tap takes no seat");
    assert_eq!(room.column("rematch"), json!([null, null]));

    room.both_go_on();
    assert_eq!(room.view(BETO)["match"], json!({"rounds": 4, "played": 0}));
    assert_eq!(room.column("matches"), json!([1, null]));
    room.act(BETO, Action::Leave);
    room.join(CARLA);
    assert_eq!(room.column("matches"), json!([null, null]), "Ana has won none against Carla");
}

#[test]
fn nobody_need_ask_for_another_round_when_relaxed_or_with_no_match_to_finish() {
    for rules in [json!({"rounds": 4, "relaxed": true}), json!({})] {
        let mut room = begun(rules);
        room.step(ANA, Step::Rematch).unwrap();
        room.now = 900_000;
        assert_eq!(room.step(ANA, Step::Claim), Err(WrongPhase));
    }
}

#[test]
fn claiming_an_absent_players_seat_wins_the_match() {
    let mut room = begun(four());
    room.presence.away.insert(BETO, 0);
    room.now = 60_000;
    assert_eq!(room.view(ANA)["claim_for"], "match");
    room.step(ANA, Step::Claim).unwrap();
    assert_eq!((ending(&room), room.column("player")), (json!([[ANA], "abandoned"]), json!([ANA])));
}

#[test]
fn only_among_strangers_can_a_guesser_who_is_there_lose_the_round_by_idling() {
    for public in [true, false] {
        let mut room = TestRoom::open(Game::Hangman, four(), public);
        room.join(BETO);
        room.set("ola");
        room.now = 100_000;
        room.guess(BETO, "a");
        room.now = 219_999;
        assert_eq!(room.step(ANA, Step::Claim), Err(WrongPhase));
        room.now = 220_000;
        assert_eq!(room.step(ANA, Step::Claim).is_ok(), public);
        assert_eq!(room.view(ANA)["result"]["reason"] == "abandoned", public);
        assert_eq!(room.column("player"), json!([ANA, BETO]));
    }
}

#[test]
fn an_outage_restarts_the_wait_for_a_rematch() {
    let mut room = begun(four());
    room.step(ANA, Step::Rematch).unwrap();
    (room.now, room.presence.serving_since) = (900_000, 890_000);
    assert_eq!(room.view(ANA)["claim_in_ms"], 50_000);
}

#[test]
fn sending_the_computer_away_ends_the_match_and_wins_nothing() {
    let mut room = TestRoom::open(Game::Hangman, json!({"rounds": 2}), false);
    room.act(ANA, Action::AddBot { player: BETO, level: Level::Easy });
    room.set("ola");
    room.guess(BETO, "x");
    room.step(BETO, Step::Resign).unwrap();
    room.step(ANA, Step::Rematch).unwrap();
    room.set_as(BETO, "mar");
    room.act(ANA, Action::Remove { player: BETO });
    assert_eq!((ending(&room), room.column("matches")), (json!([null, "left"]), json!([null])));
    assert_eq!(room.verdicts("match", [ANA]), ["over left"]);
}

#[test]
fn a_host_who_changes_the_format_can_lose_the_match_and_cannot_win_it() {
    for (guess, winners) in [("ola", json!([BETO])), ("x", json!(null))] {
        let mut room = TestRoom::new(json!({"rounds": 4, "max_misses": 1}));
        room.set("ola");
        room.guess(BETO, guess);
        room.configure(json!({"rounds": 4, "format": "duel"}));
        assert_eq!(room.view(BETO)["next"]["new_match"], true);
        room.step(ANA, Step::Rematch).unwrap();
        room.now = 900_000;
        assert_eq!(room.step(ANA, Step::Claim), Err(WrongPhase), "Beto may turn the change down");
        room.step(BETO, Step::Rematch).unwrap();
        let past = &room.history(BETO)[0]["match"];
        assert_eq!(
            (&past["winners"], &past["verdict"]["why"]),
            (&winners, &json!("rules_changed"))
        );
        assert_eq!(room.view(BETO)["match"], json!({"rounds": 4, "played": 0}));
    }
}

#[test]
fn a_match_is_finished_past_the_rooms_last_round_and_history_numbers_its_rounds() {
    let mut room = begun(four());
    for _ in 1..4 {
        room.both_go_on();
        room.step(ANA, Step::Resign).unwrap();
    }
    assert_eq!(ending(&room), json!([[BETO], "played"]));
    let played = room
        .history(ANA)
        .as_array()
        .unwrap()
        .iter()
        .map(|round| round["match"]["played"].clone())
        .collect::<Value>();
    assert_eq!(played, json!([4, 3, 2, 1]));
    assert_eq!(room.step(ANA, Step::Rematch), Err(RoomExhausted));
}

#[test]
fn no_clock_starts_on_a_player_who_is_away_when_the_seats_fill() {
    for (format, phase) in [("race", "guessing"), ("duel", "setting"), ("classic", "setting")] {
        let rules = json!({"format": format, "turn_seconds": 10});
        let mut room = TestRoom::open(Game::Hangman, rules, false);
        room.presence.away.insert(ANA, 0);
        room.join(BETO);
        room.tick_at(900_000);
        assert_eq!(room.awaited(BETO), json!(["return", [ANA]]));
        assert_eq!(room.view(BETO)["claim_for"], "seat");
        room.presence.away.clear();
        room.tick_at(900_001);
        assert_eq!(room.view(ANA)["phase"], phase);
    }
    let mut room = TestRoom::open(Game::Hangman, json!({"turn_seconds": 10}), false);
    room.set("ola");
    room.presence.away.insert(ANA, 0);
    room.join(BETO);
    assert_eq!(room.view(BETO)["phase"], "guessing", "Ana has done her part");
}
