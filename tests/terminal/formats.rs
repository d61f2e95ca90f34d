//! Duels, races, challenges, and matches from their first round to the final screen.

use serde_json::json;

use crate::common::Server;
use crate::people::*;
use crate::term::*;

#[test]
fn two_terminals_duel_for_a_match_that_changes_game() {
    let server = Server::start(&[]);
    let address = server.address.to_string();
    let mut ana = Term::play(&[&address, "--name", "Ana"]);
    ana.point_at("Way to play").press(RIGHT).sees("‹ duel").choose("Options…");
    ana.point_at("Rounds").sees_row("Rounds ‹ 3 ›").press(LEFT).choose("Done");
    let room = ana.choose("Play a friend").room();
    ana.sees("Round 1 of 2 · duel").press("lung\r\r").sees("Your secret");
    ana.press(CTRL_E).sees("Correct your secret.").press("\x7fa\r\r").sees("Waiting for someone");

    let mut beto = Term::play(&[&address, &room, "--name", "Beto", "--lang", "es"]);
    ana.sees("Beto is choosing the secret");
    beto.sees("ya está").press("sol\r\r").sees("_ _ _ _").sees("Tablero de Ana");
    let mut eva = Term::play(&[&address, &room, "--watch"]);
    ana.sees("Your move: guess.").press("xo").sees("_ o _");
    beto.sees("_ o _").sees("Fallos: 1 de 7").press("luna").sees("¡Lo tienes! Esperando a Ana…");
    eva.sees("_ o _").sees("l u n a");
    assert!(!eva.screen().contains("sol") && !beto.screen().contains("sol"));
    ana.sees("Beto's board ✓").press("sl").sees("You lost (1 miss against 0).");
    beto.sees("¡Has ganado! (0 fallos contra 1)").sees("✓ Comprobado");
    eva.sees("Beto wins (0 misses against 1).");

    ana.press(CTRL_G).sees("Change game").press(RIGHT).sees("‹ Toros").choose("Done");
    beto.sees("A continuación: Toros y vacas").press("\r4321\r").sees("ya está puesto");
    ana.sees("Beto wants to play on.").press("\r\r").sees("Round 2 of 2").press("1234\r");
    beto.sees("Ronda 2 de 2").sees("Te toca: adivina.");
    beto.press("1111\r2222\r1234\r").sees("¡Lo tienes!");
    ana.sees("2222  ●···").press("4321\r").sees("You won! (1 guess against 3)");

    ana.sees("You win the match!").sees("fewer misses win").sees_row("1. Ana 1 2 2");
    beto.sees("Ana gana la partida.").sees_row("2. Beto 1 2 3").sees("Intro jugar otra vez");
    beto.press("\r\r");
    ana.press("\r\r").sees("Round 1 of 2").sees("choose the secret").sees("Matches 1–0");
}

#[test]
fn a_match_by_turns_has_four_rounds_and_is_relaxed_unless_it_has_a_clock() {
    let server = Server::start(&[]);
    let mut ana = Term::play(&[&server.address.to_string()]);
    let room = ana.choose("Play a friend").sees("Round 1 of 4 · by turns").room();
    let mut beto = join(&server, &room, "Beto");
    assert_eq!(beto.state["rules"]["relaxed"], true);

    ana.press(CTRL_G).point_at("Seconds a guess").press(LEFT).choose("Done");
    let rules = beto.until(|state| state["rules"]["turn_seconds"] == 3600)["rules"].clone();
    assert_eq!((rules.get("relaxed"), &rules["rounds"]), (None, &json!(4)));
}

#[test]
fn a_change_that_does_not_fit_is_explained() {
    let server = Server::start(&[]);
    let mut ana = Term::play(&[&server.address.to_string()]);
    ana.choose("Options…").point_at("Players").press(RIGHT).choose("Done");
    let room = ana.choose("Play a friend").room();
    let _others = ["Beto", "Carla"].map(|name| join(&server, &room, name));
    ana.sees("Players: 3")
        .press(CTRL_G)
        .point_at("Way to play")
        .press(RIGHT)
        .sees("‹ duel")
        .choose("Done");
    ana.sees("this room needs 3").sees("Round 1 of 3 · party");
}

