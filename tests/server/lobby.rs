//! Public rooms and quick matches.

use std::collections::HashMap;

use super::common::eventually;
use super::*;

pub fn quick_match(server: &Server, game: &str, language: &str) -> Client {
    let mut client = server.connect();
    client.act(json!({"type": "quick_match", "game": game, "language": language}));
    client
}

/// Has 100 players arrive at once, spread over the servers, and checks that they make 50 matches.
pub fn a_hundred_make_fifty_matches(servers: &[&Server]) {
    let mut players: Vec<Client> =
        (0..100).map(|index| servers[index % servers.len()].connect()).collect();
    for player in &mut players {
        player.send(json!({"type": "quick_match", "game": "toros_vacas"}));
    }
    let mut rooms: HashMap<String, usize> = HashMap::new();
    for player in &mut players {
        *rooms.entry(player.until_phase("setting")["room"].to_string()).or_default() += 1;
    }
    assert_eq!(rooms.into_values().collect::<Vec<_>>(), [2; 50]);
}

#[test]
fn a_hundred_arriving_at_once_make_fifty_matches() {
    a_hundred_make_fifty_matches(&[&Server::start(&[])]);
}

/// Has 40 players each ask on two connections, all at once.
pub fn a_crowd_that_asks_twice_gets_one_seat_each(servers: &[&Server]) {
    let mut tabs: Vec<Client> = (0..80).map(|tab| servers[tab % servers.len()].connect()).collect();
    for (index, tab) in tabs.iter_mut().enumerate() {
        let token = format!("{:032}", index / 2);
        tab.send(json!({"type": "quick_match", "game": "toros_vacas", "token": token}));
    }
    let mut rooms: HashMap<String, usize> = HashMap::new();
    for player in tabs.chunks_mut(2) {
        let [one, other] = [0, 1].map(|tab| player[tab].until_phase("setting"));
        assert_eq!((&one["room"], &one["you"]), (&other["room"], &other["you"]));
        *rooms.entry(one["room"].to_string()).or_default() += 1;
    }
    assert_eq!(rooms.into_values().collect::<Vec<_>>(), [2; 20]);
}

#[test]
fn a_token_sent_twice_in_a_crowd_gets_one_seat() {
    a_crowd_that_asks_twice_gets_one_seat_each(&[&Server::start(&["--no-client-limits"])]);
}

#[test]
fn a_quick_match_keeps_to_its_game_and_language_and_skips_those_who_have_gone() {
    let server = Server::start(&[]);
    let gone = quick_match(&server, "hangman", "es").room();
    eventually("the first has gone", || server.metric("live_rooms") == 0);
    let waiting = [("hangman", "es"), ("hangman", "en"), ("toros_vacas", "es")]
        .map(|(game, language)| quick_match(&server, game, language));
    assert!(
        waiting.iter().all(|client| client.state["phase"] == "waiting" && client.room() != gone)
    );
    let rival = quick_match(&server, "hangman", "en");
    assert_eq!(
        (rival.room(), &rival.state["rules"]["language"]),
        (waiting[1].room(), &json!("en"))
    );
}

#[test]
fn a_second_tab_is_not_matched_against_the_first() {
    let server = Server::start(&[]);
    let request = json!({"type": "quick_match", "game": "hangman", "token": "t".repeat(32)});
    let (mut first, mut second) = (server.connect(), server.connect());
    assert_eq!(first.act(request.clone())["you"], second.act(request)["you"]);
    assert_eq!(second.state["phase"], "waiting");
}

#[test]
fn the_lobby_lists_public_rooms_with_a_free_seat_in_pages() {
    let server = Server::start(&[]);
    let _unlisted =
        (create(&server, json!({"game": "hangman"})), quick_match(&server, "hangman", "es"));
    let public = json!({"game": "hangman", "public": true, "name": "Ana"});
    let hosts: Vec<Client> = (0..53).map(|_| create(&server, public.clone())).collect();
    let mut beto = enter(&server, "join", hosts[0].room(), "Beto");

    let first = beto.ask(simple("list_rooms"));
    let rest = beto.ask(json!({"type": "list_rooms", "after": first["next"]}));
    assert_eq!(
        (&first["rooms"][0]["name"], &first["rooms"][0]["role"]),
        (&json!("Ana"), &json!("guesser"))
    );
    assert_eq!((rest["rooms"].as_array().unwrap().len(), rest.get("next")), (2, None));
    let listed = [&first, &rest]
        .map(|page| column(&page["rooms"], "room").as_array().unwrap().clone())
        .concat();
    assert!(hosts[1..].iter().all(|host| listed.contains(&host.room())));
    assert_eq!(beto.ask(json!({"type": "list_rooms", "game": "toros_vacas"}))["rooms"], json!([]));

    drop(hosts);
    eventually("the hosts have gone", || server.metric("live_rooms") == 3);
    assert_eq!(beto.ask(simple("list_rooms"))["rooms"], json!([]));
}

