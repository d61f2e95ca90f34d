//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use clap::builder::RangedU64ValueParser;

use crate::scenario::Scenario;
use crate::system::server::Stack;

/// Measures Adivina against its targets. Prints progress on stderr and a table on stdout.
#[derive(Parser)]
#[command(name = "bench/run", bin_name = "bench/run")]
pub struct Options {
    /// What to measure [default: everything]
    pub scenarios: Vec<Scenario>,
    /// The servers that a scenario compares [default: all that apply]
    #[arg(long, value_delimiter = ',')]
    servers: Vec<Stack>,
    /// Runs of each measurement
    #[arg(long, default_value_t = 5, value_parser = count(1))]
    pub runs: usize,
    /// Seconds a run [default: 2.5; latency 5; churn 600; idle takes whole heartbeats]
    #[arg(long, value_parser = seconds)]
    seconds: Option<Duration>,
    /// Busy rooms
    #[arg(long, default_value_t = 500, value_parser = count(1))]
    pub rooms: usize,
    /// Connections [default: 8000; scale 18000, against a tenth of that]
    #[arg(long, value_parser = count(20))]
    connections: Option<usize>,
    /// Moves a second in latency
    #[arg(long, default_value_t = 2000, value_parser = count(1))]
    pub rate: usize,
    /// Finished rounds in the full database of stored
    #[arg(long, default_value_t = 1_000_000, value_parser = count(1000))]
    pub rounds: usize,
    /// Keep that database in this folder, or reuse the one that is there
    #[arg(long, value_name = "FOLDER")]
    pub keep: Option<PathBuf>,
    #[arg(long, hide = true)]
    pub serve_floor: bool,
}

impl Options {
    /// Those of a scenario's servers that were asked for.
    pub fn servers(&self, offered: &[Stack]) -> Vec<Stack> {
        let wanted = |stack: &Stack| self.servers.is_empty() || self.servers.contains(stack);
        offered.iter().copied().filter(wanted).collect()
    }

    pub fn time_or(&self, default: Duration) -> Duration {
        self.seconds.unwrap_or(default)
    }

    /// An even number, since a room takes two.
    pub fn connections_or(&self, default: usize) -> usize {
        self.connections.unwrap_or(default).next_multiple_of(2)
    }
}

fn count(least: u64) -> RangedU64ValueParser<usize> {
    (least..=100_000_000).into()
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be a number from 0.1 to 86400")
}
