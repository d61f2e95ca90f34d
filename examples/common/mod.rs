//! What the example bots share: how they guess, and how they wait out a limit.

use std::time::Duration;

use adivina::protocol::request::{Guess, Request};
use adivina::protocol::{Board, ErrorCode, Message, State};
use adivina::remote::{Client, Error};
use adivina::scoring::Variant;
use rand::seq::IndexedRandom;

const COMMONEST_FIRST: &str = "eaosrnidltcumpbghyvfqjzxkwñ";

/// The strategy. Put yours here, and `measure` tells you how good it is.
pub fn guess(state: &State) -> Option<Guess> {
    let guess = match state.board.as_ref()? {
        Board::Hangman(board) => {
            Guess::new(COMMONEST_FIRST.chars().find(|letter| !board.guessed.contains(letter))?)
        }
        Board::TorosVacas(board) => {
            Guess::new(Variant::of(&state.rules)?.fitting(board).choose(&mut rand::rng())?)
        }
        _ => return None,
    };
    Some(guess.turn(state.turn))
}

/// Sends a request, and again for as long as the server says "not now". No new state follows such
/// a refusal, so nothing else would prompt the move again.
pub async fn insist(client: &Client, request: impl Into<Request>) -> Result<Message, Error> {
    let request = request.into();
    loop {
        match client.send(request.clone()).await {
            Err(Error::Refused(refusal))
                if matches!(refusal.code, ErrorCode::RateLimited | ErrorCode::Unavailable) =>
            {
                let pause = Duration::from_millis(refusal.retry_in_ms.unwrap_or(1000));
                tokio::time::sleep(pause).await;
            }
            reply => return reply,
        }
    }
}
