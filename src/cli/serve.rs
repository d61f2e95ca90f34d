//! `adivina serve`: the server as a process, with its log, its signals and what it prints at the start.

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::time::Duration;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::runtime::{Builder, Runtime};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::{mdns, window};
use crate::server::{Config, LogFormat, Server, cores, lan};

/// Runs the server until it is told to stop.
pub fn run(config: Config) -> anyhow::Result<()> {
    window::allow_colours();
    start_logging(&config);
    let runtime = runtime()?;
    let outcome = runtime.block_on(async {
        let stop = stop_signal()?;
        let server = Server::bind(config).await?;
        let (config, address) = (server.config(), server.address());
        let _announcement = config.announce.then(|| mdns::announce(address)).transpose()?;
        // A server whose output nobody reads is still a server.
        let _ = greet(config, address).and_then(|()| window::explain());
        server.serve(stop).await;
        Ok(())
    });
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
}

fn runtime() -> io::Result<Runtime> {
    /// The sockets taken up at each look. Their moves are enough to share a commit, and few enough
    /// to be still in the processor's cache when it ends.
    const SOCKETS_A_TICK: usize = 64;
    /// Under load, the tasks that may run between two looks: more than those moves need.
    const TASKS_A_TICK: u32 = 1024;
    // On one core there is nobody to share work with, and the scheduler that can costs a tenth more.
    let mut builder =
        if cores() == 1 { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    builder.max_io_events_per_tick(SOCKETS_A_TICK).event_interval(TASKS_A_TICK).enable_all().build()
}

/// Only this crate may log: the libraries under it would print frames and statements.
fn start_logging(config: &Config) {
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    let lines = match config.log_format {
        LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().boxed(),
    };
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), config.log_level);
    tracing_subscriber::registry().with(lines).with(ours).init();
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    const SIGXFSZ: i32 = 25;
    // With a handler in place, a limit on file size fails the write instead of ending the process.
    drop(signal(SignalKind::from_raw(SIGXFSZ))?);
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let (mut interrupt, mut window_closed) = (ctrl_c()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = window_closed.recv() => {}
        }
    })
}

struct Greeting {
    ready: &'static str,
    other_devices: &'static str,
    container: &'static str,
    stop: &'static str,
}

/// This comes first, because programs read the server's address from the first line.
const ENGLISH: Greeting = Greeting {
    ready: "Adivina is ready. Open",
    other_devices: "On other devices, open",
    container: "In a container, give --public-url for invites to reach other devices.",
    stop: "To stop the server, press Ctrl+C.",
};
const SPANISH: Greeting = Greeting {
    ready: "Adivina está listo. Abre",
    other_devices: "En otros dispositivos, abre",
    container: "En un contenedor, indica --public-url para que las invitaciones sirvan en otros dispositivos.",
    stop: "Para detener el servidor, pulsa Ctrl+C.",
};

fn greet(config: &Config, address: SocketAddr) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let own = match address.ip().is_unspecified() {
        true => format!("http://localhost:{}/", address.port()),
        false => format!("http://{address}/"),
    };
    let shared = config.public_url.clone().or_else(|| lan::url(address));
    let is_hidden = shared.is_none() && address.ip().is_unspecified() && lan::is_in_a_container();
    for greeting in [ENGLISH, SPANISH] {
        writeln!(out, "{} {own}", greeting.ready)?;
        if let Some(shared) = &shared {
            writeln!(out, "{} {shared}", greeting.other_devices)?;
        } else if is_hidden {
            writeln!(out, "{}", greeting.container)?;
        }
        writeln!(out, "{}\n", greeting.stop)?;
    }
    if let (true, Some(Ok(code))) = (out.is_terminal(), shared.map(QrCode::new)) {
        // Black on white, whatever the terminal's own colours, so that any camera reads it.
        for line in code.render::<Dense1x2>().build().lines() {
            writeln!(out, "\x1b[30;107m{line}\x1b[0m")?;
        }
    }
    Ok(())
}
