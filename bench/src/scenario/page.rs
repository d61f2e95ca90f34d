//! The bytes that a browser receives on its first visit.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use nix::sys::signal::Signal;

use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::{HOME, Machine};
use crate::system::process::Process;
use crate::system::server::{Server, Stack};

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    install_playwright()?;
    let server = Server::start(machine, Stack::Adivina).await?;
    let mut kib = Samples::default();
    for run in 1..=options.runs {
        let mut command = Command::new("node");
        command.arg(format!("{HOME}/page.mjs")).arg(format!("http://{}/", server.address));
        let line = Process::start(&mut command, Signal::SIGTERM)?.read_line().await?;
        let bytes: f64 = line.parse().with_context(|| format!("page.mjs printed {line:?}"))?;
        eprintln!("  run {run}: {bytes} bytes");
        kib.push(bytes / 1024.0);
    }
    Ok(vec![Row::new("Browser client, first load", &kib, "KiB").at_most(100.0)])
}

/// It comes with the repository's own checks, which no other scenario needs.
fn install_playwright() -> Result<()> {
    let root = Path::new(HOME).join("..");
    if !root.join("node_modules/playwright-core").exists() {
        let npm =
            Command::new("npm").arg("ci").current_dir(root).stdout(std::io::stderr()).status();
        ensure!(npm.context("cannot run npm")?.success(), "`npm ci` failed");
    }
    Ok(())
}
