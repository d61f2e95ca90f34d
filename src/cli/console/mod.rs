//! The console programs, and the commands that rebuild and measure the bots.

mod deduce;
mod hangman;
mod judge;
mod measure;
mod strategy;
mod text_file;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Judge games of hangman: pairs of a secret and the letters proposed
    Judge(judge::Args),
    /// Play hangman at one keyboard, with no server
    Hangman(hangman::Args),
    /// Say whether some guesses and answers of toros y vacas determine the code
    Deduce(deduce::Args),
    /// Search for the optimal strategy of toros y vacas, and print it
    #[command(hide = true)]
    Strategy,
    /// Measure how well the bots play
    #[command(hide = true, subcommand)]
    Measure(measure::Subject),
}

pub fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Judge(args) => judge::run(args),
        Command::Hangman(args) => hangman::run(args),
        Command::Deduce(args) => deduce::run(args),
        Command::Strategy => strategy::run(),
        Command::Measure(subject) => measure::run(subject),
    }
}
