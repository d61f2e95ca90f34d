//! The command line.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::{console, protocol, terminal};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play in this terminal, against a bot or on a server
    Play(terminal::Args),
    #[command(flatten)]
    Console(console::Command),
    /// Print the JSON Schema of the wire protocol
    Schema,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let outcome: anyhow::Result<()> = match Cli::parse().command {
        Command::Play(args) => terminal::run(args),
        Command::Console(command) => console::run(command),
        Command::Schema => writeln!(io::stdout(), "{}", protocol::schema()).map_err(Into::into),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Whoever read the output has had enough of it, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}
