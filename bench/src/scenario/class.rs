//! CPU a move in a class whose pupils all guess at the same moment, on SQLite.

use anyhow::Result;

use crate::load::class::Class;
use crate::load::code::Code;
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::server::{RELEASES, Server};

const PUPILS: u8 = 30;
const GUESSES: usize = 10;

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let mut entrants = Vec::new();
    for release in options.servers(&RELEASES) {
        entrants.push((release, Server::start(machine, release).await?, Samples::default()));
    }
    for run in 1..=options.runs {
        for (release, server, cpu) in &mut entrants {
            let mut class = Class::gather(&server.target, PUPILS).await?;
            let before = server.process.cpu_time()?;
            for guess in Code::all().take(GUESSES) {
                class.guess_together(guess).await?;
                class.settle().await?;
            }
            let spent = server.process.cpu_time()? - before;
            let micros = spent.as_secs_f64() * 1e6 / (usize::from(PUPILS) * GUESSES) as f64;
            eprintln!("  run {run}, {release}: {micros:.1} µs a move");
            cpu.push(micros);
        }
    }
    let what = format!("CPU a move in a class of {PUPILS} that guesses together");
    Ok(Vec::from_iter(Row::to_release_2(&what, entrants.iter().map(|each| &each.2), "µs", 0.7)))
}
