//! The analysis of a round, and the comparison of a match.

use super::*;

fn ask_about(client: &mut Client, kind: &str, round: u32) -> Value {
    client.ask(json!({"type": kind, "round": round}))
}

fn play(setter: &mut Client, guesser: &mut Client, secret: &str, guesses: &[&str]) {
    setter.set(secret);
    guesser.until_phase("guessing");
    guesses.iter().for_each(|guess| drop(guesser.guess(guess)));
    setter.until_phase("finished");
}

fn go_on(ana: &mut Client, beto: &mut Client) {
    ana.act(simple("rematch"));
    beto.act(simple("rematch"));
    ana.until_phase("setting");
}

#[test]
fn a_replay_of_codes_has_an_exact_analysis_beside_its_review() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = duel(&server, "toros_vacas", json!({}));
    play(&mut ana, &mut beto, "1111", &["1234", "5566", "6655", "1111"]);
    let replay = ask_about(&mut ana, "replay", 1);
    let (analysis, moves) = (&replay["analysis"], &replay["analysis"]["moves"]);
    assert_eq!(column(moves, "fitted"), column(&replay["review"]["guesses"], "before"));
    assert_eq!(
        [&moves[0]["best"], &moves[0]["grade"], &moves[2]["grade"]],
        ["1123", "good", "wasted"]
    );
    assert_eq!((moves[0]["expected"].as_f64().unwrap() * 1296.0).round(), 5673.0);
    assert_eq!(analysis["exact"], true);

    let plain = ana.ask(json!({"type": "replay", "round": 1, "analysis": false}));
    assert_eq!((plain.get("analysis"), &plain["review"]), (None, &replay["review"]));
}

#[test]
fn a_word_that_no_dictionary_has_is_analysed_and_a_board_with_no_guess_is_not() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = duel(&server, "hangman", json!({}));
    play(&mut ana, &mut beto, "xkqjw", &["a", "x", "k", "xkqjw"]);
    let moves = ask_about(&mut beto, "replay", 1)["analysis"]["moves"].clone();
    assert_eq!(column(&moves, "guess"), json!(["a", "x", "k", "xkqjw"]));
    assert!(moves[0]["fitted"].as_u64().unwrap() > 1000 && moves[3]["fitted"] == 0, "{moves}");

    go_on(&mut ana, &mut beto);
    beto.set("sol");
    ana.until_phase("guessing");
    ana.act(simple("resign"));
    assert_eq!(ask_about(&mut ana, "replay", 2).get("analysis"), None);
}

#[test]
fn a_comparison_covers_one_match_and_puts_the_more_skilful_first() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = duel(&server, "toros_vacas", json!({"rounds": 2}));
    for last in [2, 4] {
        play(&mut ana, &mut beto, "1111", &["2222", "3333", "1111"]);
        go_on(&mut ana, &mut beto);
        play(&mut beto, &mut ana, "1123", &["1123"]);
        let comparison = ask_about(&mut beto, "compare", last);
        assert_eq!([&comparison["first"], &comparison["last"]], [last - 1, last]);
        assert_eq!(column(&comparison["players"], "name"), json!(["Ana", "Beto"]));
        assert_eq!(column(&comparison["players"], "boards"), json!([1, 1]));
        let own = ask_about(&mut beto, "replay", last - 1)["analysis"].clone();
        assert_eq!(column(&comparison["players"], "skill"), json!([100, own["skill"]]));
        assert_eq!(column(&comparison["players"], "luck"), json!([100, own["luck"]]));
        go_on(&mut ana, &mut beto);
    }
    for round in [0, 5, u32::MAX] {
        assert_eq!(ana.refusal(json!({"type": "compare", "round": round})), "wrong_phase");
    }
}

#[test]
fn a_group_is_not_compared() {
    let server = Server::start(&[]);
    let (mut ana, _beto) = duel(&server, "hangman", json!({"format": "race", "guessers": 3}));
    ana.act(simple("start"));
    ana.act(simple("end"));
    assert_eq!(ana.refusal(json!({"type": "compare", "round": 1})), "bad_request");
}
