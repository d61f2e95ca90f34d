//! `adivina strategy`: runs the exact search, and prints `data/strategy.txt`.

use std::io::{self, Write};
use std::time::Instant;

use crate::bot::toros_vacas::search::optimal_games;
use crate::game::code::{Code, Variant};

pub fn run() -> anyhow::Result<()> {
    let start = Instant::now();
    let report = |news: &str| {
        let _ = writeln!(io::stderr(), "[{:6.1} s] {news}", start.elapsed().as_secs_f64());
    };
    let games = optimal_games(Variant::STANDARD, &report);
    let mut out = io::stdout().lock();
    for game in &games {
        writeln!(out, "{}", game.iter().map(Code::to_string).collect::<Vec<_>>().join(" "))?;
    }
    let total: usize = games.iter().map(Vec::len).sum();
    report(&format!("{total} guesses find all {} secrets", games.len()));
    Ok(())
}
