//! Clocks, claims on a round, and limits.

use super::*;

#[test]
fn each_guess_restarts_the_clock_and_running_out_loses() {
    let mut room = TestRoom::new(json!({"turn_seconds": 10}));
    room.set("ola");
    room.tick_at(9_999);
    room.guess(BETO, "a");
    assert_eq!(room.inner.next_deadline(), Some(19_999));
    room.tick_at(19_998);
    assert_eq!(room.view(ANA)["clock_ms"], 1);
    room.tick_at(19_999);
    assert_eq!(room.result(), json!({"winner": "setter", "reason": "timeout", "winners": [ANA]}));
    assert_eq!(room.inner.next_deadline(), None);
}

#[test]
fn downtime_moves_the_deadline_and_a_reload_does_not() {
    let mut room = TestRoom::new(json!({"turn_seconds": 10}));
    room.set("ola");
    room.run(Command::Extend(5_000)).unwrap();
    let reloaded = Room::restore(room.inner.code(), &room.record).unwrap().unwrap();
    assert_eq!(reloaded.next_deadline(), Some(15_000));
}

#[test]
fn a_setter_who_never_sets_loses_on_the_clock_and_keeps_the_seat_while_online() {
    let mut room = TestRoom::new(json!({"turn_seconds": 10}));
    room.tick_at(119_999);
    assert_eq!(room.view(BETO)["phase"], "setting");
    room.tick_at(120_000);
    assert_eq!(room.result(), json!({"winner": "guesser", "reason": "timeout", "winners": [BETO]}));
    room.now = 900_000;
    assert_eq!(room.step(BETO, Step::Claim), Err(WrongPhase));
    room.presence.away.insert(ANA, 840_000);
    room.step(BETO, Step::Claim).unwrap();
    assert_eq!(room.inner.people().collect::<Vec<_>>(), [BETO]);
}

#[test]
fn with_no_clock_an_idle_setter_can_be_claimed_against() {
    let mut room = TestRoom::new(json!({}));
    room.tick_at(119_000);
    assert_eq!(room.view(BETO)["claim_in_ms"], 1000);
    assert_eq!(room.step(BETO, Step::Claim), Err(WrongPhase));
    room.tick_at(120_000);
    assert_eq!(room.step(ANA, Step::Claim), Err(WrongPhase));
    room.step(BETO, Step::Claim).unwrap();
    assert_eq!(
        room.result(),
        json!({"winner": "guesser", "reason": "abandoned", "winners": [BETO]})
    );
}

#[test]
fn a_party_cannot_be_claimed_while_a_rival_is_still_playing() {
    let mut room = TestRoom::new(json!({"guessers": 5}));
    room.join(CARLA);
    room.set("ola");
    room.step(ANA, Step::Start).unwrap();
    room.presence.away.insert(ANA, 0);
    room.now = 60_000;
    assert_eq!(room.step(BETO, Step::Claim), Err(WrongPhase));
    room.guess(CARLA, "ola");
    room.step(BETO, Step::Claim).unwrap();
    assert_eq!(room.view(BETO)["result"]["reason"], "abandoned");
}

#[test]
fn a_party_ranks_by_misses_then_time_and_a_timeout_ends_one_board() {
    let (dani, mut room) =
        (Uuid::from_u128(4), TestRoom::new(json!({"guessers": 5, "turn_seconds": 10})));
    let late = Uuid::from_u128(5);
    for player in [CARLA, dani, late] {
        room.join(player);
    }
    room.set("ola");
    room.step(ANA, Step::Start).unwrap();
    for (now, player, guess) in
        [(1, BETO, "x"), (2, BETO, "ola"), (3, dani, "ola"), (9000, CARLA, "o")]
    {
        room.now = now;
        room.guess(player, guess);
    }
    room.tick_at(10_000);
    assert_eq!(room.view(ANA)["phase"], "guessing");
    room.guess(CARLA, "ola");
    let ranking = room.view(ANA)["result"]["ranking"].clone();
    let ranks =
        ranking.as_array().unwrap().iter().map(|rank| json!([rank["player"], rank["time_ms"]]));
    assert_eq!(
        ranks.collect::<Value>(),
        json!([[dani, 3], [CARLA, 10_000], [BETO, 2], [late, 10_000]])
    );
}

#[test]
fn a_room_stops_at_its_limits_but_finishes_its_round() {
    let mut room = TestRoom::new(json!({}));
    room.step(BETO, Step::Resign).unwrap();
    room.step(ANA, Step::Rematch).unwrap();
    room.step(BETO, Step::Rematch).unwrap();
    room.step(BETO, Step::Resign).unwrap();
    assert_eq!(room.step(ANA, Step::Rematch), Err(RoomExhausted));

    let mut room = TestRoom::new(json!({}));
    room.set("ola");
    let said = (0..30).map(|_| room.run(Command::Act(ANA, Action::Chat { text: "hola".into() })));
    assert_eq!(said.take_while(Result::is_ok).count(), 17);
    room.guess(BETO, "ola");
    assert_eq!(room.view(BETO)["phase"], "finished");
}

#[test]
fn a_record_with_a_gap_or_no_start_is_damaged() {
    let mut room = TestRoom::new(json!({}));
    room.set("ola");
    let restore = |record: &[Entry]| Room::restore(room.inner.code(), record).unwrap_err();
    let with_gap = [room.record[0].clone(), room.record[2].clone()];
    assert_eq!(restore(&with_gap), Damage { seq: 2, problem: "is missing" });
    assert_eq!(restore(&room.record[1..]), Damage { seq: 2, problem: "does not open the room" });
}

