//! The terminal comes to no harm: from other people's text, from its size, or from any way out.

use std::process::Command;

use serde_json::json;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::common::Server;
use crate::people::*;
use crate::pretender::{Pretender, joined};
use crate::term::*;

/// Sets the title, rings, starts a sequence in its 8-bit form, and turns the text around.
const ESCAPES: &str = "\x1b]0;x\x07\u{9b}31m\u{202e}";

fn assert_no_escape_got_through(term: &Term) {
    let written = String::from_utf8_lossy(&term.written);
    assert!(!written.contains("\x1b]") && !written.contains(['\x07', '\u{9b}', '\u{202e}']));
}

#[test]
fn escapes_in_a_name_a_hint_and_the_chat_are_shown_as_text() {
    let server = Server::start(&[]);
    let create = json!({"type": "create", "game": "hangman", "name": format!("A{ESCAPES}")});
    let mut ana = enter(&server, create);
    ana.act(json!({"type": "set_secret", "secret": "sol", "hint": ESCAPES}));
    ana.ask(json!({"type": "chat", "text": format!("{ESCAPES} fin")}));
    let mut beto = Term::play(&[&link(&server, &ana)]);
    beto.sees("Hint: ]0;x").sees("fin");
    assert_no_escape_got_through(&beto);
}

#[tokio::test(flavor = "multi_thread")]
async fn nor_is_the_server_trusted_with_text_or_with_the_secret() {
    let (me, room) = (uuid::Uuid::nil(), format!("R{ESCAPES}"));
    let state = |phase: &str, secret: &str| {
        json!({
            "type": "state", "room": room, "seq": 1, "game": "hangman", "round": 1, "turn": 1,
            "phase": phase, "rules": {}, "can": ["guess"], "you": {"player": me, "role": "guesser"},
            "players": [{"player": me, "name": room, "role": "guesser", "online": true, "score": 0}],
            "board": {"mask": room, "guessed": ["\x07"], "misses": 200, "verdict": "COLGANDO"},
            "hint": room, "commitment": hex::encode(Sha256::digest(format!("00:{secret}"))),
        })
    };
    let mut swapped = state("finished", "mar");
    (swapped["secret"], swapped["salt"]) = ("mar".into(), "00".into());
    let chat = json!({"type": "chat", "player": me, "name": room, "text": "fin", "seq": 1});

    let answers = vec![vec![joined(&room), state("guessing", "sol"), chat], vec![swapped]];
    let mut term = Term::play(&[&Pretender::answering(answers).await.link]);
    term.sees("fin").press("s").sees("✗ This is not the secret that was set");
    term.press(CTRL_C).sees("Your seat is kept.");
    assert_no_escape_got_through(&term);

    let refusal = json!({"type": "error", "id": 0, "code": "new", "message": ESCAPES});
    let mut term = Term::play(&[&Pretender::answering(vec![vec![refusal]]).await.link]);
    assert_eq!(term.sees("The server refuses").exit_code(), 1);
    assert_no_escape_got_through(&term);
}

#[test]
fn every_way_out_restores_the_terminal() {
    for signal in [None, Some("TERM"), Some("HUP"), Some("INT"), Some("QUIT")] {
        let mut term = Term::play(&[]);
        term.choose("Play the computer").sees("Your move");
        assert!(!term.is_restored());
        match signal {
            Some(name) => term.signal(name),
            None => term.press(CTRL_C),
        };
        assert_eq!(term.exit_code(), 0, "{signal:?}");
        assert!(term.is_restored(), "{signal:?}");
    }
}

#[test]
fn an_error_restores_the_terminal_and_speaks_the_locales_language() {
    let (server, home) = (Server::start(&[]), TempDir::new().unwrap());
    let mut command = play_command(home.path(), &[&server.address.to_string(), "AAAAAA"]);
    command.env("LANG", "es_MX.UTF-8");
    let mut term = Term::spawn(command);
    assert_eq!(term.exit_code(), 1);
    assert!(term.sees("No hay ninguna sala con ese código.").is_restored());
}

#[test]
fn a_pipe_is_no_terminal() {
    let output = Command::new(ADIVINA).args(["play", "--lang", "en"]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs a terminal"));
}

#[test]
fn every_screen_survives_every_size() {
    fn shake(term: &mut Term) -> &mut Term {
        for (cols, rows) in [(1, 1), (2, 60), (300, 2), (9, 7), (40, 12), (71, 30), (250, 70)] {
            term.resize(cols, rows);
        }
        term.resize(80, 24);
        term
    }
    let server = Server::start(&[]);
    let mut term = Term::play(&[&server.address.to_string(), "--name", &"ñ".repeat(40)]);
    let room = shake(term.sees("Quit")).choose("Play a friend").room();
    shake(
        term.press(&"murciélago ".repeat(10))
            .press("\r\r")
            .sees("anyway")
            .press("\r")
            .sees("Your secret"),
    );
    let mut beto = join(&server, &room, "Beto");
    beto.ask(json!({"type": "chat", "text": "jajá ".repeat(50)}));
    shake(term.sees("jajá"));
    shake(term.press(ESC).sees("Invite")).choose("Invite");
    shake(term.sees("Any key")).press(" ").sees("is guessing");
}