fn seek(server: &Server, token: char, format: &str) -> Client {
    let token = token.to_string().repeat(32);
    let mut client = server.connect();
    client.act(json!({"type": "quick_match", "game": "hangman", "token": token, "format": format}));
    client
}

/// Each of these is a way in which strangers could miss each other.
pub fn quick_matches_survive_lost_connections(one: &Server, other: &Server) {
    let (ana, beto) = (seek(one, 'a', "duel"), seek(other, 'b', "duel"));
    let resent = seek(one, 'b', "duel");
    assert_eq!((resent.room(), &resent.state["you"]), (ana.room(), &beto.state["you"]));

    let rooms_before = one.metric("live_rooms");
    let carla = seek(one, 'c', "race");
    let (way_back, you) = (carla.resume(), carla.state["you"].clone());
    drop(carla);
    eventually("Carla has gone", || one.metric("live_rooms") == rooms_before);
    let mut dani = seek(other, 'd', "race");
    assert_eq!(dani.state["phase"], "waiting");
    // A client that keeps to its first room's code finds the seat all the same.
    for _ in 0..2 {
        let state = one.connect().act(way_back.clone());
        assert_eq!((&state["room"], &state["you"]), (&dani.room(), &you));
    }
    dani.until_phase("guessing");
}

#[test]
fn a_resent_quick_match_keeps_its_seat_and_two_who_wait_apart_are_paired() {
    let server = Server::start(&[]);
    quick_matches_survive_lost_connections(&server, &server);
}

#[test]
fn a_strangers_seat_is_offered_again_only_when_the_stayer_asks() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = (seek(&server, 'a', "classic"), seek(&server, 'b', "classic"));
    ana.set("ola");
    beto.act(chat("adiós"));
    beto.ask(simple("leave"));
    let mut carla = seek(&server, 'c', "classic");
    assert_ne!(carla.room(), ana.room());
    carla.ask(simple("leave"));
    ana.act(simple("rematch"));
    ana.act(chat("¿hay alguien?"));
    let mut dani = seek(&server, 'd', "classic");
    assert_eq!((dani.room(), column(&dani.state["players"], "score")), (ana.room(), json!([0, 0])));
    ana.act(chat("hola, Dani"));
    assert_eq!(dani.next_of("chat")["text"], "hola, Dani");
    assert_eq!(resume(&server, &ana).next_of("chat")["text"], "adiós");
}

#[test]
fn new_formats_are_offered_only_to_those_who_ask() {
    let server = Server::start(&[]);
    let duel =
        create(&server, json!({"game": "hangman", "public": true, "rules": {"format": "duel"}}));
    let mut beto = server.connect();
    for (format, count) in
        [(Value::Null, 0), (json!("race"), 0), (json!("duel"), 1), (json!("any"), 1)]
    {
        let rooms = beto.ask(json!({"type": "list_rooms", "format": format}))["rooms"].clone();
        assert_eq!(column(&rooms, "room"), json!(vec![duel.room(); count]));
    }
    let waiting = seek(&server, 'a', "duel");
    assert_ne!(quick_match(&server, "hangman", "es").room(), waiting.room());
    let challenge = json!({"type": "quick_match", "game": "hangman", "format": "challenge"});
    assert_eq!(beto.refusal(challenge), "bad_request");
}

#[test]
fn the_lobby_can_list_everyone_who_waits_and_a_listed_quick_match_is_joined() {
    let server = Server::start(&[]);
    let mut english = quick_match(&server, "hangman", "en");
    let _others = (
        quick_match(&server, "hangman", "es"),
        create(&server, json!({"game": "toros_vacas", "public": true})),
    );
    let waiting = || {
        let rooms = server.connect().ask(json!({"type": "list_rooms", "quick": true}));
        let rooms = rooms["rooms"].as_array().unwrap().iter();
        let mut languages: Vec<_> =
            rooms.map(|room| room["rules"]["language"].as_str().map(str::to_owned)).collect();
        languages.sort();
        json!(languages)
    };
    eventually("all three are listed", || waiting() == json!([null, "en", "es"]));

    let _beto = enter(&server, "join", english.room(), "Beto");
    english.until_phase("setting");
    eventually("the pair has left the list", || waiting() == json!([null, "es"]));
}
