//! What each viewer is told of how things went, and of who is awaited.

use super::*;

#[test]
fn a_match_by_turns_says_who_is_awaited_and_goes_to_fewer_misses() {
    let mut room = TestRoom::new(json!({"rounds": 2}));
    assert_eq!(room.awaited(BETO), json!(["secret", [ANA]]));
    room.set("ola");
    assert_eq!(room.awaited(EVA), json!(["guess", [BETO]]));
    room.play(BETO, &["z", "ola"]);
    assert_eq!(
        room.verdicts("result", [ANA, BETO, EVA]),
        ["lost solved", "won solved", "decided solved"]
    );
    assert_eq!(room.view(ANA)["match"], json!({"rounds": 2, "played": 1}));
    room.step(ANA, Step::Rematch).unwrap();
    assert_eq!(room.awaited(ANA), json!(["rematch", [BETO]]));
    room.step(BETO, Step::Rematch).unwrap();
    room.set_as(BETO, "mar");
    room.guess(ANA, "mar");
    let verdict = json!({"kind": "lost", "why": "fewer_misses", "winner": ANA, "loser": BETO});
    assert_eq!(
        room.view(BETO)["match"],
        json!({"rounds": 2, "played": 2, "over": true, "winners": [ANA], "reason": "played", "verdict": verdict})
    );
    assert_eq!(room.awaited(ANA), json!([null, []]));
}

#[test]
fn two_who_are_level_draw_the_match_and_neither_has_won_it() {
    let mut room = TestRoom::new(json!({"rounds": 2}));
    room.step(BETO, Step::Resign).unwrap();
    let verdict = json!({"kind": "won", "why": "resigned", "winner": ANA, "loser": BETO});
    assert_eq!(room.view(ANA)["result"]["verdict"], verdict);
    room.both_go_on();
    room.step(ANA, Step::Resign).unwrap();
    assert_eq!(room.verdicts("match", [ANA, BETO, EVA]), ["drawn level"; 3]);
    assert_eq!(room.view(ANA)["match"].get("winners"), None);
}

#[test]
fn a_duel_says_what_set_its_boards_apart() {
    let missing = ["x", "y"].as_slice();
    for (ana, beto, verdicts) in [
        (&["mar"][..], &["x", "ola"][..], ["won fewer_misses", "lost fewer_misses"]),
        (missing, &["ola"], ["lost only_solver", "won only_solver"]),
        (&["mar"], &["ola"], ["drawn level"; 2]),
        (missing, missing, ["drawn nobody_solved"; 2]),
    ] {
        let mut room = TestRoom::new(json!({"format": "duel", "max_misses": 2}));
        assert_eq!(room.awaited(EVA), json!(["secret", [ANA, BETO]]));
        room.set_as(ANA, "ola");
        room.set_as(BETO, "mar");
        room.play(ANA, ana);
        assert_eq!(room.awaited(ANA), json!(["guess", [BETO]]));
        room.play(BETO, beto);
        assert_eq!(room.verdicts("result", [ANA, BETO]), verdicts);
    }
}

#[test]
fn a_race_that_nobody_solves_is_a_draw_for_two_and_missed_in_a_group() {
    for (guessers, played, watched) in [(2, "drawn", "drawn"), (3, "missed", "unsolved")] {
        let mut room = TestRoom::new(json!({"format": "race", "guessers": guessers}));
        if guessers > 2 {
            assert_eq!(room.awaited(BETO), json!(["start", [ANA]]));
            room.step(ANA, Step::Start).unwrap();
        }
        [ANA, BETO].into_iter().for_each(|player| room.step(player, Step::Resign).unwrap());
        let verdicts = [played, watched].map(|kind| format!("{kind} nobody_solved"));
        assert_eq!(room.verdicts("result", [BETO, EVA]), verdicts);
    }
}

#[test]
fn a_party_keeps_its_winner_when_the_setter_leaves_and_drops_one_who_is_removed() {
    let played = || {
        let mut room = TestRoom::new(json!({"guessers": 5, "rounds": 1}));
        room.join(CARLA);
        assert_eq!(room.awaited(BETO), json!(["secret", [ANA]]));
        room.set("ola");
        room.step(ANA, Step::Start).unwrap();
        room.guess(BETO, "ola");
        room.now = 5;
        room.guess(CARLA, "ola");
        room
    };
    let mut room = played();
    let everyone = [ANA, BETO, CARLA];
    assert_eq!(
        room.verdicts("result", everyone),
        ["decided faster", "won faster", "solved faster"]
    );
    assert_eq!(room.verdicts("match", everyone), ["over level", "won level", "won level"]);
    room.run(Command::Act(ANA, Action::Leave)).unwrap();
    assert_eq!(room.view(CARLA)["match"]["winners"], json!([BETO, CARLA]));

    let mut room = played();
    room.run(Command::Act(ANA, Action::Remove { player: BETO })).unwrap();
    let state = room.view(CARLA);
    assert_eq!(state["match"]["winners"], json!([CARLA]));
    let shown = format!("{} {}", state["match"], state["result"]);
    assert!(!shown.contains(&BETO.to_string()), "{shown}");
}

#[test]
fn a_challenge_has_no_winner_until_it_is_ended() {
    let mut room = TestRoom::new(json!({"format": "challenge"}));
    room.join(CARLA);
    room.set_list(&["ola", "mar"]);
    room.step(ANA, Step::Start).unwrap();
    room.step(BETO, Step::Resign).unwrap();
    assert_eq!(room.verdicts("result", [BETO]), ["missed resigned"]);
    assert_eq!(room.awaited(BETO), json!(["rematch", [BETO]]));
    assert_eq!(room.awaited(CARLA), json!(["guess", [CARLA]]));
    assert_eq!(room.awaited(ANA), json!(["guess", []]));
    room.step(BETO, Step::Rematch).unwrap();
    room.guess(BETO, "mar");
    assert_eq!(room.verdicts("match", [BETO]), ["over ended"]);
    assert_eq!(room.view(BETO)["match"].get("winners"), None);
    room.step(ANA, Step::End).unwrap();
    assert_eq!(
        room.verdicts("match", [ANA, BETO, CARLA]),
        ["decided points", "won points", "over points"]
    );
}

#[test]
fn history_gives_each_viewer_the_verdict_that_their_state_had() {
    let mut room = TestRoom::new(json!({}));
    room.step(BETO, Step::Resign).unwrap();
    let results = [ANA, BETO].map(|viewer| (viewer, room.view(viewer)["result"].clone()));
    room.both_go_on();
    for (viewer, result) in results {
        let (past, _) = History::new(room.inner.clone().into(), viewer).summaries(1..=1);
        assert_eq!(json!(past[0].result), result);
    }
}

#[test]
fn the_state_has_the_alphabet_of_its_rules() {
    let alphabet = |game, rules| {
        let rules = ValidRules::new(game, &serde_json::from_value(rules).unwrap()).unwrap();
        rules.game.alphabet()
    };
    assert_eq!(TestRoom::new(json!({})).view(EVA)["alphabet"], "abcdefghijklmnñopqrstuvwxyz");
    assert_eq!(alphabet(Game::Hangman, json!({"language": "en"})), "abcdefghijklmnopqrstuvwxyz");
    assert_eq!(alphabet(Game::TorosVacas, json!({})), "123456");
    assert_eq!(alphabet(Game::TorosVacas, json!({"digits": "0-9"})), "0123456789");
}
