//! What a move costs the nodes and PostgreSQL, as nodes are added, with rooms spread or kept.

use std::time::Duration;

use anyhow::Result;

use super::RACE_TIME;
use crate::load::Target;
use crate::load::crowd::Crowd;
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::postgres::Postgres;
use crate::system::server::Server;

/// Long enough for every node's poll to have seen the players arrive.
const SETTLING: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy)]
struct Layout {
    name: &'static str,
    nodes: usize,
    /// Whether a room's two players are on different nodes.
    is_spread: bool,
}

const LAYOUTS: [Layout; 5] = [
    Layout { name: "1 node", nodes: 1, is_spread: false },
    Layout { name: "2 nodes, rooms spread", nodes: 2, is_spread: true },
    Layout { name: "4 nodes, rooms spread", nodes: 4, is_spread: true },
    Layout { name: "2 nodes, rooms kept", nodes: 2, is_spread: false },
    Layout { name: "4 nodes, rooms kept", nodes: 4, is_spread: false },
];
const MAX_STATEMENTS: f64 = 0.4;

/// Its parts are in the order in which they must stop.
struct Cluster {
    layout: Layout,
    crowd: Crowd,
    nodes: Vec<Server>,
    postgres: Postgres,
    costs: Costs,
}

#[derive(Default)]
struct Costs {
    nodes: Samples,
    database: Samples,
    statements: Samples,
    speed: Samples,
}

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let mut clusters = Vec::new();
    for layout in LAYOUTS {
        clusters.push(Cluster::start(machine, layout, options.rooms).await?);
    }
    tokio::time::sleep(SETTLING).await;
    for run in 1..=options.runs {
        for cluster in &mut clusters {
            cluster.race(run, options).await?;
        }
    }
    let mut rows = Vec::new();
    for Cluster { layout: Layout { name, is_spread, .. }, costs, .. } in &clusters {
        rows.push(
            Row::new(format!("CPU a move, {name}: the nodes"), &costs.nodes, "µs")
                .note(format!("PostgreSQL {}", costs.database.show("µs")))
                .note(costs.speed.show("moves/s")),
        );
        let statements = Row::new(format!("Statements, {name}"), &costs.statements, "a move");
        rows.push(statements.at_most(is_spread.then_some(MAX_STATEMENTS)));
    }
    for Cluster { layout, costs, .. } in &clusters[1..] {
        let what = format!("PostgreSQL's CPU a move, {}, to 1 node", layout.name);
        rows.push(Row::ratio(what, &costs.database, &clusters[0].costs.database, "µs"));
    }
    Ok(rows)
}

impl Cluster {
    async fn start(machine: &Machine, layout: Layout, rooms: usize) -> Result<Self> {
        let postgres = Postgres::start(machine).await?;
        let mut nodes = Vec::new();
        for _ in 0..layout.nodes {
            nodes.push(Server::adivina(machine, &postgres.url).await?);
        }
        let guests_nodes = nodes.iter().cycle().skip(layout.is_spread.into());
        let targets = nodes.iter().zip(guests_nodes).map(|(host, guest)| Target {
            addresses: [host.address, guest.address],
            ..host.target.clone()
        });
        let crowd = Crowd::gather_over(&targets.collect::<Vec<_>>(), rooms).await?;
        Ok(Self { layout, crowd, nodes, postgres, costs: Costs::default() })
    }

    async fn race(&mut self, run: usize, options: &Options) -> Result<()> {
        let Self { layout, crowd, nodes, postgres, costs } = self;
        let clocks = || {
            let nodes = nodes.iter().map(|node| node.process.cpu_time()).sum::<Result<_>>()?;
            Ok([nodes, postgres.cpu_time()?])
        };
        let before = postgres.statements()?;
        let race = crowd.race(options.rooms, options.time_or(RACE_TIME), clocks).await?;
        let statements = (postgres.statements()? - before) / race.moves_with_ramp;
        eprintln!("  run {run}, {}: {race}, {statements:.3} statements", layout.name);
        costs.nodes.push(race.cpu[0]);
        costs.database.push(race.cpu[1]);
        costs.statements.push(statements);
        costs.speed.push(race.moves_a_second);
        Ok(())
    }
}
