//! The server hides one secret for everyone.

use super::*;

/// There are eight codes, so trying them in turn solves any.
fn tiny(guessers: u8) -> Value {
    json!({"format": "race", "guessers": guessers, "length": 3, "digits": "1-2"})
}

fn solve(client: &mut Client) -> Value {
    let codes = ["111", "112", "121", "122", "211", "212", "221", "222"];
    let mut states = codes.into_iter().map(|code| client.guess(code));
    states.find(|state| !state["can"].as_array().unwrap().contains(&json!("guess"))).unwrap()
}

#[test]
fn two_race_as_soon_as_both_are_seated_and_see_only_each_others_counts() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = duel(&server, "hangman", json!({"format": "race"}));
    let mut eva = enter(&server, "watch", ana.room(), "Eva");
    let state = ana.until_phase("guessing");
    assert_eq!(column(&state["players"], "role"), json!(["guesser", "guesser"]));
    assert!(state["hint"].is_string() && state.get("secret").is_none());
    assert_eq!(ana.refusal(json!({"type": "set_secret", "secret": "ola"})), "wrong_role");
    let seq = ana.guess("zzz")["seq"].clone();
    for other in [&mut beto, &mut eva] {
        let state = other.until(|state| state["seq"] == seq);
        assert_eq!(column(&state["standings"], "misses"), json!([0, 1]));
        assert!(!state.to_string().contains("zzz"));
    }
    assert_eq!((eva.state.get("board"), &eva.state["outline"]), (None, &state["board"]["mask"]));

    assert_eq!(ana.act(simple("resign")).get("secret"), None, "Beto is still guessing it");
    let end = beto.act(simple("resign"));
    assert_eq!((end["result"].get("winners"), &end["result"]["reason"]), (None, &json!("ended")));
    let past = eva.ask(simple("history"))["rounds"][0].clone();
    assert_eq!((&past["secret"], &past["rules"]["format"]), (&end["secret"], &json!("race")));
    assert_eq!(ana.act(simple("rematch"))["phase"], "finished");
    assert_eq!(beto.act(simple("rematch"))["phase"], "guessing");
}

#[test]
fn a_larger_race_follows_its_host_and_only_the_best_board_scores() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = duel(&server, "toros_vacas", tiny(5));
    let mut carla = enter(&server, "join", ana.room(), "Carla");
    assert_eq!(carla.state["phase"], "waiting");
    assert_eq!(beto.refusal(simple("start")), "wrong_role");
    assert_eq!(ana.refusal(simple("add_bot")), "bad_request");
    ana.act(simple("start"));
    solve(&mut beto);
    assert_eq!(beto.refusal(chat("es ese")), "wrong_role");
    assert_eq!(beto.refusal(simple("end")), "wrong_role");
    carla.ask(simple("leave"));
    let end = ana.act(simple("end"));
    assert_eq!(end["result"]["winners"], json!([beto.joined["player"]]));
    assert_eq!(column(&end["table"], "place"), json!([1, 2, 2]));
    assert_eq!(beto.refusal(simple("rematch")), "wrong_role");
    ana.ask(simple("leave"));
    assert_eq!(beto.act(simple("rematch"))["phase"], "waiting");
}

#[test]
fn a_bot_races_at_its_own_pace_and_goes_on_after_a_restart() {
    let mut server = Server::start(&["--bot-pace", "50ms"]);
    let ana = create(&server, json!({"game": "toros_vacas", "bot": "perfect", "rules": tiny(2)}));
    server.restart();
    let mut ana = resume(&server, &ana);
    solve(&mut ana);
    let ranking = ana.until_phase("finished")["result"]["ranking"].clone();
    assert_eq!(column(&ranking, "solved"), json!([true, true]));
    assert!(ana.ask(json!({"type": "replay", "round": 1}))["review"]["guesses"].is_array());
}
