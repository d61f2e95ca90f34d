//! `adivina judge`: the verdict on each pair of a secret and the letters proposed.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::text_file::{Piece, TextFile, quote};
use crate::game::Language;
use crate::game::hangman::{DEFAULT_MAX_MISSES, Guess, Secret, Verdict, WordBoard};
use crate::game::letter::Letter;

#[derive(clap::Args)]
pub struct Args {
    /// Secrets and letters, separated by white space, up to a lone `.` [default: standard input]
    file: Option<PathBuf>,
    /// The alphabet: in English, ñ counts as n
    #[arg(long, default_value = "es", value_parser = crate::cli::language())]
    lang: Language,
}

pub fn run(args: Args) -> Result<()> {
    let file = TextFile::open(args.file.as_deref())?;
    let out = BufWriter::new(io::stdout());
    let mut judge = Judge { file, joined: Vec::new(), language: args.lang, out };
    while let Some(secret) = judge.next_item()? {
        let verdict = judge.verdict_on(&secret)?;
        writeln!(judge.out, "{verdict}")?;
    }
    Ok(judge.out.flush()?)
}

struct Judge {
    file: TextFile,
    /// Items that were read as one, such as those around a no-break space: the next one last.
    joined: Vec<Piece>,
    language: Language,
    out: BufWriter<io::Stdout>,
}

impl Judge {
    /// The next item before the end. Verdicts go out in batches, but never wait for more input.
    fn next_item(&mut self) -> Result<Option<Piece>> {
        if !self.file.has_item_ready() {
            self.out.flush()?;
        }
        if self.joined.is_empty()
            && let Some(Piece { text, line }) = self.file.next_item()?
        {
            let items = text.split_whitespace().rev();
            self.joined.extend(items.map(|item| Piece { text: item.to_owned(), line }));
        }
        Ok(self.joined.pop().filter(|item| item.text != "."))
    }

    /// Reads the letters that follow `secret`, and plays them.
    fn verdict_on(&mut self, secret: &Piece) -> Result<Verdict> {
        let Piece { text, line } = secret;
        let secret = Secret::parse_any_length(text, self.language).map_err(|cause| {
            self.file.error(*line, format_args!("{} cannot be a secret: {cause}", quote(text)))
        })?;
        let Some(Piece { text, line }) = self.next_item()? else {
            let cause = format!("the secret {} has no letters after it", quote(text));
            return Err(self.file.error(*line, cause));
        };
        let letters = Letter::all_in(&text, self.language).map_err(|cause| {
            self.file.error(line, format_args!("{} cannot be guessed: {cause}", quote(&text)))
        })?;
        let mut board = WordBoard::new(secret, DEFAULT_MAX_MISSES);
        for letter in letters {
            board.play(Guess::Letter(letter));
        }
        Ok(board.verdict())
    }
}
