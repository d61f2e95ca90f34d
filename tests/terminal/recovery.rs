//! A seat outlives the server's restart and the terminal's death.

use std::os::unix::fs::PermissionsExt;

use tempfile::TempDir;

use crate::common::Server;
use crate::people::*;
use crate::term::*;

#[test]
fn play_goes_on_after_the_server_is_killed() {
    let mut server = Server::start(&[]);
    let ana = setter(&server, "hangman", "luna");
    let mut beto = Term::play(&[&link(&server, &ana)]);
    beto.sees("_ _ _ _").press("u").sees("_ u _ _");
    let mut carla = Term::play(&[&link(&server, &ana), "--watch"]);
    carla.sees("_ u _ _");

    server.kill();
    beto.sees("Offline. Reconnecting…").press("a");
    server.restart();
    beto.sees("_ u _ a").stops_seeing("Offline.").press("ln").sees("You won!");
    carla.sees("The secret was: luna");
}

#[test]
fn a_player_returns_to_their_seat_however_the_program_ended() {
    let (server, home) = (Server::start(&[]), TempDir::new().unwrap());
    let ana = setter(&server, "hangman", "luna");
    let play = |args: &[&str]| Term::spawn(play_command(home.path(), args));

    let mut beto = play(&[&link(&server, &ana)]);
    beto.sees("_ _ _ _").press("u").sees("_ u _ _");
    // While the seat is in use, the same user's next terminal is somebody else.
    assert_eq!(play(&[&link(&server, &ana)]).sees("The room is full.").exit_code(), 1);
    beto.press(CTRL_C).sees("Your seat is kept.").exit_code();

    play(&[&link(&server, &ana)])
        .sees("_ u _ _")
        .press("n")
        .sees("_ u n _")
        .signal("KILL")
        .exit_code();

    let pasted = format!("{}\u{a0}", code(&ana).to_lowercase());
    play(&[&server.address.to_string(), &pasted]).sees("_ u n _").press(CTRL_C).exit_code();

    let mut beto = play(&[]);
    beto.choose(&format!("Return to {}", code(&ana))).sees("_ u n _");
    let saved = || files(home.path());
    assert_eq!(saved().len(), 1);
    assert_eq!(saved()[0].metadata().unwrap().permissions().mode() & 0o777, 0o600);
    beto.menu("Leave the room").sees("Play the computer");
    assert_eq!(saved().len(), 0);
}

#[test]
fn a_seat_lost_while_away_gives_way_to_a_new_one() {
    let (server, home) = (Server::start(&[]), TempDir::new().unwrap());
    let mut ana = setter(&server, "hangman", "luna");
    let link = link(&server, &ana);
    let play = || Term::spawn(play_command(home.path(), &[&link]));
    play().sees("_ _ _ _").press(CTRL_C).exit_code();

    let beto = &ana.until_phase("guessing")["players"][1]["player"];
    ana.act(serde_json::json!({"type": "remove", "player": beto}));
    play().sees("Round 2");
    assert_eq!(files(home.path()).len(), 1);
}

#[test]
fn a_seat_that_release_1_saved_still_opens() {
    let (server, home) = (Server::start(&[]), TempDir::new().unwrap());
    let ana = setter(&server, "hangman", "luna");
    let mut beto = join(&server, code(&ana), "Beto");
    beto.guess("u");
    let folder = home.path().join(".local/share/adivina/seats");
    std::fs::create_dir_all(&folder).unwrap();
    let (url, room, token) = (server.url(), code(&ana), &beto.joined["token"]);
    let ticket = format!(r#"{{"server":"{url}","room":"{room}","token":{token}}}"#);
    std::fs::write(folder.join("0b0e7c1e-5a52-4a0b-9d53-3f1f4b1c8a77.json"), ticket).unwrap();
    Term::spawn(play_command(home.path(), &[])).choose("Return to").sees("_ u _ _");
}

#[test]
fn a_spectator_comes_back_to_a_room_that_was_locked_meanwhile() {
    let mut server = Server::start(&[]);
    let mut ana = setter(&server, "hangman", "luna");
    let mut eva = Term::play(&[&link(&server, &ana), "--watch"]);
    eva.sees("watching");
    ana.act(serde_json::json!({"type": "configure", "locked": true}));
    server.kill();
    eva.sees("Offline.");
    server.restart();
    enter(&server, ana.resume()).act(serde_json::json!({"type": "chat", "text": "sigo"}));
    eva.sees("Ana: sigo");
}

fn files(folder: &std::path::Path) -> Vec<std::path::PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}
