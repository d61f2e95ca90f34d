//! The scenarios, one a file. Each returns its rows of the table.

mod analysis;
mod busy_node;
mod challenge;
mod churn;
mod class;
mod cpu;
mod failover;
mod fairness;
mod history;
mod idle;
mod latency;
mod list;
mod lost_notices;
mod memory;
mod page;
mod party;
mod postgres;
mod quick_match;
mod scale;
mod school;
mod stored;

use std::time::Duration;

use anyhow::Result;

use crate::load::crowd::Crowd;
use crate::options::Options;
use crate::report::Row;
use crate::system::machine::Machine;
use crate::system::server::Server;

/// The default length of a closed-loop run.
const RACE_TIME: Duration = Duration::from_millis(2500);
/// Long enough for Node to compile its hot paths.
const WARM_UP: Duration = Duration::from_millis(1500);
const CONNECTIONS: usize = 8000;
/// How far a cost may grow with ten times the connections, or with a full database.
const MAX_GROWTH: f64 = 1.3;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Scenario {
    Cpu,
    Memory,
    Latency,
    Idle,
    Scale,
    Stored,
    History,
    Churn,
    Page,
    Party,
    Class,
    School,
    Challenge,
    List,
    Analysis,
    Fairness,
    Postgres,
    BusyNode,
    QuickMatch,
    Failover,
    LostNotices,
}

impl Scenario {
    pub async fn run(self, machine: &Machine, options: &Options) -> Result<Vec<Row>> {
        match self {
            Self::Cpu => cpu::run(machine, options).await,
            Self::Memory => memory::run(machine, options).await,
            Self::Latency => latency::run(machine, options).await,
            Self::Idle => idle::run(machine, options).await,
            Self::Scale => scale::run(machine, options).await,
            Self::Stored => stored::run(machine, options).await,
            Self::History => history::run(machine, options).await,
            Self::Churn => churn::run(machine, options).await,
            Self::Page => page::run(machine, options).await,
            Self::Party => party::run(machine, options).await,
            Self::Class => class::run(machine, options).await,
            Self::School => school::run(machine, options).await,
            Self::Challenge => challenge::run(machine, options).await,
            Self::List => list::run(machine, options).await,
            Self::Analysis => analysis::run(machine, options).await,
            Self::Fairness => fairness::run(machine, options).await,
            Self::Postgres => postgres::run(machine, options).await,
            Self::BusyNode => busy_node::run(machine, options).await,
            Self::QuickMatch => quick_match::run(machine, options).await,
            Self::Failover => failover::run(machine, options).await,
            Self::LostNotices => lost_notices::run(machine, options).await,
        }
    }
}

/// Plays flat out, unmeasured, and hands back the rooms.
async fn warm_up(server: &Server, rooms: usize, time: Duration) -> Result<Crowd> {
    let mut crowd = Crowd::gather(&server.target, rooms).await?;
    crowd.race(rooms, time, server.clock()).await?;
    Ok(crowd)
}
