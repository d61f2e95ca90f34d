//! A disposable PostgreSQL on loopback, in a temporary folder, whether or not the tests run as root.

use std::fs;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub const PASSWORD: &str = "correct-horse";

pub struct Postgres {
    pub port: u16,
    folder: TempDir,
}

impl Postgres {
    pub fn start() -> Self {
        let options = ["-U", "adivina", "-A", "md5", "--pwfile=password", "-E", "UTF8"];
        Self::made_by("initdb", &options)
    }

    /// A replica that streams from this database until it is promoted.
    pub fn standby(&self) -> Self {
        Self::made_by("pg_basebackup", &["-d", &self.url(), "-R", "--checkpoint=fast"])
    }

    fn made_by(program: &str, options: &[&str]) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let postgres = Self { port, folder: TempDir::new().unwrap() };
        postgres.write("password", PASSWORD);
        postgres.run(program, &[&["-D", "data", "--no-sync"], options].concat());
        postgres.configure(&format!(
            "port = {port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nfsync = off"
        ));
        postgres.resume();
        postgres
    }

    pub fn url(&self) -> String {
        format!("postgres://adivina:{PASSWORD}@127.0.0.1:{}/postgres", self.port)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Adds settings, which take effect at the next start.
    pub fn configure(&self, settings: &str) {
        let file = "data/postgresql.auto.conf";
        let old = fs::read_to_string(self.folder().join(file)).unwrap();
        self.write(file, &format!("{old}\n{settings}\n"));
    }

    /// Writes a file that only the database's user can read.
    pub fn write(&self, name: &str, contents: &str) {
        fs::write(self.folder().join(name), contents).unwrap();
        succeed(Command::new("chmod").arg("600").arg(self.folder().join(name)));
        if is_root() {
            succeed(Command::new("chown").args(["-R", "nobody"]).arg(self.folder()));
        }
    }

    /// Stops the database as a crash would.
    pub fn crash(&self) {
        self.run("pg_ctl", &["-D", "data", "-m", "immediate", "stop"]);
    }

    /// Stops the server and its nodes' sessions in their tracks. The system still accepts TCP.
    pub fn freeze(&self) -> Frozen {
        let sessions = self.sql(
            "SELECT string_agg(pid::text, ' ') FROM pg_stat_activity WHERE application_name = 'adivina'",
        );
        let server = fs::read_to_string(self.folder().join("data/postmaster.pid")).unwrap();
        let frozen = Frozen { pids: format!("{} {sessions}", server.lines().next().unwrap()) };
        frozen.signal("STOP");
        frozen
    }

    pub fn resume(&self) {
        self.run("pg_ctl", &["-D", "data", "-l", "log", "-w", "start"]);
    }

    pub fn sql(&self, statement: &str) -> String {
        self.run("psql", &["-XAt", "-d", &self.url(), "-c", statement])
    }

    /// SQL that makes the database again, without what only running nodes need.
    pub fn dump(&self) -> String {
        let dump = self.run("pg_dump", &["--no-owner", "--no-unlogged-table-data", &self.url()]);
        // Not every psql knows `\restrict`.
        let is_noise =
            |line: &str| line.is_empty() || line.starts_with("--") || line.contains("restrict ");
        dump.lines().filter(|line| !is_noise(line)).map(|line| format!("{line}\n")).collect()
    }

    fn run(&self, program: &str, arguments: &[&str]) -> String {
        succeed(self.command(program).args(arguments))
    }

    fn command(&self, program: &str) -> Command {
        // PostgreSQL refuses to run as root.
        let mut command = Command::new(if is_root() { "setpriv" } else { "env" });
        if is_root() {
            command.args(["--reuid=nobody", "--regid=nogroup", "--clear-groups"]);
        }
        command.arg(find(program)).current_dir(self.folder()).env("LC_ALL", "C");
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.command("pg_ctl").args(["-D", "data", "-m", "immediate", "stop"]).output();
    }
}

/// Processes that wake when this is dropped.
pub struct Frozen {
    pids: String,
}

impl Frozen {
    fn signal(&self, name: &str) {
        // A session may have ended since it was listed.
        let _ = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.pids)]).output();
    }
}

impl Drop for Frozen {
    fn drop(&mut self) {
        self.signal("CONT");
    }
}

/// Debian keeps these programs off the PATH.
fn find(program: &str) -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let folders = versions.map(|version| version.path().join("bin"));
    let newest = folders.filter(|folder| folder.join("initdb").exists()).max();
    newest.unwrap_or_default().join(program)
}

fn is_root() -> bool {
    succeed(Command::new("id").arg("-u")) == "0"
}

pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}
