//! `adivina measure`: prints the tables of `docs/bots.md`. Everything but the times is seeded.

mod hangman;
mod toros_vacas;

use std::io::{self, Write};
use std::time::{Duration, Instant};

#[derive(clap::Subcommand)]
pub enum Subject {
    /// The total guesses of each one-step rule of toros y vacas
    Rules,
    /// The guesses that each level needs in toros y vacas
    Levels,
    /// The mean skill and luck of each level in toros y vacas
    Skill,
    /// The win rates, skill and luck of each level in hangman
    Hangman,
}

pub fn run(subject: Subject) -> anyhow::Result<()> {
    match subject {
        Subject::Rules => toros_vacas::rules(),
        Subject::Levels => toros_vacas::levels(),
        Subject::Skill => toros_vacas::skill(),
        Subject::Hangman => hangman::tables(),
    }
}

fn print_heading(columns: &[&str]) -> io::Result<()> {
    writeln!(io::stdout(), "| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()))
}

fn print_row(cells: &[String]) -> io::Result<()> {
    writeln!(io::stdout(), "| {} |", cells.join(" | "))
}

/// Remembers the longest of the calls that it has timed.
#[derive(Default)]
struct Slowest(Duration);

impl Slowest {
    fn time<T>(&mut self, call: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let value = call();
        self.0 = self.0.max(start.elapsed());
        value
    }

    fn cell(&self) -> String {
        format!("{:.1} ms", self.0.as_secs_f64() * 1e3)
    }
}
