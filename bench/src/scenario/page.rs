//! From an invite link to a seat, on a slow phone, beside release 2.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use nix::sys::signal::Signal;

use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::{HOME, Machine};
use crate::system::process::Process;
use crate::system::server::{Server, Stack};

#[derive(Default)]
struct Visits {
    milliseconds: Samples,
    requests: Samples,
    kib: Samples,
}

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    install_playwright()?;
    let server = Server::start(machine, Stack::Adivina).await?;
    let old_server = Server::start(machine, Stack::Release2).await?;
    let (mut new, mut old) = (Visits::default(), Visits::default());
    for run in 1..=options.runs {
        eprintln!("  run {run}");
        new.add(&server).await?;
        old.add(&old_server).await?;
    }
    let beside = |old: &Samples, unit| format!("release 2: {}", old.show(unit));
    let time = "From an invite to a seat, over release 2";
    Ok(vec![
        Row::ratio(time, &new.milliseconds, &old.milliseconds, "ms").at_most(0.5),
        Row::new("Its requests", &new.requests, "requests")
            .note(beside(&old.requests, "requests"))
            .at_most(8.0),
        Row::new("Its bytes", &new.kib, "KiB").note(beside(&old.kib, "KiB")).at_most(90.0),
    ])
}

impl Visits {
    async fn add(&mut self, server: &Server) -> Result<()> {
        let mut command = Command::new("node");
        command.arg(format!("{HOME}/page.mjs")).arg(format!("http://{}/", server.address));
        let line = Process::start(&mut command, Signal::SIGTERM)?.read_line().await?;
        let figures: Vec<f64> = line.split(' ').map_while(|figure| figure.parse().ok()).collect();
        let [milliseconds, requests, bytes] = figures[..] else {
            bail!("page.mjs printed {line:?}")
        };
        self.milliseconds.push(milliseconds);
        self.requests.push(requests);
        self.kib.push(bytes / 1024.0);
        Ok(())
    }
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
