//! CPU while many players sit in their rooms and only answer heartbeats.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::CONNECTIONS;
use crate::load::crowd::Crowd;
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::server::{Server, Stack};

/// The server's default. A window of whole periods holds as many pings wherever it starts.
const HEARTBEAT: Duration = Duration::from_secs(20);

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let connections = options.connections_or(CONNECTIONS);
    machine.check_room_for(connections)?;
    let window = HEARTBEAT.mul_f64(options.time_or(HEARTBEAT).div_duration_f64(HEARTBEAT).ceil());
    let server = Server::start(machine, Stack::Adivina).await?;
    let mut crowd = Crowd::gather(&server.target, connections / 2).await?;
    let (mut load, mut pings) = (Samples::default(), Samples::default());
    for run in 1..=options.runs {
        let (before, start) = (server.process.cpu_time()?, Instant::now());
        crowd.wait(window).await?;
        let percent =
            100.0 * (server.process.cpu_time()? - before).div_duration_f64(start.elapsed());
        let heard = server.target.traffic.pings.take();
        eprintln!("  run {run}: {percent:.2}% of a core, {heard} pings in {window:?}");
        load.push(percent);
        pings.push(heard as f64);
    }
    ensure!(pings.median() > 0.0, "the server sent no heartbeats");
    let row = Row::new(format!("CPU with {connections} idle connections"), &load, "% of a core");
    Ok(vec![row.note(format!("{:.0} pings in {window:?}", pings.median())).at_most(2.0)])
}
