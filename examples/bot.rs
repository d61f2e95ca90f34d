//! A bot that takes the free seat of a room and plays either game, in either role.
//!
//!     cargo run --example bot -- 'http://localhost:8080/?room=K7QM2X'

use std::time::Duration;

use adivina::protocol::{
    Board, ErrorCode, HangmanBoard, Message, Phase, Role, Rules, State, TorosVacasBoard,
};
use adivina::remote::{Address, Client, Error, Event};
use anyhow::Context;
use rand::seq::IteratorRandom;
use serde_json::{Value, json};

const COMMONEST_FIRST: &str = "eaosrnidltcumpbghyvfqjzxkwñ";

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    play(&std::env::args().nth(1).context("usage: bot INVITE_LINK")?).await
}

/// Plays until the bot loses its seat or is left alone.
pub async fn play(link: &str) -> anyhow::Result<()> {
    let address: Address = link.parse()?;
    let room = address.room().context("the link names no room")?;
    let mut client = Client::connect(&address).await?;
    client.request(json!({"type": "join", "room": room, "name": "Ferris"})).await?;

    while let Some(event) = client.next().await {
        match event {
            Event::State(state) if state.players.len() == 1 => {
                client.request(json!({"type": "leave"})).await?;
                break;
            }
            // Each move names its turn or round, so one made on an old state is only refused.
            Event::State(state) => {
                while let Err(error) = act(&client, &state).await {
                    eprintln!("{error}");
                    let Some(pause) = retry_in(&error) else { break };
                    tokio::time::sleep(pause).await;
                }
            }
            Event::Removed(_) | Event::ShutOut(_) => break,
            Event::Unreadable(cause) => anyhow::bail!("the server is too new: {cause}"),
            _ => {}
        }
    }
    Ok(())
}

/// No new state follows these, so nothing else would prompt the move again.
fn retry_in(error: &Error) -> Option<Duration> {
    let Error::Refused(refusal) = error else { return None };
    matches!(refusal.code, ErrorCode::RateLimited | ErrorCode::Unavailable)
        .then(|| Duration::from_millis(refusal.retry_in_ms.unwrap_or(1000)))
}

async fn act(client: &Client, state: &State) -> Result<(), Error> {
    let has_asked = state.players.iter().any(|one| one.player == state.you.player && one.rematch);
    let request: Value = match (state.phase, state.you.role, &state.board) {
        (Phase::Setting, Role::Setter, _) => {
            let secret = secret(client, &state.rules).await?;
            json!({"type": "set_secret", "secret": secret, "round": state.round})
        }
        (Phase::Guessing, Role::Guesser, Some(Board::Hangman(board))) => {
            json!({"type": "guess", "guess": letter(board), "turn": state.turn})
        }
        (Phase::Guessing, Role::Guesser, Some(Board::TorosVacas(board))) => {
            json!({"type": "guess", "guess": code(&state.rules, board), "turn": state.turn})
        }
        (Phase::Finished, ..) if !has_asked => json!({"type": "rematch", "round": state.round}),
        _ => return Ok(()),
    };
    client.request(request).await.map(drop)
}

async fn secret(client: &Client, rules: &Rules) -> Result<Option<String>, Error> {
    if rules.length.is_some() {
        return Ok(codes(rules).choose(&mut rand::rng()));
    }
    match client.request(json!({"type": "random_word"})).await? {
        Message::Word { secret, .. } => Ok(Some(secret)),
        _ => Ok(None),
    }
}

fn letter(board: &HangmanBoard) -> Option<char> {
    COMMONEST_FIRST.chars().find(|letter| !board.guessed.contains(letter))
}

/// The first code that would have earned every answer so far.
fn code(rules: &Rules, board: &TorosVacasBoard) -> Option<String> {
    codes(rules).find(|code| {
        let mut answers = board.history.iter();
        answers.all(|past| score(&past.guess, code) == (past.toros.into(), past.vacas.into()))
    })
}

fn codes(rules: &Rules) -> impl Iterator<Item = String> {
    let length = rules.length.unwrap_or(4);
    let digits = match rules.digits.as_deref().map(str::as_bytes) {
        Some(&[lowest, b'-', highest]) => lowest..=highest,
        _ => b'1'..=b'6',
    };
    let may_repeat = rules.distinct != Some(true);
    (0..10_u32.pow(length.into()))
        .map(move |number| format!("{number:0width$}", width = length.into()))
        .filter(move |code| code.bytes().all(|digit| digits.contains(&digit)))
        .filter(move |code| may_repeat || code.chars().all(|digit| copies(code, digit) == 1))
}

fn score(guess: &str, secret: &str) -> (usize, usize) {
    let toros = guess.chars().zip(secret.chars()).filter(|(a, b)| a == b).count();
    let shared: usize = ('0'..='9').map(|d| copies(guess, d).min(copies(secret, d))).sum();
    (toros, shared - toros)
}

fn copies(code: &str, digit: char) -> usize {
    code.matches(digit).count()
}
