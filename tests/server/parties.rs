//! One setter and many guessers.

use super::*;

fn party(server: &Server) -> (Client, [Client; 2]) {
    let mut ana =
        create(server, json!({"game": "hangman", "name": "Ana", "rules": {"guessers": 3}}));
    assert_eq!(ana.refusal(simple("start")), "wrong_phase");
    ana.act(json!({"type": "set_secret", "secret": "zyxw", "hint": "letras"}));
    assert_eq!(ana.refusal(simple("start")), "wrong_phase");
    let guessers = ["Beto", "Carla"].map(|name| enter(server, "join", ana.room(), name));
    assert_eq!(
        (&guessers[1].state["phase"], guessers[1].state.get("hint")),
        (&json!("waiting"), None)
    );
    ana.act(simple("start"));
    (ana, guessers)
}

#[test]
fn rivals_see_counts_but_no_letters_and_solvers_are_ranked() {
    let server = Server::start(&[]);
    let (mut ana, [mut beto, mut carla]) = party(&server);
    let mut projector = enter(&server, "watch", ana.room(), "Aula");
    beto.guess("k");
    let seq = beto.guess("zyxw")["seq"].clone();
    for client in [&mut carla, &mut projector] {
        let leader = client.until(|state| state["seq"] == seq)["standings"][0].clone();
        let expected = json!({"player": beto.joined["player"], "found": 4, "misses": 1, "guesses": 2, "finished": "solved"});
        assert_eq!(leader, expected);
        assert!(!json!(client.frames).to_string().contains("zyxw"));
    }
    assert_eq!(
        (&carla.state["board"]["guessed"], projector.state.get("board")),
        (&json!([]), None)
    );
    assert_eq!(beto.refusal(chat("es zyxw")), "wrong_role");
    assert_eq!(projector.refusal(chat("es zyxw")), "wrong_role");
    assert_eq!(beto.refusal(guess("a")), "wrong_phase");
    carla.act(chat("¡casi!"));

    let end = carla.guess("zyxw");
    assert_eq!(column(&end["result"]["ranking"], "name"), json!(["Carla", "Beto"]));
    assert_eq!(column(&end["players"], "score"), json!([0, 1, 1]));
    assert_eq!(beto.refusal(simple("rematch")), "wrong_role");
    let next = ana.act(simple("rematch"));
    assert_eq!((&next["phase"], &next["you"]["role"]), (&json!("waiting"), &json!("setter")));
}

#[test]
fn a_latecomer_plays_unranked_and_a_leaver_ends_only_their_own_board() {
    let server = Server::start(&[]);
    let (mut ana, [mut beto, _carla]) = party(&server);
    let mut dani = enter(&server, "join", ana.room(), "Dani");
    assert_eq!(server.connect().refusal(json!({"type": "join", "room": ana.room()})), "room_full");
    beto.ask(simple("leave"));
    let state = dani.guess("zyxw");
    assert_eq!(
        (&state["phase"], &state["standings"][1]["unranked"]),
        (&json!("guessing"), &json!(true))
    );
    let end = ana.act(simple("end"));
    assert_eq!(
        (&end["result"]["winner"], &end["result"]["reason"]),
        (&json!("guesser"), &json!("ended"))
    );
    assert_eq!(column(&end["result"]["ranking"], "name"), json!(["Beto", "Carla"]));
    assert_eq!(column(&end["players"], "score"), json!([1, 0, 0]));
}

#[test]
fn a_class_of_a_hundred_behind_one_address_joins_refreshes_and_plays_on_the_defaults() {
    let server = Server::start(&[]);
    let mut ana = create(&server, json!({"game": "toros_vacas", "rules": {"guessers": 100}}));
    let first: Vec<Client> =
        (0..100).map(|n| enter(&server, "join", ana.room(), &format!("N{n}"))).collect();
    let mut class: Vec<Client> = first.iter().map(|pupil| resume(&server, pupil)).collect();
    drop(first);
    ana.set("1234");
    ana.act(simple("start"));
    let states_before = ana.frames.len();
    class.iter_mut().for_each(|pupil| pupil.send(guess("1234")));
    let end = ana.until_phase("finished");
    assert_eq!(end["result"]["ranking"].as_array().unwrap().len(), 100);
    assert!(ana.frames.len() - states_before < 50, "standings were not gathered");
}

#[test]
fn a_large_audience_gets_its_states_gathered_and_the_speaker_their_own_at_once() {
    let server = Server::start(&["--no-client-limits"]);
    let (mut ana, _beto) = hangman(&server, "ola");
    let mut audience: Vec<Client> =
        (0..100).map(|_| enter(&server, "watch", ana.room(), "Eva")).collect();
    let last = audience.iter_mut().map(|eva| eva.act(chat("hola"))["seq"].clone()).last().unwrap();
    ana.until(|state| state["seq"] == last);
    audience[0].until(|state| state["seq"] == last);
    let states = audience[0].frames.iter().filter(|frame| frame["type"] == "state").count();
    assert!(states < 100, "{states} states for 100 arrivals and 100 lines");
}
