//! Shares the machine out between server and generator, and describes it.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use nix::sched::{CpuSet, sched_getaffinity, sched_setaffinity};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::unistd::Pid;

use super::postgres;

/// The `bench` folder.
pub const HOME: &str = env!("CARGO_MANIFEST_DIR");
pub const BUN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/peers/node_modules/.bin/bun");
/// Descriptors that a process needs besides the connections being counted.
const SPARE_FILES: u64 = 200;

pub struct Machine {
    pub adivina: PathBuf,
    pub release_2: Option<PathBuf>,
    server_core: usize,
    cores: usize,
    open_files: u64,
}

impl Machine {
    /// Pins the generator to the last core, and raises the limit on open files, for children too.
    pub fn claim() -> Result<Self> {
        let adivina = program("ADIVINA_BIN")?.context("no ADIVINA_BIN: use bench/run")?;
        let release_2 = program("ADIVINA_RELEASE_2")?;
        let allowed = sched_getaffinity(Pid::this())?;
        let cores: Vec<_> =
            (0..CpuSet::count()).filter(|&core| allowed.is_set(core) == Ok(true)).collect();
        let &[server_core, .., generator_core] = cores.as_slice() else {
            bail!("the benchmark needs two cores");
        };
        let mut own = CpuSet::new();
        own.set(generator_core)?;
        sched_setaffinity(Pid::this(), &own)?;
        let (_, open_files) = getrlimit(Resource::RLIMIT_NOFILE)?;
        setrlimit(Resource::RLIMIT_NOFILE, open_files, open_files)?;
        Ok(Self { adivina, release_2, server_core, cores: cores.len(), open_files })
    }

    /// A command whose every thread and child runs on the server's core.
    pub fn pinned(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("taskset");
        command.arg("--cpu-list").arg(self.server_core.to_string()).arg(program);
        command
    }

    pub fn check_room_for(&self, connections: usize) -> Result<()> {
        ensure!(
            connections as u64 + SPARE_FILES <= self.open_files,
            "{connections} connections do not fit in the hard limit of {} open files (ulimit -Hn)",
            self.open_files
        );
        Ok(())
    }

    /// Hardware and versions, as a Markdown list. Whatever cannot be found out is left out.
    pub fn describe(&self) -> String {
        let memory = proc_field("/proc/meminfo", "MemTotal").ok().and_then(|text| kib(&text));
        let hardware = [
            proc_field("/proc/cpuinfo", "model name").ok(),
            Some(format!("{} cores", self.cores)),
            memory.map(|kib| format!("{:.0} GiB", kib / 1024.0 / 1024.0)),
            output("uname", "-srm"),
        ];
        let versions = [
            output(&self.adivina, "--version"),
            output("rustc", "--version"),
            output("node", "--version").map(|version| format!("Node {version}")),
            package("bun"),
            package("ws"),
            package("@colyseus/core"),
            postgres::programs().ok().and_then(|bin| output(bin.join("postgres"), "--version")),
        ];
        let list = |parts: &[Option<String>]| {
            parts.iter().flatten().map(String::as_str).collect::<Vec<_>>().join(", ")
        };
        format!("- Hardware: {}\n- Versions: {}", list(&hardware), list(&versions))
    }
}

/// The file that a variable names, if it is set.
fn program(variable: &str) -> Result<Option<PathBuf>> {
    let find = |path| fs::canonicalize(&path).with_context(|| format!("{variable} is {path:?}"));
    std::env::var_os(variable).map(find).transpose()
}

/// The value of the first `name: value` line in a file.
pub fn proc_field(path: &str, name: &str) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?;
    let mut fields = text.lines().filter_map(|line| line.split_once(':'));
    let field = fields.find(|(key, _)| key.trim() == name);
    Ok(field.with_context(|| format!("{path} has no {name}"))?.1.trim().to_owned())
}

pub fn kib(field: &str) -> Option<f64> {
    field.strip_suffix(" kB")?.parse().ok()
}

fn output(program: impl AsRef<OsStr>, flag: &str) -> Option<String> {
    let output = Command::new(program).arg(flag).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn package(name: &str) -> Option<String> {
    let path = Path::new(HOME).join("peers/node_modules").join(name).join("package.json");
    let manifest: serde_json::Value = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
    Some(format!("{name} {}", manifest["version"].as_str()?))
}
