//! CPU for one full party, in which every guesser guesses once a second.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;
use tokio::time::timeout_at;

use crate::load::class::Class;
use crate::load::code::Code;
use crate::load::seat::Seat;
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::server::{Server, Stack};

const GUESSERS: u8 = 100;
const SECOND: Duration = Duration::from_secs(1);

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let server = Server::start(machine, Stack::Adivina).await?;
    let guesses = options.time_or(5 * SECOND).as_secs().clamp(1, 60) as usize;
    let mut load = Samples::default();
    for run in 1..=options.runs {
        let mut class = Class::gather(&server.target, GUESSERS).await?;
        let (before, start) = (server.process.cpu_time()?, Instant::now());
        try_join_all(class.pupils.iter_mut().map(|seat| play(seat, guesses))).await?;
        let percent =
            100.0 * (server.process.cpu_time()? - before).div_duration_f64(start.elapsed());
        eprintln!("  run {run}: {percent:.1}% of a core");
        load.push(percent);
    }
    let what = format!("CPU with a party of {GUESSERS}, each guessing once a second");
    Ok(vec![Row::new(what, &load, "% of a core").at_most(20.0)])
}

async fn play(seat: &mut Seat, guesses: usize) -> Result<()> {
    let first = tokio::time::Instant::now() + SECOND.mul_f64(fastrand::f64());
    for (turn, guess) in (0..).zip(Code::all().take(guesses)) {
        // Until it is time to guess, a player reads the standings.
        timeout_at(first + SECOND * turn, seat.catch_up(u64::MAX)).await.unwrap_or(Ok(()))?;
        seat.guess(guess).await?;
    }
    Ok(())
}
