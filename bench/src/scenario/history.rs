//! A resume and a page of history, in a room of 1,000 rounds and in one of 10, on both stores.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::load::http;
use crate::load::room::{Key, Room};
use crate::load::seat::Seat;
use crate::load::wire::Request;
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::patiently;
use crate::system::postgres::Postgres;
use crate::system::server::{Server, Stack};

const SHORT: u32 = 10;
const LONG: u32 = 1000;
const VISITS: usize = 40;
/// "About the same": the long room's snapshot may hold twice the short one's rounds.
const MAX_GROWTH: f64 = 2.0;
const MEASURES: [&str; 3] = ["Resume", "Newest page of history", "Oldest page of history"];

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let mut rows =
        measure(&Server::start(machine, Stack::Adivina).await?, "SQLite", options).await?;
    let postgres = Postgres::start(machine).await?;
    rows.extend(
        measure(&Server::adivina(machine, &postgres.url).await?, "PostgreSQL", options).await?,
    );
    Ok(rows)
}

async fn measure(server: &Server, store: &str, options: &Options) -> Result<Vec<Row>> {
    let mut rooms = Vec::new();
    for rounds in [SHORT, LONG] {
        let mut room = Room::open(&server.target).await?;
        room.play_short_rounds(rounds).await?;
        rooms.push((rounds, room.key, <[Samples; 3]>::default()));
    }
    for _ in 0..options.runs {
        for (rounds, key, medians) in &mut rooms {
            let mut visits = <[Samples; 3]>::default();
            for _ in 0..VISITS {
                patiently("an idle server", until_idle(server)).await?;
                let millis = patiently("a visit", visit(server, key, *rounds)).await?;
                visits.iter_mut().zip(millis).for_each(|(samples, millis)| samples.push(millis));
            }
            medians
                .iter_mut()
                .zip(visits)
                .for_each(|(medians, visits)| medians.push(visits.median()));
        }
    }
    let row = |(index, what)| {
        let what = format!("{what} on {store}, {LONG} rounds to {SHORT}");
        Row::ratio(what, &rooms[1].2[index], &rooms[0].2[index], "ms").at_most(MAX_GROWTH)
    };
    Ok(MEASURES.into_iter().enumerate().map(row).collect())
}

/// Waits until the last visit's room has left memory, so that the next has to load it.
async fn until_idle(server: &Server) -> Result<()> {
    while !http(server.address, "GET", "/metrics", "").await?.contains("adivina_live_rooms 0\n") {
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
    Ok(())
}

/// The milliseconds for each of [`MEASURES`].
async fn visit(server: &Server, Key { room, token }: &Key, rounds: u32) -> Result<[f64; 3]> {
    let mut seat = Seat::open(&server.target, 0, "/ws").await?;
    let mut start = Instant::now();
    let mut lap = || std::mem::replace(&mut start, Instant::now()).elapsed().as_secs_f64() * 1e3;
    seat.send(Request::Resume { room, token }).await?;
    let seq = seat.reply().await?.seq;
    seat.catch_up(seq).await?;
    let mut millis = [lap(), 0.0, 0.0];
    for (millis, newest) in millis[1..].iter_mut().zip([rounds, SHORT]) {
        seat.send(Request::History { before: newest + 1 }).await?;
        let page = seat.reply().await?.rounds;
        *millis = lap();
        let is_whole = page.len() >= SHORT as usize && page[0].round == newest;
        ensure!(is_whole, "the page that ends at round {newest} was {page:?}");
    }
    Ok(millis)
}
