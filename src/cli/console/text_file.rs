//! Reads text as people save it, a line or an item at a time, in constant memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytes;

use crate::game::text;
use crate::words::lists::decode;

const MAX_PIECE_BYTES: usize = 1 << 20;
/// Enough of a line for its author to recognise it in an error.
const MAX_QUOTED_CHARACTERS: usize = 40;

/// A line or an item, trimmed and never empty.
pub struct Piece {
    pub text: String,
    /// Counted from 1.
    pub line: u64,
}

pub struct TextFile {
    name: String,
    bytes: BufReader<Box<dyn Read>>,
    line: u64,
    after_carriage_return: bool,
}

impl TextFile {
    /// Opens a file, or standard input for `None` or `-`.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        match path.filter(|&path| path != "-") {
            Some(path) => {
                let name = path.display().to_string();
                let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
                Self::new(name, file)
            }
            None => Self::new("standard input".to_owned(), io::stdin()),
        }
    }

    fn new(name: String, source: impl Read + 'static) -> Result<Self> {
        let mut source = BufReader::new(source);
        // UTF-16 cannot be split at bytes, so it is made UTF-8 first. One byte decides, so that
        // someone typing is not kept waiting for the rest of a mark.
        let start = source.fill_buf().with_context(|| format!("cannot read {name}"))?;
        let bytes: Box<dyn Read> = match start.first() {
            Some(0xFE | 0xFF) => Box::new(DecodeReaderBytes::new(source)),
            _ => Box::new(source),
        };
        Ok(Self { name, bytes: BufReader::new(bytes), line: 1, after_carriage_return: false })
    }

    /// The next line that is not blank.
    pub fn next_line(&mut self) -> Result<Option<Piece>> {
        self.next_piece("line", |byte| matches!(byte, b'\n' | b'\r'))
    }

    /// The next run of text up to ASCII white space.
    pub fn next_item(&mut self) -> Result<Option<Piece>> {
        self.next_piece("item", is_space)
    }

    /// Whether [`Self::next_item`] can answer without waiting for more input.
    pub fn has_item_ready(&self) -> bool {
        let unread = self.bytes.buffer().iter().copied();
        unread.skip_while(|&byte| is_space(byte)).any(is_space)
    }

    /// An error that names this file and one of its lines.
    pub fn error(&self, line: u64, cause: impl std::fmt::Display) -> anyhow::Error {
        anyhow!("{}, line {line}: {cause}", self.name)
    }

    fn next_piece(&mut self, kind: &str, ends: impl Fn(u8) -> bool) -> Result<Option<Piece>> {
        let mut bytes = Vec::new();
        loop {
            let line = self.line;
            let byte = self.next_byte()?;
            match byte {
                Some(0) => bail!(self.error(
                    line,
                    "this is not plain text, or is UTF-16 without its byte-order mark: \
                     save it as UTF-8 text"
                )),
                Some(byte) if !ends(byte) => bytes.push(byte),
                _ => match piece_text(&std::mem::take(&mut bytes)) {
                    Some(text) => return Ok(Some(Piece { text, line })),
                    None if byte.is_none() => return Ok(None),
                    None => {}
                },
            }
            if bytes.len() > MAX_PIECE_BYTES {
                bail!(self.error(line, format_args!("the {kind} is longer than 1 MiB")));
            }
        }
    }

    /// Reads a byte and counts lines, which end with LF, CRLF or CR.
    fn next_byte(&mut self) -> Result<Option<u8>> {
        let byte = self.bytes.by_ref().bytes().next().transpose();
        let byte = byte.with_context(|| format!("cannot read {}", self.name))?;
        if byte == Some(b'\r') || (byte == Some(b'\n') && !self.after_carriage_return) {
            self.line += 1;
        }
        self.after_carriage_return = byte == Some(b'\r');
        Ok(byte)
    }
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The text of a piece, unless it is blank.
fn piece_text(bytes: &[u8]) -> Option<String> {
    let text = decode(bytes);
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
    (!text.is_empty()).then(|| text.to_owned())
}

/// The start of a text, in backquotes and safe to print.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(MAX_QUOTED_CHARACTERS).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("`{}{more}`", text::printable(&start.replace('\t', " ")))
}
