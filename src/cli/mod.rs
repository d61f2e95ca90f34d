//! The command line.

mod console;
mod rooms;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::{protocol, server, store, window};

#[derive(Parser)]
#[command(version, about, long_about = None, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: server::Config,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server (the default)
    Serve(Box<server::Config>),
    /// Play in this terminal, against a bot or on a server
    Play(Box<terminal::Args>),
    #[command(flatten)]
    Console(console::Command),
    /// List or delete the rooms of a running server
    Rooms(rooms::Args),
    /// Succeed if the server on this machine answers and can store moves
    Health(server::health::Args),
    /// Save a copy of a SQLite database, even while its server runs
    Backup(store::backup::Args),
    /// Copy the rooms of a SQLite database into PostgreSQL
    Copy(store::copy::Args),
    /// Print the JSON Schema of the wire protocol
    Schema,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let Cli { command, serve } = Cli::parse();
    let outcome = match command {
        None => server::run(serve),
        Some(Command::Serve(config)) => server::run(*config),
        Some(Command::Play(args)) => terminal::run(*args),
        Some(Command::Console(command)) => console::run(command),
        Some(Command::Rooms(args)) => rooms::run(args),
        Some(Command::Health(args)) => server::health::run(args),
        Some(Command::Backup(args)) => store::backup::run(args),
        Some(Command::Copy(args)) => store::copy::run(args),
        Some(Command::Schema) => {
            writeln!(io::stdout(), "{}", protocol::schema()).map_err(Into::into)
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            window::hold();
            ExitCode::FAILURE
        }
    }
}

/// Whoever read the output has had enough of it, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}
