//! What the fuzzer runs. It is in the crate because none of this is public.

use crate::game::Game;
use crate::protocol::request::{self, Request};
use crate::protocol::{ErrorCode, Message, RoomCode};
use crate::room::{ValidRules, person_name, simulation};

/// Reads the bytes as a frame if they could be one, and otherwise as a script for a room.
pub fn fuzz(bytes: &[u8]) {
    let Ok(frame) = str::from_utf8(bytes) else { return drop(simulation::simulate(bytes)) };
    match request::parse(frame) {
        (id, Err(refusal)) => {
            assert_eq!(refusal.code, ErrorCode::BadRequest);
            assert!(Message::Error(refusal).encode(id).starts_with(r#"{"type":"error""#));
        }
        (_, Ok(Request::Create(create))) => {
            let _ = person_name(create.name);
            let _ = ValidRules::new(create.game, &create.rules.unwrap_or_default());
        }
        (_, Ok(Request::Join(join))) => drop(RoomCode::parse(&join.room)),
        (_, Ok(_)) => {}
    }
    for game in [Game::Hangman, Game::TorosVacas] {
        let rules = ValidRules::new(game, &Default::default()).ok();
        let set = rules.and_then(|rules| rules.game.set(frame).ok());
        // A secret reads the same once stored, and trying it as it was typed solves it.
        if let Some((secret, mut board)) = set {
            let guess = board.check(frame).ok().flatten().expect("a secret is a valid guess");
            assert!(board.check(&secret) == Ok(Some(guess.clone())));
            assert!(board.play(&guess.guess, guess.candidates).is_ok());
            assert_eq!(board.progress(), crate::game::Progress::Solved);
        }
    }
}
