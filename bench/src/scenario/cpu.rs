//! Server CPU a move, with every room playing as fast as the server answers.

use anyhow::Result;

use super::{RACE_TIME, WARM_UP, warm_up};
use crate::load::crowd::Crowd;
use crate::load::floor;
use crate::options::Options;
use crate::report::{Row, Samples, figure};
use crate::system::machine::Machine;
use crate::system::server::{Server, Stack};

const STACKS: [Stack; 6] =
    [Stack::Adivina, Stack::Release2, Stack::Bun, Stack::Ws, Stack::Colyseus, Stack::Floor];

struct Entrant {
    stack: Stack,
    server: Server,
    cpu: Samples,
    speed: Samples,
}

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let rooms = options.rooms;
    let mut entrants = Vec::new();
    let mut tape = None;
    for stack in options.servers(&STACKS) {
        let server = Server::start(machine, stack).await?;
        if stack == Stack::Floor {
            let model = Server::start(machine, Stack::Adivina).await?;
            tape = Some(floor::record(&model.target).await?);
        } else {
            warm_up(&server, rooms, WARM_UP).await?;
        }
        entrants.push(Entrant {
            stack,
            server,
            cpu: Samples::default(),
            speed: Samples::default(),
        });
    }

    for run in 1..=options.runs {
        for Entrant { stack, server, cpu, speed } in &mut entrants {
            let mut crowd = match (*stack, &tape) {
                (Stack::Floor, Some(tape)) => floor::gather(server.address, tape, rooms).await?,
                _ => Crowd::gather(&server.target, rooms).await?,
            };
            let race = crowd.race(rooms, options.time_or(RACE_TIME), server.clock()).await?;
            eprintln!("  run {run}, {stack}: {race}");
            cpu.push(race.cpu[0]);
            speed.push(race.moves_a_second);
        }
    }

    let mut rows: Vec<_> = entrants.iter().map(|entrant| entrant.row(rooms)).collect();
    if let [ours @ Entrant { stack: Stack::Adivina, .. }, others @ ..] = entrants.as_slice() {
        rows.extend(others.iter().map(|Entrant { stack, cpu, .. }| {
            let limit = (*stack == Stack::Release2).then_some(1.1);
            Row::new(format!("CPU a move, Adivina to {stack}"), &ours.cpu.over(cpu), "×")
                .at_most(limit)
        }));
    }
    Ok(rows)
}

impl Entrant {
    fn row(&self, rooms: usize) -> Row {
        let traffic = &self.server.target.traffic;
        let row =
            Row::new(format!("CPU a move, {rooms} busy rooms: {}", self.stack), &self.cpu, "µs")
                .note(format!("{} moves/s", figure(self.speed.median())));
        match traffic.state_bytes.get().checked_div(traffic.states.get()) {
            Some(bytes) => row.note(format!("{bytes} bytes a state")),
            None => row,
        }
    }
}
