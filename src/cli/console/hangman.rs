//! `adivina hangman`: hangman at one keyboard.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::text_file::TextFile;
use crate::game::hangman::{Effect, Guess, InvalidPhrase, Secret, Verdict, WordBoard};
use crate::game::letter::{ForeignLetter, glyphs};
use crate::game::{Language, text};
use crate::protocol::WordSet;
use crate::words::lists;

/// One for each part of the body.
const MAX_MISSES: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// The language of the messages and of the alphabet
    #[arg(long, default_value = "es", value_parser = crate::cli::language())]
    lang: Language,
    /// Let the computer choose the word
    #[arg(long)]
    random: bool,
    /// Add your own list to those that --random draws from: a word a line, then `; hint` if you like
    #[arg(long, value_name = "FILE", requires = "random")]
    words: Option<PathBuf>,
    /// Draw from the list in --words alone
    #[arg(long, requires = "words")]
    words_only: bool,
}

struct Wording {
    ask_word: &'static str,
    ask_letter: &'static str,
    hint: &'static str,
    loses: &'static str,
    parts: [&'static str; MAX_MISSES],
    repeat: &'static str,
    won: &'static str,
    lost: &'static str,
    word_was: &'static str,
    bad_word: &'static str,
    bad_guess: &'static str,
    no_word: &'static str,
    unfinished: &'static str,
    explain: fn(InvalidPhrase) -> String,
}

const SPANISH: Wording = Wording {
    ask_word: "Palabra secreta (no se verá): ",
    ask_letter: "Letra: ",
    hint: "Pista",
    loses: "Pierde",
    parts: [
        "pierna derecha",
        "pierna izquierda",
        "brazo derecho",
        "brazo izquierdo",
        "tronco",
        "cabeza",
    ],
    repeat: "Repetida: ya has probado",
    won: "¡Has ganado!",
    lost: "¡Has perdido!",
    word_was: "La palabra era",
    bad_word: "Esa palabra no vale",
    bad_guess: "Ese intento no vale",
    no_word: "la entrada se acabó antes de la palabra secreta",
    unfinished: "la entrada se acabó antes que la partida",
    explain: |cause| match cause {
        InvalidPhrase::NoLetter => "no tiene ninguna letra".to_owned(),
        InvalidPhrase::Underscore => "tiene `_`, que representa una letra oculta".to_owned(),
        InvalidPhrase::Control(c) => format!("tiene el carácter de control U+{:04X}", u32::from(c)),
        InvalidPhrase::Foreign(ForeignLetter(c)) => {
            format!("la letra `{c}` no está en el alfabeto")
        }
        InvalidPhrase::TooLong => "es un texto demasiado largo".to_owned(),
    },
};

const ENGLISH: Wording = Wording {
    ask_word: "Secret word (it will not show): ",
    ask_letter: "Letter: ",
    hint: "Hint",
    loses: "Loses",
    parts: ["right leg", "left leg", "right arm", "left arm", "torso", "head"],
    repeat: "A repeat: you have already tried",
    won: "You won!",
    lost: "You lost!",
    word_was: "The word was",
    bad_word: "That word will not do",
    bad_guess: "That guess will not do",
    no_word: "the input ended before the secret word",
    unfinished: "the input ended before the game did",
    explain: |cause| cause.to_string(),
};

pub fn run(args: Args) -> Result<()> {
    let language = args.lang;
    let wording = match language {
        Language::Es => &SPANISH,
        Language::En => &ENGLISH,
    };
    let mut keyboard =
        Keyboard { language, wording, on_terminal: io::stdin().is_terminal(), input: None };
    let secret = if args.random {
        let warn = |warning| drop(writeln!(io::stderr(), "warning: {warning}"));
        let words = lists::file::load(args.words.as_deref(), args.words_only, warn)?;
        let word = words.draw(language, WordSet::Children, |_| false, &mut rand::rng());
        let word = word.context("there is no word to draw")?;
        if let Some(hint) = word.hint {
            writeln!(io::stdout(), "{}: {hint}", wording.hint)?;
        }
        Secret::parse(&word.secret, language)?
    } else {
        keyboard.ask_secret()?
    };
    keyboard.play(&secret)
}

/// What the two players share.
struct Keyboard {
    language: Language,
    wording: &'static Wording,
    /// Prompts are for people: a pipe gets none, and no second try at the word.
    on_terminal: bool,
    /// Opened after the first prompt, because opening waits for the first byte.
    input: Option<TextFile>,
}

impl Keyboard {
    fn ask_secret(&mut self) -> Result<Secret> {
        let Wording { ask_word, no_word, bad_word, explain, .. } = self.wording;
        loop {
            let typed = if self.on_terminal {
                rpassword::prompt_password(ask_word).context(*no_word)?
            } else {
                self.next_line()?.context(*no_word)?
            };
            match Secret::parse(&typed, self.language) {
                Ok(secret) => return Ok(secret),
                Err(cause) if !self.on_terminal => bail!("{bad_word}: {}", explain(cause)),
                Err(cause) => writeln!(io::stderr(), "{bad_word}: {}", explain(cause))?,
            }
        }
    }

    fn play(&mut self, secret: &Secret) -> Result<()> {
        let wording = self.wording;
        let mut out = io::stdout();
        let mut board = WordBoard::new(secret.clone(), MAX_MISSES as u8);
        writeln!(out, "{}", spaced(&board))?;
        while board.verdict() == Verdict::Colgando {
            if self.on_terminal {
                write!(io::stderr(), "{}", wording.ask_letter)?;
            }
            let typed = self.next_line()?.context(wording.unfinished)?;
            let reply = match Guess::parse(&typed, self.language) {
                Ok(guess) => wording.reply(&mut board, guess),
                Err(cause) => format!("{}: {}", wording.bad_guess, (wording.explain)(cause)),
            };
            writeln!(out, "{}", text::printable(&reply))?;
        }
        let ending = if board.verdict() == Verdict::Salvado { wording.won } else { wording.lost };
        Ok(writeln!(out, "{ending}\n{} \"{}\"", wording.word_was, secret.as_str())?)
    }

    fn next_line(&mut self) -> Result<Option<String>> {
        let input = match &mut self.input {
            Some(input) => input,
            unopened => unopened.insert(TextFile::open(None)?),
        };
        Ok(input.next_line()?.map(|line| line.text))
    }
}

impl Wording {
    /// Plays a guess, and says what it did.
    fn reply(&self, board: &mut WordBoard, guess: Guess) -> String {
        let next_part = self.parts[usize::from(board.misses())];
        match board.play(guess.clone()) {
            Effect::Hit | Effect::TooLate => spaced(board),
            Effect::Miss => format!("{} \"{next_part}\"", self.loses),
            Effect::Repeat => format!("{} \"{guess}\"", self.repeat),
        }
    }
}

fn spaced(board: &WordBoard) -> String {
    glyphs(&board.mask()).collect::<Vec<_>>().join(" ")
}
