//! Telling a file's format from its bytes, and splitting it into cells.

mod anki;
mod archive;
mod json;
mod markup;
mod number;
mod ods;
mod separator;
mod text;
mod xlsx;

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytes;

use self::archive::Archive;
pub use self::separator::{Separator, first_run};
use super::grid::Grid;
use super::layout::has_named_columns;
use super::{Options, Unreadable};

/// How many sheets are searched for the list, unless one is asked for. Each is a pass over the file.
const SHEETS_TRIED: usize = 4;
/// How files that people take for lists begin, in lower case.
const OTHER_KINDS: [(&str, &str); 5] = [
    ("%pdf", "a PDF"),
    (r"{\rtf", "an RTF document"),
    ("<!doctype", "a web page"),
    ("<html", "a web page"),
    ("<?xml", "an XML document"),
];

pub fn split(bytes: &[u8], options: &Options) -> Result<Grid, Unreadable> {
    if bytes.starts_with(b"PK\x03\x04") {
        return workbook(Archive::open(bytes)?, options);
    }
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Unreadable::Unsupported { kind: "an old or password-protected Office file" });
    }
    let text = plain_lines(bytes)?;
    let start = text.trim_start().chars().take(16).collect::<String>().to_lowercase();
    if let Some(&(_, kind)) = OTHER_KINDS.iter().find(|(mark, _)| start.starts_with(mark)) {
        Err(Unreadable::NotAList { kind })
    } else if text.contains('\0') {
        Err(Unreadable::NotAList { kind: "binary, or UTF-16 without its byte-order mark" })
    } else if json::begins(&text) {
        json::split(&text)
    } else {
        text::split(&text, options.separator)
    }
}

fn workbook(mut archive: Archive, options: &Options) -> Result<Grid, Unreadable> {
    if archive.has("Index/Document.iwa") {
        Err(Unreadable::Unsupported { kind: "a Numbers or Pages document" })
    } else if archive.has("collection.anki2") {
        Err(Unreadable::Unsupported { kind: "an Anki package" })
    } else if archive.has("xl/workbook.bin") {
        Err(Unreadable::Unsupported { kind: "a binary Excel workbook (xlsb)" })
    } else if ods::has_password(&mut archive)? {
        Err(Unreadable::Unsupported { kind: "protected by a password" })
    } else if archive.has("content.xml") {
        best_sheet(ods::Book::open(archive)?, options)
    } else if xlsx::is_workbook(&archive) {
        best_sheet(xlsx::Book::open(archive, options.language.unwrap_or_default())?, options)
    } else {
        Err(Unreadable::NotAList { kind: "a document or an archive" })
    }
}

trait Workbook {
    fn sheet_names(&self) -> Vec<String>;
    fn sheet(&mut self, index: usize) -> Result<Grid, Unreadable>;
}

/// The sheet asked for, or the first that names its columns, or else the first with any cell.
fn best_sheet(mut book: impl Workbook, options: &Options) -> Result<Grid, Unreadable> {
    let names = book.sheet_names();
    let tried = match options.sheet {
        Some(index) => index..names.len().min(index.saturating_add(1)),
        None => 0..names.len().min(SHEETS_TRIED),
    };
    let mut best = Grid::default();
    for index in tried {
        let mut grid = match book.sheet(index) {
            // What is wrong with a later sheet need not spoil the list.
            Err(_) if best.rows().next().is_some() => break,
            grid => grid?,
        };
        grid.sheet = Some(index);
        if has_named_columns(&grid) {
            best = grid;
            break;
        } else if best.rows().next().is_none() {
            best = grid;
        }
    }
    best.sheets = if names.len() > 1 { names } else { Vec::new() };
    Ok(best)
}

/// Text as people save it: in the encoding of its byte-order mark, or else in the likeliest.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A few words are little to go by, so it is told to expect what a Spanish site would have.
    detector.guess(Some(b"es"), Utf8Detection::Allow).decode(bytes).0
}

/// The whole text, with `\n` at the end of each line. Lines are decoded one by one, because files
/// get joined, each with its own encoding.
fn plain_lines(file: &[u8]) -> Result<String, Unreadable> {
    // UTF-16 cannot be split at bytes, so it is made UTF-8 first.
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(file).read_to_end(&mut bytes).map_err(damaged)?;
    let mut text = String::with_capacity(bytes.len() + 1);
    for line in bytes.split(|&byte| byte == b'\n').map(decode) {
        for line in line.strip_suffix('\r').unwrap_or(&line).split('\r') {
            // DOS programs end a file with Ctrl-Z.
            text.push_str(line.trim_end_matches('\u{1a}'));
            text.push('\n');
        }
    }
    Ok(text)
}

/// What is copied from a chat or a program may come fenced, or with a comment.
fn is_note(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("// ")
}

fn damaged(fault: impl std::fmt::Display) -> Unreadable {
    Unreadable::Damaged { fault: super::entries::excerpt(&fault.to_string()) }
}
