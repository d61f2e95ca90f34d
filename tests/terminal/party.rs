//! A party, from the setter's terminal and a guesser's.

use crate::common::Server;
use crate::people::*;
use crate::term::*;

#[test]
fn a_party_is_started_raced_ended_and_ranked() {
    let server = Server::start(&[]);
    let address = server.address.to_string();
    let mut ana = Term::play(&[&address, "--name", "Ana"]);
    ana.choose("Options…").point_at("Players").press(&RIGHT.repeat(3)).sees("‹ 5 ›");
    let room = ana.choose("Done").choose("Play a friend").room();
    ana.press("kiwi\r\r").sees("Your secret");

    let mut beto = Term::play(&[&address, &room, "--name", "Beto"]);
    beto.sees("Waiting for the round to start");
    let mut carla = join(&server, &room, "Carla");
    ana.sees("Players: 3").sees("Enter start the round").press("\r").sees("They are guessing…");

    carla.guess("w");
    carla.guess("z");
    ana.sees_row("Carla 1 1");
    beto.sees_row("Carla 1 1").sees("_ _ _ _");
    assert!(!ana.screen().contains("kiwi"));

    beto.press("kiw").sees("You got it!").sees("Place 1 of 2");
    ana.menu("End the round").sees("Beto wins");
    ana.sees_row("1. Beto ✓ 0").sees_row("2. Carla ✗ 1");
    beto.sees("You won!").sees("The secret was: kiwi");
    ana.press("\r").sees("Round 2").sees("Your move: choose the secret.");
}
