//! Adivina's benchmark. `bench/README.md` has the commands and the method.

mod load;
mod options;
mod report;
mod scenario;
mod system;

use anyhow::{Result, bail, ensure};
use clap::{Parser, ValueEnum};
use tokio::signal::unix::{SignalKind, signal};
use tokio::task::LocalSet;

use options::Options;
use scenario::Scenario;
use system::machine::Machine;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    if options.serve_floor {
        return load::floor::serve().await;
    }
    let machine = Machine::claim()?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = signal(SignalKind::hangup())?;
    let tasks = LocalSet::new();
    // A signal drops the work, which ends its processes and removes its folders.
    tokio::select! {
        outcome = tasks.run_until(measure(&machine, &options)) => return outcome,
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
        _ = hangup.recv() => {}
    }
    bail!("interrupted")
}

/// A scenario that fails gets a row that says so, and does not cost the others their figures.
async fn measure(machine: &Machine, options: &Options) -> Result<()> {
    let scenarios = match options.scenarios.as_slice() {
        [] => Scenario::value_variants(),
        chosen => chosen,
    };
    let mut table = vec![report::HEADER.to_owned()];
    let mut failures = 0;
    for scenario in scenarios {
        eprintln!("{scenario:?}");
        fastrand::seed(1);
        let rows = match scenario.run(machine, options).await {
            Ok(rows) => rows.iter().map(ToString::to_string).collect(),
            Err(error) => {
                failures += 1;
                vec![format!("| {scenario:?} | {error:#} | | **failed** |")]
            }
        };
        rows.iter().for_each(|row| eprintln!("  {row}"));
        table.extend(rows);
    }
    println!("{}\n\n- Runs: {}\n{}", table.join("\n"), options.runs, machine.describe());
    ensure!(failures == 0, "{failures} of {} scenarios failed", scenarios.len());
    Ok(())
}
