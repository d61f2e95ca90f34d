//! The cost of a move on PostgreSQL, with one node, and with two that share every room.

use anyhow::Result;

use super::RACE_TIME;
use crate::load::Target;
use crate::load::crowd::Crowd;
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::postgres::Postgres;
use crate::system::server::Server;

const CLUSTERS: [(usize, &str); 2] = [(1, "one node"), (2, "two nodes")];

#[derive(Default)]
struct Costs {
    nodes: Samples,
    database: Samples,
    speed: Samples,
}

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let postgres = Postgres::start(machine).await?;
    let mut results = <[Costs; 2]>::default();
    for run in 1..=options.runs {
        for ((count, name), costs) in CLUSTERS.into_iter().zip(&mut results) {
            let mut nodes = Vec::new();
            for _ in 0..count {
                nodes.push(Server::adivina(machine, &postgres.url).await?);
            }
            let addresses = [nodes[0].address, nodes[count - 1].address];
            let target = Target { addresses, ..nodes[0].target.clone() };
            let clocks = || {
                let nodes = nodes.iter().map(|node| node.process.cpu_time()).sum::<Result<_>>()?;
                Ok([nodes, postgres.cpu_time()?])
            };
            let mut crowd = Crowd::gather(&target, options.rooms).await?;
            let race = crowd.race(options.rooms, options.time_or(RACE_TIME), clocks).await?;
            eprintln!("  run {run}, {name}: {race}");
            costs.nodes.push(race.cpu[0]);
            costs.database.push(race.cpu[1]);
            costs.speed.push(race.moves_a_second);
        }
    }
    let rows = CLUSTERS.iter().zip(&results).map(|((_, name), costs)| {
        Row::new(format!("CPU a move on PostgreSQL, {name}: Adivina"), &costs.nodes, "µs")
            .note(format!("PostgreSQL {}", costs.database.show("µs")))
            .note(costs.speed.show("moves/s"))
    });
    Ok(rows.collect())
}
