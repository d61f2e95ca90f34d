//! A bot that takes the free seat of a room and plays either game, in either role.
//!
//!     cargo run --example bot -- 'http://localhost:8080/?room=K7QM2X'

mod common;

use adivina::protocol::request::{Join, Leave, RandomWord, Rematch, Request, SetSecret};
use adivina::protocol::{Message, RequestType, State};
use adivina::remote::{Address, Client, Error, Event};
use adivina::scoring::Variant;
use anyhow::Context;
use common::insist;
use rand::seq::IndexedRandom;

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    play(&std::env::args().nth(1).context("usage: bot INVITE_LINK")?).await
}

/// Plays until the bot loses its seat or is left alone.
pub async fn play(link: &str) -> anyhow::Result<()> {
    let address: Address = link.parse()?;
    let room = address.room().context("the link names no room")?;
    let mut client = Client::connect(&address).await?;
    insist(&client, Join::new(room).name("Ferris")).await?;

    let mut version = 0;
    while let Some(event) = client.next().await {
        match event {
            Event::State(state) if state.players.len() == 1 => {
                insist(&client, Leave::new()).await?;
                break;
            }
            // An older state does not show the bot's last move yet.
            Event::State(state) if state.seq >= version => match act(&client, &state).await {
                Ok(Some(Message::Ok { seq, .. })) => version = seq,
                Ok(_) => {}
                // Each move names its turn or round, so one that comes too late is only refused.
                Err(error) => eprintln!("{error}"),
            },
            Event::Removed(_) | Event::ShutOut(_) => break,
            Event::Unreadable(cause) => anyhow::bail!("the server is too new: {cause}"),
            _ => {}
        }
    }
    Ok(())
}

/// Makes the move that the state calls for, if there is one, and gives its reply.
async fn act(client: &Client, state: &State) -> Result<Option<Message>, Error> {
    let can = |request| state.can.contains(&request);
    let has_asked = state.players.iter().any(|one| one.player == state.you.player && one.rematch);
    let request: Option<Request> = if can(RequestType::SetSecret) {
        secret(client, state).await?.map(|set| set.round(state.round).into())
    } else if can(RequestType::Guess) {
        common::guess(state).map(Request::from)
    } else if can(RequestType::Rematch) && !has_asked {
        Some(Rematch::new().round(state.round).into())
    } else {
        None
    };
    let Some(request) = request else { return Ok(None) };
    insist(client, request).await.map(Some)
}

async fn secret(client: &Client, state: &State) -> Result<Option<SetSecret>, Error> {
    if let Some(variant) = Variant::of(&state.rules) {
        return Ok(variant.codes().choose(&mut rand::rng()).map(SetSecret::new));
    }
    match insist(client, RandomWord::new()).await? {
        Message::Word { secret, .. } => Ok(Some(SetSecret::new(secret))),
        _ => Ok(None),
    }
}
