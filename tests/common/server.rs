//! The real binary, serving on loopback until it is dropped.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::{Client, PATIENCE};

/// A build that is not optimised takes about ten times as long over the same work.
const TEN_TIMES_THE_CPU: &str = "--cpu-per-address=300";

/// This build or `ADIVINA_BIN`, untouched by the `ADIVINA_` variables of whoever runs the tests.
pub fn adivina() -> Command {
    let binary = std::env::var_os("ADIVINA_BIN");
    let mut command = Command::new(binary.unwrap_or(env!("CARGO_BIN_EXE_adivina").into()));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("ADIVINA_")) {
        command.env_remove(name);
    }
    command
}

/// Polls for something that sends no event, such as a metric or a process's exit.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub struct Server {
    pub address: SocketAddr,
    child: Child,
    flags: Vec<String>,
    variables: Vec<(&'static str, String)>,
    folder: TempDir,
}

impl Server {
    /// Starts a server with a database file of its own, unless `flags` name another database.
    pub fn start(flags: &[&str]) -> Self {
        Self::start_in(TempDir::new().unwrap(), flags)
    }

    /// Starts a server on the `adivina.db` of a folder.
    pub fn start_in(folder: TempDir, flags: &[&str]) -> Self {
        Self::start_exactly(folder, &[flags, &[TEN_TIMES_THE_CPU]].concat(), Vec::new())
    }

    /// Starts a server with more in its environment.
    pub fn start_with(variables: Vec<(&'static str, String)>, flags: &[&str]) -> Self {
        let flags = [flags, &[TEN_TIMES_THE_CPU]].concat();
        Self::start_exactly(TempDir::new().unwrap(), &flags, variables)
    }

    /// Starts a server that gives an address no more CPU than it would in use.
    pub fn with_real_cpu_limit(flags: &[&str]) -> Self {
        Self::start_exactly(TempDir::new().unwrap(), flags, Vec::new())
    }

    fn start_exactly(
        folder: TempDir,
        flags: &[&str],
        variables: Vec<(&'static str, String)>,
    ) -> Self {
        let flags: Vec<String> = flags.iter().map(|flag| flag.to_string()).collect();
        let (child, address) =
            spawn(&folder, &flags, &variables, "127.0.0.1:0").expect("the server starts");
        Self { address, child, flags, variables, folder }
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    pub fn connect(&self) -> Client {
        Client::connect(self.address)
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("adivina.db")
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// All that the server has logged, over all its runs.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Sends a signal such as `TERM` or `STOP`.
    pub fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.pid());
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }

    pub fn wait(&mut self) -> ExitStatus {
        eventually("the server exits", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }

    /// SIGKILL.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// Kills the server, if it is running, and starts it again on the same port and database.
    pub fn restart(&mut self) {
        self.kill();
        // Another test's connection may hold the port for a moment.
        eventually("the server starts again", || {
            let started =
                spawn(&self.folder, &self.flags, &self.variables, &self.address.to_string());
            started.map(|(child, _)| self.child = child).is_some()
        });
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        let (head, body) = self.request(&format!("GET {path} HTTP/1.1\r\n"));
        (head[9..12].parse().unwrap(), String::from_utf8(body).unwrap())
    }

    /// Sends a request line and any headers, and returns the head, in lower case, and the body.
    pub fn request(&self, lines: &str) -> (String, Vec<u8>) {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
            .write_all(format!("{lines}Host: test\r\nConnection: close\r\n\r\n").as_bytes())
            .unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        let end = response.windows(4).position(|window| window == b"\r\n\r\n").unwrap();
        let body = response.split_off(end + 4);
        (String::from_utf8(response).unwrap().to_lowercase(), body)
    }

    pub fn metric(&self, name: &str) -> u64 {
        let (_, metrics) = self.get("/metrics");
        let value = metrics.lines().find_map(|line| line.strip_prefix(&format!("adivina_{name} ")));
        value.unwrap_or_else(|| panic!("no metric {name} in {metrics}")).parse().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("the server's log:\n{}", self.log());
        }
    }
}

fn spawn(
    folder: &TempDir,
    flags: &[String],
    variables: &[(&str, String)],
    listen: &str,
) -> Option<(Child, SocketAddr)> {
    let log = folder.path().join("log");
    let mut child = adivina()
        .args(["serve", "--listen", listen])
        .args(flags)
        .env("ADIVINA_DATABASE", folder.path().join("adivina.db"))
        .envs(variables.iter().cloned())
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(File::options().create(true).append(true).open(&log).unwrap())
        .spawn()
        .unwrap();
    let mut greeting = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
    let Some((_, url)) = greeting.split_once("http://") else {
        child.wait().unwrap();
        eprintln!("{}", fs::read_to_string(log).unwrap().lines().last().unwrap_or_default());
        return None;
    };
    Some((child, url.trim_end().trim_end_matches('/').parse().unwrap()))
}
