//! Finding people, and what goes on around the game: chat, clocks, claims and the host's tools.

use serde_json::json;

use crate::common::Server;
use crate::people::*;
use crate::term::*;

#[test]
fn a_quick_match_pairs_two_and_offers_a_third_a_bot() {
    let server = Server::start(&[]);
    let address = server.address.to_string();
    let seek = |name| {
        let mut term = Term::play(&[&address]);
        term.point_at("Your name")
            .press(name)
            .sees(name)
            .choose("Find an opponent")
            .sees("Round 1");
        term
    };
    let (mut ana, mut beto, mut carla) = (seek("Ana"), seek("Beto"), seek("Carla"));
    beto.sees("Ana is choosing the secret");
    ana.sees("Beto").stops_seeing("Ctrl+O");
    carla.sees("Ctrl+O plays the computer").press(CTRL_O).sees("Players: 2");
}

#[test]
fn a_public_room_is_picked_from_the_lobby() {
    let server = Server::start(&[]);
    let address = server.address.to_string();
    let mut beto = Term::play(&[&address]);
    beto.choose("See who is waiting").sees("Nobody is waiting just now.");

    let mut ana = Term::play(&[&address, "--name", "Ana"]);
    ana.choose("Options…").sees("Hangman: options").choose("Public room").sees("‹ yes ›");
    ana.choose("Done").choose("Play a friend");
    let room = ana.room();
    beto.choose("Refresh").sees("Hangman, in English · you guess").choose("Ana");
    assert_eq!(beto.room(), room);
}

#[test]
fn chat_guesses_no_letter_and_is_there_on_arrival() {
    let server = Server::start(&[]);
    let mut ana = setter(&server, "hangman", "sol");
    ana.ask(json!({"type": "chat", "text": "hola"}));
    let mut beto = Term::play(&[&link(&server, &ana), "--name", "Beto"]);
    beto.sees("Ana: hola").press("\tsuerte\r").sees("Beto: suerte");
    while ana.next_of("chat")["text"] != "suerte" {}

    // Keys meant for the chat stay out of the game, even as the chat is turned off.
    ana.act(json!({"type": "configure", "chat": false}));
    beto.sees("Chat off").press("oye\r").sees("The chat is off.");
    beto.press("\tl").sees("_ _ l").sees("Misses: 0 of 7");
}

#[test]
fn the_host_locks_silences_and_removes() {
    let server = Server::start(&[]);
    let address = server.address.to_string();
    let mut ana = Term::play(&[&address]);
    let room = ana.choose("Play a friend").room();
    let mut beto = Term::play(&[&address, "--name", "Beto"]);
    beto.point_at("Join with a code").press(&room).press("\r").sees("Players: 2");
    let watch = json!({"type": "watch", "room": room, "name": "Carla"});
    let mut carla = enter(&server, watch.clone());

    ana.sees("1 watching").menu("Invite").sees("█▀▀▀▀▀█").press(" ").sees("Players: 2");
    ana.menu("Turn the chat off").menu("Lock the room").sees("· locked");
    beto.sees("Chat off");
    assert_eq!(server.connect().refusal(watch), "room_locked");
    ana.menu("Remove Carla").stops_seeing("1 watching");
    ana.menu("Remove Beto").sees("Players: 1");
    beto.sees("You are no longer in the room.").sees("Play a friend");
    assert_eq!(carla.next_of("removed")["reason"], "unseated");
}

#[test]
fn the_lines_of_someone_removed_go() {
    let server = Server::start(&[]);
    let mut ana = setter(&server, "hangman", "sol");
    let mut beto = Term::play(&[&link(&server, &ana)]);
    let mut eva = enter(&server, json!({"type": "watch", "room": ana.room(), "name": "Eva"}));
    ana.act(json!({"type": "chat", "text": "hola"}));
    eva.act(json!({"type": "chat", "text": "feo"}));
    beto.sees("Ana: hola").sees("Eva: feo");
    ana.act(json!({"type": "remove", "player": eva.joined["player"]}));
    ana.act(json!({"type": "rename", "name": "Anita"}));
    beto.stops_seeing("feo").sees("Anita: hola");
}

#[test]
fn an_absent_opponent_is_claimed_against() {
    let server = Server::start(&["--grace", "1s"]);
    let ana = enter(&server, json!({"type": "create", "game": "hangman"}));
    let mut beto = Term::play(&[&link(&server, &ana)]);
    beto.sees("is choosing the secret");
    drop(ana);
    beto.sees("claim in the menu").menu("Claim the round").sees("You won! (the round was claimed)");
}

#[test]
fn the_clock_counts_down_with_no_word_from_the_server() {
    let server = Server::start(&[]);
    let create = json!({"type": "create", "game": "hangman", "rules": {"turn_seconds": 3600}});
    let mut ana = enter(&server, create);
    ana.act(json!({"type": "set_secret", "secret": "sol"}));
    let mut beto = Term::play(&[&link(&server, &ana)]);
    let shown = beto.sees("Time 59:").screen();
    beto.stops_seeing(shown.lines().next().unwrap());

    beto.menu("Leave the room").sees("Play a friend");
    assert_eq!(ana.until_phase("finished")["result"]["reason"], "left");
}
