//! Bots in either seat.

use super::*;

#[test]
fn a_bot_guesses_agrees_to_a_rematch_and_sets() {
    let server = Server::start(&["--bot-pace", "1ms"]);
    for (game, secret) in [("toros_vacas", "4341"), ("hangman", "mariposa")] {
        let mut ana = create(&server, json!({"game": game, "bot": "perfect"}));
        ana.set(secret);
        assert_eq!(ana.until_phase("finished")["result"]["winner"], "guesser");
        ana.act(simple("rematch"));
        let state = ana.until_phase("guessing");
        assert_eq!((&state["you"]["role"], state.get("secret")), (&json!("guesser"), None));
        assert_eq!(state["hint"].is_string(), game == "hangman");
    }
}

#[test]
fn a_bot_carries_on_after_a_restart() {
    let mut server = Server::start(&["--bot-pace", "200ms"]);
    let mut ana = create(&server, json!({"game": "toros_vacas"}));
    ana.set("6536");
    ana.act(json!({"type": "add_bot", "level": "perfect"}));
    ana.until(|state| state["turn"].as_u64() > Some(0));
    server.restart();
    assert_eq!(resume(&server, &ana).until_phase("finished")["result"]["reason"], "solved");
}

#[test]
fn a_random_word_can_be_set_as_it_comes() {
    let server = Server::start(&[]);
    let mut ana = create(&server, json!({"game": "hangman", "rules": {"language": "en"}}));
    let word = ana.ask(simple("random_word"));
    let state =
        ana.act(json!({"type": "set_secret", "secret": word["secret"], "hint": word["hint"]}));
    assert!(word["hint"].is_string() && word["secret"].as_str().unwrap().is_ascii());
    assert_eq!(state["secret"], word["secret"]);
}

#[test]
fn a_bot_sets_no_word_twice_in_a_hundred_rounds() {
    let server = Server::start(&["--bot-pace", "1ms", "--no-client-limits"]);
    let mut ana = create(&server, json!({"game": "hangman", "bot": "easy", "role": "guesser"}));
    let mut words = std::collections::HashSet::new();
    for _ in 0..100 {
        ana.until_phase("guessing");
        let word = ana.act(simple("resign"))["secret"].to_string();
        assert!(words.insert(word.clone()), "{word} came twice");
        for request in ["rematch", "resign", "rematch"] {
            ana.act(simple(request));
        }
    }
}