#[test]
fn a_correction_that_comes_too_late_is_not_played_as_guesses() {
    let server = Server::start(&[]);
    let mut ana =
        enter(&server, json!({"type": "create", "game": "hangman", "rules": {"format": "duel"}}));
    let mut beto = Term::play(&[&link(&server, &ana)]);
    beto.sees("Secret ›").press("mar\r\r").sees("Ctrl+E").press(CTRL_E).sees("Secret › •••");
    ana.set("sol");
    beto.sees("Too late to correct it").press("xyz").sees("••••••").press(ESC);
    beto.sees("Your move: guess.").press("s").sees("s _ _").sees("Misses: 0 of 7");
    assert_eq!(
        ana.until(|state| state["rival"]["board"]["mask"] == "s__")["rival"]["board"]["misses"],
        0
    );
}

#[test]
fn the_computer_duels_and_races_with_no_server() {
    let mut term = Term::play(&[]);
    term.point_at("Way to play").press(RIGHT).choose("Play the computer").sees("of 3 · duel");
    term.press("sol\r\r").sees("Your move: guess.").sees("Robot's board");
    term.menu("Leave the room").point_at("Way to play").press(RIGHT);
    term.choose("Play the computer").sees("Round 1 of 3 · race").sees("Hint: ").sees(" of 2 ");
    term.menu("Resign").sees("Your board is over. Waiting for Robot…");
}

#[test]
fn strangers_race_to_a_draw() {
    let server = Server::start(&[]);
    let mut ana = Term::play(&[&server.address.to_string()]);
    ana.point_at("Way to play").press(LEFT).choose("Find an opponent").sees("Round 1 of 3 · race");
    let quick = json!({"type": "quick_match", "game": "hangman", "language": "en", "format": "race", "real_words": true});
    let mut beto = enter(&server, quick);
    beto.until_phase("guessing");
    beto.act(json!({"type": "resign"}));
    ana.sees("Your move: guess.").menu("Resign").sees("A draw (nobody solved it).");
    ana.sees("The secret was: ").sees("✓ Checked").sees("Enter next round");
}

#[test]
fn a_challenge_is_played_alone_word_by_word() {
    let server = Server::start(&[]);
    let rules = json!({"format": "challenge", "figure": "tree"});
    let mut profe = enter(&server, json!({"type": "create", "game": "hangman", "rules": rules}));
    let secrets = json!([{"secret": "sol", "hint": "A star"}, {"secret": "mar"}]);
    profe.act(json!({"type": "set_list", "secrets": secrets}));
    profe.act(json!({"type": "start"}));
    join(&server, code(&profe), "Ana").guess("sol");

    let mut beto = Term::play(&[&link(&server, &profe), "--name", "Beto"]);
    beto.sees("Round 1 of 2 · challenge").sees("Hint: A star").sees("~~~~~");
    beto.press("xsol").sees("The secret was: sol").sees_row("2. Beto 1 1 1");
    beto.press("\r").sees("Round 2 of 2").sees("Your move").press("mar");
    beto.sees("You have finished the challenge.").sees_row("1. Beto 2 2 1");
    assert!(!beto.screen().contains("Enter"));
}

#[test]
fn a_stranger_who_stalls_loses_the_match_and_a_newcomer_does_not_hide_that() {
    let server = Server::start(&["--grace=200ms"]);
    let create = json!({"type": "create", "game": "hangman", "name": "Ana", "public": true, "rules": {"rounds": 4}});
    let mut ana = enter(&server, create);
    ana.set("sol");
    let mut beto = Term::play(&[&link(&server, &ana), "--name", "Beto"]);
    beto.sees("Your move: guess.").press("sol").sees("You won!").press("\rmar\r\r");
    beto.sees("You need wait no longer").menu("Claim the match");
    beto.sees("You win the match!").sees("Ana did not play on.").sees("Matches 1–0");

    ana.ask(json!({"type": "leave"}));
    beto.sees("Players: 1");
    let _carla = join(&server, code(&ana), "Carla");
    beto.sees("Round 1 of 4").sees("You won the last match.");
}
