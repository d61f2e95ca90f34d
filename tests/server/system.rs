//! Programs and namespaces of the system, for the tests that need more than a server.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use super::common::eventually;
use super::common::postgres::succeed;

pub fn is_root() -> bool {
    succeed(Command::new("id").arg("-u")) == "0"
}

/// Debian keeps some programs off an ordinary user's PATH.
pub fn program(name: &str) -> Command {
    let mut command = Command::new(name);
    command.env("PATH", format!("{}:/usr/sbin:/sbin", std::env::var("PATH").unwrap()));
    command
}

/// A bash script in new namespaces, which end with it and take its processes with them.
pub fn unshared(namespaces: &[&str], script: &str) -> Command {
    let mut command = program("unshare");
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("ADIVINA_")) {
        command.env_remove(name);
    }
    command.args((!is_root()).then_some("--map-root-user")).args(namespaces);
    command.args(["--pid", "--fork", "--kill-child", "bash", "-ec", script]);
    command.env("ADIVINA", env!("CARGO_BIN_EXE_adivina"));
    command
}

pub fn free_address() -> SocketAddr {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

/// A process that is killed when this is dropped.
pub struct Daemon(pub Child);

impl Daemon {
    pub fn listening(command: &mut Command, address: SocketAddr) -> Self {
        let mut daemon = Self(command.stdin(Stdio::null()).spawn().unwrap());
        eventually("the program listens", || {
            assert!(daemon.0.try_wait().unwrap().is_none(), "{command:?} has ended");
            TcpStream::connect(address).is_ok()
        });
        daemon
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
