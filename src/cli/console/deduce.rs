//! `adivina deduce`: the codes that fit a list of guesses and answers.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};

use super::text_file::{Piece, TextFile, quote};
use crate::bot::toros_vacas::suggest;
use crate::game::code::{Code, Digits, Score, Variant};
use crate::game::toros_vacas::Clue;

const CODES_A_LINE: usize = 12;
/// What a spreadsheet's first row may call the column of guesses.
const HEADINGS: [&str; 6] = ["guess", "code", "intento", "jugada", "código", "combinación"];
/// And those of the counts.
const TOROS: [&str; 3] = ["toros", "bulls", "t"];
const VACAS: [&str; 3] = ["vacas", "cows", "v"];

#[derive(clap::Args)]
pub struct Args {
    /// An optional count, then a guess and its answer a line: toros and vacas, as in `4422 1 1`, or
    /// a 1 per toro, a 0 per vaca and - to fill, as in `4422 10--` [default: standard input]
    file: Option<PathBuf>,
    /// Print {"determined": BOOL, "candidates": ["NNNN", ...]}
    #[arg(long)]
    json: bool,
    /// How many digits a code has
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(3..=5))]
    length: u8,
    /// The digits allowed: 1-N, or 0-9
    #[arg(long, default_value = "1-6")]
    digits: Digits,
    /// No digit repeats in a code
    #[arg(long)]
    distinct: bool,
}

pub fn run(args: Args) -> Result<()> {
    let variant = Variant::new(args.length, args.digits, args.distinct)?;
    let (clues, fitting) = read(TextFile::open(args.file.as_deref())?, variant)?;
    let codes: Vec<String> = fitting.iter().map(Code::to_string).collect();
    let mut out = BufWriter::new(io::stdout());
    if args.json {
        let (determined, codes) = (codes.len() == 1, codes.join("\", \""));
        writeln!(out, r#"{{"determined": {determined}, "candidates": ["{codes}"]}}"#)?;
    } else if let [code] = &codes[..] {
        writeln!(out, "The code is determined: {code}")?;
    } else {
        writeln!(out, "The code is not determined. {} codes fit:", codes.len())?;
        for line in codes.chunks(CODES_A_LINE) {
            writeln!(out, "{}", line.join(" "))?;
        }
        if let Some(guess) = suggest(variant, &clues, &fitting) {
            writeln!(out, "Suggested next guess: {guess}")?;
        }
    }
    Ok(out.flush()?)
}

/// The clues that ruled something out, and the codes that fit them: always at least one.
fn read(mut file: TextFile, variant: Variant) -> Result<(Vec<Clue>, Vec<Code>)> {
    let mut clues = Vec::new();
    let mut fitting = variant.codes().to_vec();
    let mut announced = None;
    let mut lines = 0;
    let mut order = None;
    while let Some(Piece { text, line }) = file.next_line()? {
        let mut cells = cells(&text);
        let count = match cells[..] {
            [] | ["sep="] => continue,
            _ if text.starts_with("# ") => continue,
            _ if lines == 0 && counted_columns(&cells).is_some() => {
                order = counted_columns(&cells);
                continue;
            }
            [first, ..] if lines == 0 && HEADINGS.contains(&&*first.to_lowercase()) => continue,
            [only] if lines == 0 && announced.is_none() => only.parse::<u64>().ok(),
            _ => None,
        };
        if let Some(count) = count {
            announced = Some((count, line));
            continue;
        }
        if let (Some(order), Some(&first)) = (order, cells.first_chunk::<3>()) {
            cells = order.map(|column| first[column]).to_vec();
        }
        let clue = clue(&cells, variant).map_err(|cause| file.error(line, cause))?;
        lines += 1;
        let before = fitting.len();
        fitting.retain(|&code| clue.allows(code));
        if fitting.is_empty() {
            bail!(file.error(line, "no code fits this answer and those before it"));
        }
        if fitting.len() < before {
            clues.push(clue);
        }
    }
    match announced {
        Some((count, line)) if count != lines => {
            let follow = if lines == 1 { "guess follows" } else { "guesses follow" };
            Err(file.error(line, format_args!("the count is {count}, but {lines} {follow} it")))
        }
        _ => Ok((clues, fitting)),
    }
}

fn cells(line: &str) -> Vec<&str> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\'');
    line.split(is_separator).filter(|cell| !cell.is_empty()).collect()
}

/// Where the guess, the toros and the vacas are, if the first three cells are their headings.
fn counted_columns(cells: &[&str]) -> Option<[usize; 3]> {
    let find = |names: &[&str]| {
        cells.iter().take(3).position(|cell| names.contains(&&*cell.to_lowercase()))
    };
    Some([find(&HEADINGS)?, find(&TOROS)?, find(&VACAS)?])
}

fn clue(cells: &[&str], variant: Variant) -> Result<Clue> {
    let (guess, score) = match *cells {
        [guess, answer] => (guess, marks(answer, variant.length())),
        [guess, toros, vacas] => (guess, counts(toros, vacas, variant.length())),
        _ => bail!(
            "expected a guess and its answer, such as `4422 1 1` or `4422 10--`, but found {}",
            quote(&cells.join(" "))
        ),
    };
    let guess = variant
        .parse(guess)
        .map_err(|cause| anyhow!("{} is not a guess: {cause}", quote(guess)))?;
    Ok(Clue { guess, score: score? })
}

fn counts(toros: &str, vacas: &str, length: u8) -> Result<Score> {
    match (toros.parse::<u8>(), vacas.parse()) {
        (Ok(toros), Ok(vacas)) if toros.saturating_add(vacas) <= length => {
            Ok(Score { toros, vacas })
        }
        _ => bail!(
            "{} is not an answer: it must be the number of toros and then of vacas, {length} at most \
             between them",
            quote(&format!("{toros} {vacas}"))
        ),
    }
}

fn marks(answer: &str, length: u8) -> Result<Score> {
    let after_toros = answer.trim_start_matches('1');
    let filling = after_toros.trim_start_matches('0');
    ensure!(
        answer.len() == usize::from(length) && filling.bytes().all(|mark| mark == b'-'),
        "{} is not an answer: it must be {length} marks, a `1` per toro, then a `0` per vaca, \
         then `-` to fill; or two numbers, the toros and the vacas",
        quote(answer)
    );
    let (toros, vacas) = (answer.len() - after_toros.len(), after_toros.len() - filling.len());
    Ok(Score { toros: toros as u8, vacas: vacas as u8 })
}
