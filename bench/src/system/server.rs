//! Starts the servers that are compared, each on a free loopback port and pinned to one core.

use std::ffi::OsStr;
use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use nix::sys::signal::Signal;
use tempfile::TempDir;

use super::machine::{BUN, HOME, Machine};
use super::process::Process;
use super::scratch;
use crate::load::{Dialect, Target};

pub const RELEASES: [Stack; 2] = [Stack::Adivina, Stack::Release2];
pub const UNLIMITED: &[&str] = &["--no-client-limits"];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Stack {
    Adivina,
    #[value(name = "release-2")]
    Release2,
    Ws,
    Bun,
    Colyseus,
    Floor,
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Adivina => "Adivina",
            Self::Release2 => "release 2",
            Self::Ws => "Node `ws`",
            Self::Bun => "Bun",
            Self::Colyseus => "Colyseus",
            Self::Floor => "the floor",
        })
    }
}

pub struct Server {
    pub process: Process,
    pub address: SocketAddr,
    pub target: Target,
    /// Comes after the process, so that it is removed once that has ended.
    data: Option<TempDir>,
}

impl Server {
    /// Starts a server with no rooms. Adivina gets a new SQLite file.
    pub async fn start(machine: &Machine, stack: Stack) -> Result<Self> {
        let peer = |runtime: &str, script| {
            let mut command = machine.pinned(runtime);
            command.arg(format!("{HOME}/peers/{script}.mjs")).env("NODE_ENV", "production");
            command
        };
        match stack {
            Stack::Adivina | Stack::Release2 => Self::on_new_file(machine, stack, UNLIMITED).await,
            Stack::Ws => Self::launch(&mut peer("node", "ws"), Dialect::Adivina).await,
            Stack::Bun => Self::launch(&mut peer(BUN, "bun"), Dialect::Adivina).await,
            Stack::Colyseus => Self::launch(&mut peer("node", "colyseus"), Dialect::Colyseus).await,
            Stack::Floor => {
                let mut command = machine.pinned(std::env::current_exe()?);
                Self::launch(command.arg("--serve-floor"), Dialect::Adivina).await
            }
        }
    }

    pub async fn adivina(machine: &Machine, database: impl AsRef<OsStr>) -> Result<Self> {
        Self::serve(machine, Stack::Adivina, UNLIMITED, database).await
    }

    /// Adivina on its default limits.
    pub async fn limited(machine: &Machine, database: impl AsRef<OsStr>) -> Result<Self> {
        Self::serve(machine, Stack::Adivina, &[], database).await
    }

    pub async fn on_new_file(machine: &Machine, release: Stack, flags: &[&str]) -> Result<Self> {
        let data = scratch()?;
        let mut server =
            Self::serve(machine, release, flags, data.path().join("adivina.db")).await?;
        server.data = Some(data);
        Ok(server)
    }

    /// Starts one of the [`RELEASES`].
    pub async fn serve(
        machine: &Machine,
        release: Stack,
        flags: &[&str],
        database: impl AsRef<OsStr>,
    ) -> Result<Self> {
        let missing = "name release 2's binary in ADIVINA_RELEASE_2, or leave it out of --servers";
        let mut command = machine.pinned(match release {
            Stack::Release2 => machine.release_2.as_ref().context(missing)?,
            _ => &machine.adivina,
        });
        command.args(["serve", "--listen", "127.0.0.1:0"]).args(flags);
        Self::launch(command.arg("--database").arg(database), Dialect::Adivina).await
    }

    /// Every server's first line ends with its URL.
    async fn launch(command: &mut Command, dialect: Dialect) -> Result<Self> {
        let mut process = Process::start(command, Signal::SIGTERM)?;
        let line = process.read_line().await.with_context(|| format!("starting {command:?}"))?;
        let port = line.trim_end_matches('/').rsplit_once(':').and_then(|end| end.1.parse().ok());
        let port = port.with_context(|| format!("no port in {line:?}"))?;
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        let target =
            Target { dialect, addresses: [address; 2], source: None, traffic: Default::default() };
        Ok(Self { process, address, target, data: None })
    }

    /// The one clock that a race against this server watches.
    pub fn clock(&self) -> impl Fn() -> Result<[Duration; 1]> {
        || Ok([self.process.cpu_time()?])
    }
}
