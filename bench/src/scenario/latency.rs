//! The time from when a guess is due until both players hold its state, at a steady rate.

use std::time::Duration;

use anyhow::Result;

use super::{WARM_UP, warm_up};
use crate::load::crowd::Crowd;
use crate::options::Options;
use crate::report::{Row, Samples, figure};
use crate::system::machine::Machine;
use crate::system::server::{Server, Stack};

const TIME: Duration = Duration::from_secs(5);
/// Lets the server finish with the rooms that have just opened and closed.
const SETTLE: Duration = Duration::from_millis(500);

struct Entrant {
    stack: Stack,
    server: Server,
    p50: Samples,
    p99: Samples,
}

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let rate = options.rate;
    let mut entrants = Vec::new();
    for stack in options.servers(&[Stack::Adivina, Stack::Bun, Stack::Ws, Stack::Colyseus]) {
        let server = Server::start(machine, stack).await?;
        warm_up(&server, options.rooms, WARM_UP).await?;
        entrants.push(Entrant { stack, server, p50: Samples::default(), p99: Samples::default() });
    }

    for run in 1..=options.runs {
        for Entrant { stack, server, p50, p99 } in &mut entrants {
            let mut crowd = Crowd::gather(&server.target, options.rooms).await?;
            crowd.pace(rate, SETTLE).await?;
            let latencies = crowd.pace(rate, options.time_or(TIME)).await?;
            let millis = Samples::millis(&latencies);
            let [median, tail, worst] = [0.5, 0.99, 1.0].map(|share| millis.quantile(share));
            eprintln!("  run {run}, {stack}: p50 {median:.2}, p99 {tail:.2}, worst {worst:.2} ms");
            p50.push(median);
            p99.push(tail);
        }
    }

    let rows = entrants.iter().map(|Entrant { stack, p50, p99, .. }| {
        Row::new(format!("p99 of a move, at {rate} a second: {stack}"), p99, "ms")
            .note(format!("p50 {} ms", figure(p50.median())))
    });
    let p99 = |stack| entrants.iter().find(|each| each.stack == stack).map(|each| &each.p99);
    let ratio = p99(Stack::Adivina).zip(p99(Stack::Ws)).map(|(ours, theirs)| {
        Row::new("p99 of a move, Adivina to Node `ws`", &ours.over(theirs), "×").at_most(1.0)
    });
    Ok(rows.chain(ratio).collect())
}
