//! How long a crowd that asks for quick matches all at once takes to be paired, with the database
//! some way off.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;

use crate::load::seat::Seat;
use crate::load::wire::Request;
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::distance::Distance;
use crate::system::machine::Machine;
use crate::system::patiently;
use crate::system::postgres::Postgres;
use crate::system::server::Server;

const SEEKERS: usize = 500;
const ROUND_TRIP: Duration = Duration::from_millis(3);
/// The version of a room in which its second player sits down.
const PAIRED: u64 = 2;

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let postgres = Postgres::start(machine).await?;
    let distance = Distance::to(postgres.address, ROUND_TRIP)?;
    let mut rows = Vec::new();
    for (count, name) in [(1, "1 node"), (4, "4 nodes")] {
        let mut nodes = Vec::new();
        for _ in 0..count {
            nodes.push(Server::adivina(machine, Postgres::url_at(distance.address)).await?);
        }
        // All stay until the end, so that nobody's going is counted in the next run.
        let (mut times, mut seated) = (Samples::default(), Vec::new());
        for run in 1..=options.runs {
            let mut seats = Vec::new();
            for node in nodes.iter().cycle().take(SEEKERS) {
                seats.push(Seat::open(&node.target, 0, "/ws").await?);
            }
            let start = Instant::now();
            pair_all(&mut seats).await?;
            let seconds = start.elapsed().as_secs_f64();
            eprintln!("  run {run}, {name}: {seconds:.2} s");
            times.push(seconds);
            seated.push(seats);
        }
        let what =
            format!("Pairing {SEEKERS} quick matches, the database {ROUND_TRIP:?} away, {name}");
        rows.push(Row::new(what, &times, "s").at_most(5.0));
    }
    Ok(rows)
}

/// Each sends a token, as the page does, which costs the server a look for an earlier seat.
async fn pair_all(seats: &mut [Seat]) -> Result<()> {
    let seeking = seats.iter_mut().map(async |seat| {
        let token = format!("{:032x}", fastrand::u128(..));
        seat.send(Request::QuickMatch { game: "toros_vacas", token: &token }).await?;
        let joined = seat.reply().await?;
        seat.catch_up(PAIRED).await.map(|()| joined.room)
    });
    let mut rooms = HashMap::<String, usize>::new();
    for room in patiently("the quick matches", try_join_all(seeking)).await? {
        *rooms.entry(room).or_default() += 1;
    }
    ensure!(rooms.values().all(|&players| players == 2), "not all are in pairs: {rooms:?}");
    Ok(())
}
