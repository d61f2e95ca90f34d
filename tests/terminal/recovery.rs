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

fn files(folder: &std::path::Path) -> Vec<std::path::PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}
