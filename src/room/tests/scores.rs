//! Scores and results that say how well someone played.

use super::*;

#[test]
fn at_toros_y_vacas_by_turns_guesses_are_the_score_and_the_second_has_a_number_to_beat() {
    let mut room = TestRoom::open(Game::TorosVacas, json!({"rounds": 2}), false);
    room.join(BETO);
    room.set("1234");
    room.play(BETO, &["1111", "2222", "1234"]);
    assert_eq!(room.verdicts("result", [ANA, BETO]), ["counted solved"; 2]);
    assert_eq!((&room.view(ANA)["to_beat"], room.column("guesses")), (&json!(3), json!([0, 3])));
    room.both_go_on();
    room.set_as(BETO, "4321");
    room.guess(ANA, "1111");
    assert_eq!(room.view(ANA)["to_beat"], 3);
    room.guess(ANA, "4321");
    assert_eq!((room.view(ANA).get("to_beat"), room.column("guesses")), (None, json!([2, 3])));
    assert_eq!(
        (&room.view(BETO)["match"]["winners"], room.column("score")),
        (&json!([ANA]), json!([1, 1]))
    );
}

#[test]
fn a_lost_board_costs_more_than_any_solved_one() {
    for (game, secret, miss, cost) in
        [(Game::Hangman, "ola", "x", 7), (Game::TorosVacas, "1234", "1111", 11)]
    {
        let mut room = TestRoom::open(game, json!({}), false);
        room.join(BETO);
        room.set(secret);
        room.guess(BETO, miss);
        room.step(BETO, Step::Resign).unwrap();
        let line = &room.view(ANA)["table"][1];
        assert_eq!((&line["cost"], &line["misses"]), (&json!(cost), &json!(0)));
    }
}

#[test]
fn equal_boards_draw_a_relaxed_race_whoever_came_first() {
    let mut room = TestRoom::new(json!({"format": "race", "relaxed": true}));
    let secret = room.inner.round.puzzles[0].sealed.secret.clone();
    room.guess(ANA, &secret);
    room.now = 3_600_000;
    room.guess(BETO, &secret);
    assert_eq!(room.verdicts("result", [ANA, BETO]), ["drawn level"; 2]);
    assert_eq!(room.column("score"), json!([0, 0]));
}

#[test]
fn a_result_says_that_time_ran_out() {
    let mut room = TestRoom::new(json!({"format": "duel", "turn_seconds": 10}));
    room.set_as(ANA, "ola");
    room.set_as(BETO, "mar");
    room.guess(ANA, "mar");
    room.tick_at(10_000);
    assert_eq!(room.verdicts("result", [ANA, BETO]), ["won timeout", "lost timeout"]);
    assert_eq!(room.result()["ranking"][1]["finished"], "timeout");
}
