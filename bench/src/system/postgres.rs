//! A disposable PostgreSQL on loopback, on the server's core. Its settings are the defaults, but
//! that it counts statements.

use std::fs;
use std::net::{SocketAddr, TcpListener};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use nix::sys::signal::Signal;
use nix::unistd::{Pid, SysconfVar, Uid, User, sysconf};
use tempfile::TempDir;

use super::machine::Machine;
use super::process::{Process, cpu_time};
use super::{patiently, scratch};

const VERSIONS: &str = "/usr/lib/postgresql";

pub struct Postgres {
    pub address: SocketAddr,
    pub url: String,
    postmaster: Process,
    _data: TempDir,
}

/// The folder of the newest PostgreSQL that Debian's packages have installed.
pub fn programs() -> Result<PathBuf> {
    let versions = fs::read_dir(VERSIONS).into_iter().flatten().flatten();
    let folders = versions.map(|version| version.path().join("bin"));
    let newest = folders.filter(|bin| bin.join("postgres").exists()).max();
    newest.with_context(|| format!("no PostgreSQL in {VERSIONS}: apt-get install postgresql"))
}

impl Postgres {
    pub async fn start(machine: &Machine) -> Result<Self> {
        let (bin, data) = (programs()?, scratch()?);
        let owner = owner(data.path())?;
        let command = |program| -> Command {
            let mut command = machine.pinned(bin.join(program));
            command.current_dir(data.path()).env("PGDATA", data.path().join("data"));
            if let Some(user) = &owner {
                command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
            }
            command
        };

        let flags = ["--username=bench", "--auth=trust", "--encoding=UTF8", "--locale=C", "-N"];
        let init = command("initdb").args(flags).output()?;
        ensure!(init.status.success(), "initdb: {}", String::from_utf8_lossy(&init.stderr));

        let socket = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let port = socket.port().to_string();
        let address = ["-h", "127.0.0.1", "-p", &port];
        let settings = ["-k", "", "-c", "shared_preload_libraries=pg_stat_statements"];
        let postmaster =
            Process::start(command("postgres").args(address).args(settings), Signal::SIGQUIT)?;
        patiently("PostgreSQL", async {
            while !command("pg_isready").args(address).output()?.status.success() {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
            Ok(())
        })
        .await?;
        let postgres = Self { address: socket, url: Self::url_at(socket), postmaster, _data: data };
        postgres.sql("CREATE EXTENSION pg_stat_statements")?;
        Ok(postgres)
    }

    pub fn url_at(address: SocketAddr) -> String {
        format!("postgres://bench@{address}/postgres")
    }

    /// How many statements have been run so far.
    pub fn statements(&self) -> Result<f64> {
        Ok(self.sql("SELECT sum(calls) FROM pg_stat_statements")?.trim().parse()?)
    }

    pub fn sql(&self, statement: &str) -> Result<String> {
        let mut psql = Command::new(programs()?.join("psql"));
        let output = psql.args(["-XAt", "-d", &self.url, "-c", statement]).output()?;
        ensure!(output.status.success(), "psql: {}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?)
    }

    /// The time of the postmaster, of its live children, and of those that it has reaped.
    pub fn cpu_time(&self) -> Result<Duration> {
        const PARENT: usize = 4;
        const REAPED_USER: usize = 16;
        const REAPED_SYSTEM: usize = 17;
        let postmaster = self.postmaster.pid();
        let pids = fs::read_dir("/proc")?.flatten();
        let live: Duration = pids
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok().map(Pid::from_raw))
            .filter(|&pid| stat(pid, PARENT) == Some(postmaster.as_raw() as u64))
            .filter_map(|pid| cpu_time(pid).ok())
            .sum();
        let reaped = stat(postmaster, REAPED_USER).zip(stat(postmaster, REAPED_SYSTEM));
        let (user, system) = reaped.context("PostgreSQL has exited")?;
        let ticks = sysconf(SysconfVar::CLK_TCK)?.context("no clock tick")?;
        let reaped = Duration::from_secs(user + system) / u32::try_from(ticks)?;
        Ok(self.postmaster.cpu_time()? + live + reaped)
    }
}

/// PostgreSQL refuses to run as root, so root hands the folder to `nobody`.
fn owner(folder: &Path) -> Result<Option<User>> {
    if !Uid::effective().is_root() {
        return Ok(None);
    }
    let user = User::from_name("nobody")?.context("there is no user `nobody`")?;
    std::os::unix::fs::chown(folder, Some(user.uid.as_raw()), Some(user.gid.as_raw()))?;
    Ok(Some(user))
}

/// A field of `/proc/PID/stat`, numbered as in proc(5). The second, the name, may hold spaces.
fn stat(pid: Pid, field: usize) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    text.rsplit_once(") ")?.1.split(' ').nth(field - 3)?.parse().ok()
}