#[test]
fn a_round_is_claimed_only_from_someone_who_owes_a_move() {
    let mut room = TestRoom::new(json!({}));
    room.presence.away.insert(BETO, 0);
    room.now = 100_000;
    assert_eq!(room.view(ANA).get("claim_in_ms"), None, "Beto waits for the secret");
    assert_eq!(room.view(ANA)["exposed_in_ms"], 20_000);
    room.set("ola");
    room.presence.away = [(ANA, 0)].into();
    assert_eq!(room.view(BETO).get("claim_in_ms"), None, "Ana has done her part");
    assert_eq!(room.step(BETO, Step::Claim), Err(WrongPhase));
}

#[test]
fn a_second_claim_frees_no_seat_until_its_own_wait_is_over() {
    let mut room = TestRoom::new(json!({}));
    room.set("ola");
    room.presence.away.insert(BETO, 0);
    room.now = 60_000;
    room.step(ANA, Step::Claim).unwrap();
    assert_eq!(room.step(ANA, Step::Claim), Err(WrongPhase));
    assert_eq!(room.view(ANA)["claim_in_ms"], 60_000);
    room.now = 120_000;
    room.step(ANA, Step::Claim).unwrap();
    assert_eq!(room.inner.people().collect::<Vec<_>>(), [ANA]);
}

#[test]
fn in_a_party_a_claim_frees_no_seat_and_earns_the_setter_nothing() {
    let mut room = TestRoom::new(json!({"guessers": 5}));
    room.presence.away.insert(ANA, 0);
    room.now = 60_000;
    assert_eq!(room.step(BETO, Step::Claim), Err(WrongPhase));
    room.set("ola");
    room.step(ANA, Step::Start).unwrap();
    room.step(BETO, Step::Claim).unwrap();
    assert_eq!(room.view(BETO)["players"][0]["score"], 0);
    room.now = 900_000;
    assert_eq!(room.step(BETO, Step::Claim), Err(WrongPhase));
}

#[test]
fn in_a_relaxed_room_nobody_can_claim() {
    let mut room = TestRoom::new(json!({"relaxed": true}));
    room.presence.away.insert(ANA, 0);
    room.tick_at(7 * 24 * 3_600_000);
    assert_eq!(room.step(BETO, Step::Claim), Err(WrongPhase));
    assert_eq!(
        (room.view(BETO).get("claim_in_ms"), room.view(ANA).get("exposed_in_ms")),
        (None, None)
    );
}

#[test]
fn a_duellist_who_hides_nothing_loses_on_the_clock_and_two_such_draw() {
    let rules = json!({"format": "duel", "turn_seconds": 10});
    let mut room = TestRoom::new(rules.clone());
    room.set_as(BETO, "mar");
    room.tick_at(120_000);
    assert_eq!(room.view(ANA)["result"]["winners"], json!([BETO]));
    let mut room = TestRoom::new(rules);
    room.tick_at(120_000);
    assert_eq!(room.result(), json!({"winner": "setter", "reason": "timeout", "ranking": []}));
}

#[test]
fn in_a_duel_a_timeout_ends_one_board_and_a_claim_the_round() {
    let duel = || {
        let mut room = TestRoom::new(json!({"format": "duel", "turn_seconds": 100}));
        room.set_as(ANA, "ola");
        room.set_as(BETO, "mar");
        room.now = 50_000;
        room.guess(ANA, "a");
        room
    };
    let mut room = duel();
    room.tick_at(100_000);
    assert_eq!(room.view(BETO)["phase"], "guessing");
    room.presence.away.insert(BETO, 0);
    assert_eq!(room.step(ANA, Step::Claim), Err(WrongPhase), "Beto's board has ended");
    room.guess(ANA, "mar");
    assert_eq!(room.view(BETO)["result"]["winners"], json!([ANA]));

    let mut room = duel();
    room.presence.away.insert(BETO, 0);
    room.now = 60_000;
    room.step(ANA, Step::Claim).unwrap();
    let result = &room.view(ANA)["result"];
    assert_eq!((&result["winners"], &result["reason"]), (&json!([ANA]), &json!("abandoned")));
}

#[test]
fn a_race_goes_to_fewer_misses_and_then_to_the_quicker() {
    for (beto_misses, winner) in [(false, BETO), (true, ANA)] {
        let mut room = TestRoom::new(json!({"format": "race"}));
        let secret = room.inner.round.puzzles[0].sealed.secret.clone();
        if beto_misses {
            room.guess(BETO, "zzz");
        }
        room.guess(BETO, &secret);
        room.now = 5000;
        room.guess(ANA, &secret);
        assert_eq!(room.view(ANA)["result"]["winners"], json!([winner]));
    }
}

#[test]
fn a_race_sets_no_word_twice_and_says_when_none_is_left() {
    let mut room = TestRoom::new(json!({"format": "race"}));
    let policy = Policy { max_rounds: u32::MAX, max_changes: u64::MAX, ..POLICY };
    let mut words = BTreeSet::new();
    let refusal = 'match_: loop {
        assert!(words.insert(room.inner.round.puzzles[0].sealed.secret.clone()));
        for step in [Step::Resign, Step::Rematch] {
            for player in [ANA, BETO] {
                let command = Command::Act(player, Action::Step { step, round: None });
                match room.inner.decide(&command, Context { policy: &policy, ..room.context() }) {
                    Ok(change) => room.inner = Room::clone(&change.unwrap().room),
                    Err(refusal) => break 'match_ refusal,
                }
            }
        }
        room.now += 1;
    };
    assert!(refusal.code == RoomExhausted && words.len() >= 500, "{refusal} after {}", words.len());
}
