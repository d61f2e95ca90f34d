//! The command line.

mod backup;
mod console;
mod copy;
mod fetch;
mod health;
mod mdns;
mod rooms;
mod serve;
mod terminal;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use crate::game::Language;
use crate::{protocol, server};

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
    Health(health::Args),
    /// Save a copy of a SQLite database, even while its server runs
    Backup(backup::Args),
    /// Copy the rooms of a SQLite database into PostgreSQL
    Copy(copy::Args),
    /// Print the JSON Schema of the wire protocol
    Schema,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let Cli { command, serve } = Cli::parse();
    let outcome = match command {
        None => serve::run(serve),
        Some(Command::Serve(config)) => serve::run(*config),
        Some(Command::Play(args)) => terminal::run(*args),
        Some(Command::Console(command)) => console::run(command),
        Some(Command::Rooms(args)) => rooms::run(args),
        Some(Command::Health(args)) => health::run(args),
        Some(Command::Backup(args)) => backup::run(args),
        Some(Command::Copy(args)) => copy::run(args),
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

/// Reads a value of `--lang`.
fn language() -> impl TypedValueParser<Value = Language> {
    let known = PossibleValuesParser::new(["es", "en"]);
    known.map(|code| if code == "en" { Language::En } else { Language::Es })
}
