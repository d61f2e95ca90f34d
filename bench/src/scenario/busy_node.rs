//! How long players wait on PostgreSQL nodes that are busy with other rooms.

use std::time::Duration;

use anyhow::Result;
use tokio::time::sleep;

use crate::load::Target;
use crate::load::class::Class;
use crate::load::code::Code;
use crate::load::crowd::Crowd;
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::postgres::Postgres;
use crate::system::server::{RELEASES, Server, Stack, UNLIMITED};

const RATE: usize = 1300;
const TIME: Duration = Duration::from_secs(5);
const PUPILS: u8 = 30;
/// Between one guess of the class and the next.
const PAUSE: Duration = Duration::from_millis(700);
const GUESSES: usize = 3;

#[derive(Default)]
struct Figures {
    slowest: Samples,
    across: Samples,
    statements: Samples,
}

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let releases = options.servers(&RELEASES);
    let mut all: Vec<Figures> = releases.iter().map(|_| Figures::default()).collect();
    for run in 1..=options.runs {
        for (&release, figures) in releases.iter().zip(&mut all) {
            let slowest = class_on_one_node(machine, release, options).await?;
            let (across, statements) = rooms_over_two_nodes(machine, release, options).await?;
            eprintln!("  run {run}, {release}: {slowest:.1} ms, {across:.1} ms, {statements:.2}");
            figures.slowest.push(slowest);
            figures.across.push(across);
            figures.statements.push(statements);
        }
    }
    let row = |what: &str, figure: fn(&Figures) -> &Samples, unit, limit| {
        let what = format!("{what}, at {RATE} moves a second");
        Row::to_release_2(&what, all.iter().map(figure), unit, limit)
    };
    let slowest = format!("The slowest of {PUPILS} who guess together");
    let rows = [
        row(&slowest, |figures| &figures.slowest, "ms", Some(0.05)),
        row("A move seen on the other node", |figures| &figures.across, "ms", Some(0.3)),
        row("Statements, rooms spread", |figures| &figures.statements, "a move", None),
    ];
    Ok(rows.into_iter().flatten().collect())
}

/// Returns the median, over the class's guesses, of its slowest pupil's wait.
async fn class_on_one_node(machine: &Machine, release: Stack, options: &Options) -> Result<f64> {
    let postgres = Postgres::start(machine).await?;
    let node = Server::serve(machine, release, UNLIMITED, &postgres.url).await?;
    let mut class = Class::gather(&node.target, PUPILS).await?;
    let mut crowd = Crowd::gather(&node.target, options.rooms).await?;
    let lesson = async {
        let mut waits = Vec::new();
        for guess in Code::all().take(GUESSES) {
            sleep(PAUSE).await;
            waits.push(class.guess_together(guess).await?);
        }
        anyhow::Ok(Samples::millis(&waits).median())
    };
    // The lesson ends first, so the node is busy throughout.
    tokio::select! {
        slowest = lesson => slowest,
        ended = crowd.pace(RATE, 12 * TIME) => ended.and(Err(anyhow::anyhow!("the class is stuck"))),
    }
}

/// Returns the median time until both players have seen a move, and the statements a move.
async fn rooms_over_two_nodes(
    machine: &Machine,
    release: Stack,
    options: &Options,
) -> Result<(f64, f64)> {
    let postgres = Postgres::start(machine).await?;
    let host = Server::serve(machine, release, UNLIMITED, &postgres.url).await?;
    let guest = Server::serve(machine, release, UNLIMITED, &postgres.url).await?;
    let target = Target { addresses: [host.address, guest.address], ..host.target.clone() };
    let mut crowd = Crowd::gather(&target, options.rooms).await?;
    // Long enough for each node's poll to have seen the players arrive.
    crowd.pace(RATE, 2 * PAUSE).await?;
    let before = postgres.statements()?;
    let delays = crowd.pace(RATE, options.time_or(TIME)).await?;
    Ok((Samples::millis(&delays).median(), (postgres.statements()? - before) / delays.len() as f64))
}
