//! Resident memory a connection, with its half of a room in mid-round.

use std::time::Duration;

use anyhow::Result;

use super::{CONNECTIONS, warm_up};
use crate::load::crowd::Crowd;
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::server::{Server, Stack};

const WARM_UP_ROOMS: usize = 20;
const WARM_UP_TIME: Duration = Duration::from_millis(500);

/// A server's size once a few rooms have paged in its code and caches.
pub struct Baseline {
    kib: f64,
    /// They stay open, or later rooms would get their memory for free.
    _rooms: Crowd,
}

impl Baseline {
    pub async fn of(server: &Server) -> Result<Self> {
        let rooms = warm_up(server, WARM_UP_ROOMS, WARM_UP_TIME).await?;
        Ok(Self { kib: server.process.resident_kib()?, _rooms: rooms })
    }

    pub fn kib_each(&self, server: &Server, connections: usize) -> Result<f64> {
        Ok((server.process.resident_kib()? - self.kib) / connections as f64)
    }
}

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let connections = options.connections_or(CONNECTIONS);
    machine.check_room_for(connections)?;
    let stacks =
        options.servers(&[Stack::Adivina, Stack::Release2, Stack::Bun, Stack::Ws, Stack::Colyseus]);
    let mut results: Vec<_> = stacks.into_iter().map(|stack| (stack, Samples::default())).collect();
    for run in 1..=options.runs {
        for (stack, samples) in &mut results {
            let server = Server::start(machine, *stack).await?;
            let baseline = Baseline::of(&server).await?;
            let mut crowd = Crowd::gather(&server.target, connections / 2).await?;
            crowd.wait(Duration::from_millis(200)).await?;
            let kib = baseline.kib_each(&server, connections)?;
            eprintln!("  run {run}, {stack}: {kib:.2} KiB a connection");
            samples.push(kib);
        }
    }
    let rows = results.iter().map(|(stack, samples)| {
        Row::new(format!("Memory a connection, at {connections}: {stack}"), samples, "KiB")
            .at_most((*stack == Stack::Adivina).then_some(6.5))
    });
    Ok(rows.collect())
}
