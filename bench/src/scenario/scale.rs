//! CPU a move and memory a connection with ten times the connections, under the same load.

use anyhow::Result;

use super::memory::Baseline;
use super::{MAX_GROWTH, RACE_TIME};
use crate::load::crowd::Crowd;
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::server::{Server, Stack};

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let many = options.connections_or(18_000);
    let few = (many / 10).next_multiple_of(2);
    machine.check_room_for(many)?;
    let in_flight = options.rooms.min(few / 2);
    let (mut cpu, mut memory) = <([Samples; 2], [Samples; 2])>::default();
    for run in 1..=options.runs {
        for (size, connections) in [few, many].into_iter().enumerate() {
            let server = Server::start(machine, Stack::Adivina).await?;
            let baseline = Baseline::of(&server).await?;
            let mut crowd = Crowd::gather(&server.target, connections / 2).await?;
            // Read before the race, in which the smaller crowd's rooms gain ten times the history.
            let kib = baseline.kib_each(&server, connections)?;
            let race = crowd.race(in_flight, options.time_or(RACE_TIME), server.clock()).await?;
            eprintln!("  run {run}, {connections} connections: {kib:.2} KiB each, {race}");
            cpu[size].push(race.cpu[0]);
            memory[size].push(kib);
        }
    }
    let row = |what, [small, large]: &[Samples; 2], unit| {
        Row::ratio(format!("{what}, {many} connections to {few}"), large, small, unit)
            .at_most(MAX_GROWTH)
    };
    Ok(vec![row("CPU a move", &cpu, "µs"), row("Memory a connection", &memory, "KiB")])
}
