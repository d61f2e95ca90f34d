//! A child process: its CPU time, its memory, and its end, which comes whatever else goes wrong.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use nix::sys::signal::{Signal, kill};
use nix::time::{ClockId, clock_getcpuclockid};
use nix::unistd::Pid;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::ChildStdout;

use super::machine::{kib, proc_field};
use super::patiently;

/// How long a process has to stop in good order before it is killed.
const GRACE: Duration = Duration::from_secs(15);
const LOG_TAIL: u64 = 2000;

pub struct Process {
    child: Child,
    stop: Signal,
    stdout: BufReader<ChildStdout>,
    log: File,
}

impl Process {
    /// Starts a process, which gets the signal `stop` when this is dropped.
    pub fn start(command: &mut Command, stop: Signal) -> Result<Self> {
        let log = tempfile::tempfile()?;
        let (reader, writer) = std::io::pipe()?;
        let reader = std::process::ChildStdout::from(std::os::fd::OwnedFd::from(reader));
        let stdout = BufReader::new(ChildStdout::from_std(reader)?);
        // In a group of its own, it does not see Ctrl-C, and is stopped in order by its owner.
        command.stdin(Stdio::null()).stdout(writer).stderr(log.try_clone()?).process_group(0);
        let child = command.spawn().with_context(|| format!("cannot run {command:?}"));
        // The command holds the pipe's other end, which would hide the child's exit.
        command.stdout(Stdio::null());
        Ok(Self { child: child?, stop, stdout, log })
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id().cast_signed())
    }

    pub async fn read_line(&mut self) -> Result<String> {
        let line = async { (&mut self.stdout).lines().next_line().await?.context("it exited") };
        patiently("a process to print a line", line).await
    }

    /// Ends the process as a crash would.
    pub fn kill(&mut self) -> Result<()> {
        self.stop = Signal::SIGKILL;
        Ok(kill(self.pid(), self.stop)?)
    }

    pub fn cpu_time(&self) -> Result<Duration> {
        cpu_time(self.pid())
    }

    pub fn resident_kib(&self) -> Result<f64> {
        self.status_kib("VmRSS")
    }

    /// The most that has ever been resident.
    pub fn peak_kib(&self) -> Result<f64> {
        self.status_kib("VmHWM")
    }

    fn status_kib(&self, name: &str) -> Result<f64> {
        let field = proc_field(&format!("/proc/{}/status", self.pid()), name)?;
        kib(&field).with_context(|| format!("unreadable {name}"))
    }

    fn log_tail(&mut self) -> Result<String> {
        let start = self.log.metadata()?.len().saturating_sub(LOG_TAIL);
        self.log.seek(SeekFrom::Start(start))?;
        let mut tail = Vec::new();
        self.log.read_to_end(&mut tail)?;
        Ok(String::from_utf8_lossy(&tail).into_owned())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Until it is reaped, the id cannot pass to another process.
        let _ = kill(self.pid(), self.stop);
        let deadline = Instant::now() + GRACE;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(2));
        }
        let _ = self.child.kill();
        if let Ok(status) = self.child.wait()
            && !status.success()
            && status.signal() != Some(self.stop as i32)
        {
            let log = self.log_tail().unwrap_or_default();
            eprintln!("process {} ended with {status}:\n{log}", self.pid());
        }
    }
}

/// User and system time of all threads, those that have exited included, in nanoseconds.
pub fn cpu_time(pid: Pid) -> Result<Duration> {
    Ok(clock_getcpuclockid(pid)?.now()?.into())
}

pub fn own_cpu_time() -> Result<Duration> {
    Ok(ClockId::CLOCK_PROCESS_CPUTIME_ID.now()?.into())
}
