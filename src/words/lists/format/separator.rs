//! Guessing what separates a secret from its hint.

use serde::{Deserialize, Serialize};

use crate::words::lists::headings::Headings;

/// The names of the columns are within this many lines of the top.
const HEADER_LINES: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Separator {
    Tab,
    Semicolon,
    Pipe,
    Comma,
    Colon,
    Equals,
    Dash,
    #[default]
    None,
}

use Separator::{Colon, Comma, Dash, Equals, Pipe, Semicolon, Tab};

/// These separate wherever they stand, even on one line of many.
const PLAIN: [Separator; 3] = [Tab, Semicolon, Pipe];
/// These are common in phrases, so they separate only if nearly every line has them.
const PUNCTUATION: [Separator; 3] = [Colon, Equals, Dash];

impl Separator {
    pub fn of(mark: &str) -> Option<Self> {
        [Tab, Semicolon, Pipe, Comma, Colon].into_iter().find(|s| s.marks().contains(&mark))
    }

    fn marks(self) -> &'static [&'static str] {
        match self {
            Tab => &["\t"],
            Semicolon => &[";"],
            Pipe => &["|"],
            Comma => &[","],
            Colon => &[":"],
            Equals => &["="],
            Dash => &[" - ", " – ", " — "],
            Self::None => &[],
        }
    }

    /// How it is written inside a hint, unless only programs write it.
    pub fn as_typed(self) -> Option<&'static str> {
        match self {
            Semicolon => Some("; "),
            Pipe => Some("| "),
            Comma => Some(", "),
            Colon => Some(": "),
            Equals => Some(" = "),
            Dash => Some(" - "),
            Tab | Self::None => None,
        }
    }

    /// What follows it, if the text starts with it.
    pub fn strip(self, text: &str) -> Option<&str> {
        self.marks().iter().find_map(|mark| text.strip_prefix(mark))
    }

    /// Whether it separates in a line that has had its quoted parts emptied. A comma does so only
    /// as a spreadsheet writes it: with a space after it, or inside a number, it is a phrase's.
    fn splits(self, bare: &str) -> bool {
        let is_digit = |c: char| c.is_ascii_digit();
        match self {
            Comma => bare.split_once(',').is_some_and(|(before, after)| {
                let in_number = before.ends_with(is_digit) && after.starts_with(is_digit);
                before == "\"" || !(in_number || after.starts_with(' '))
            }),
            _ => self.marks().iter().any(|mark| bare.trim_end_matches(':').contains(mark)),
        }
    }
}

/// How the lines of one text are split.
#[derive(Clone, Copy)]
pub enum Splitting {
    Always(Separator),
    /// Typed lists mix their separators: each line goes by this one if it has it, or by its own.
    Mostly(Separator),
}

impl Splitting {
    /// Goes by the first lines, trimmed and not blank.
    pub fn guess(lines: &[&str]) -> Self {
        if let Some(separator) = lines.iter().take(HEADER_LINES).find_map(|line| of_names(line)) {
            return Self::Always(separator);
        }
        let bare: Vec<String> = lines.iter().map(|line| outside_quotes(line)).collect();
        let count =
            |separator: Separator| bare.iter().filter(|line| separator.splits(line)).count();
        // Of equals, the last is taken.
        let commonest = [Dash, Equals, Colon, Comma, Pipe, Semicolon, Tab].into_iter();
        let commonest = commonest.map(|separator| (separator, count(separator)));
        let commonest = commonest.filter(|&(separator, count)| match lines.len() {
            all if !PUNCTUATION.contains(&separator) => 3 * count >= 2 * all,
            all @ ..4 => count == all,
            // A title has none.
            all => all - count <= (all / 10).max(1),
        });
        match (commonest.max_by_key(|&(_, count)| count), lines) {
            (Some((separator, _)), _) => Self::Mostly(separator),
            (None, [only]) if is_run_of_words(only) => Self::Always(Comma),
            (None, _) => Self::Mostly(Separator::None),
        }
    }

    pub fn usual(self) -> Separator {
        let (Self::Always(separator) | Self::Mostly(separator)) = self;
        separator
    }

    pub fn of_line(self, line: &str) -> Separator {
        let Self::Mostly(usual) = self else { return self.usual() };
        let emptied = line.contains('"').then(|| outside_quotes(line));
        let bare = emptied.as_deref().unwrap_or(line).trim();
        if usual.splits(bare) || (usual == Tab && line.starts_with('\t')) {
            return usual;
        }
        let mut marks = bare.matches(['\t', ';', '|']).filter_map(Separator::of);
        // A quoted cell may go on below, and have its separator there.
        let otherwise = if bare == "\"" { usual } else { Separator::None };
        marks.next().or(Comma.splits(bare).then_some(Comma)).unwrap_or(otherwise)
    }
}

/// What separates the names of the columns, if that is what the line holds.
pub fn of_names(line: &str) -> Option<Separator> {
    let names = |separator: &Separator| Headings::among(line.split(separator.marks()[0]));
    PLAIN.into_iter().chain([Comma]).find(|separator| names(separator).are_complete())
}

/// `enzima, mitosis, tejido`
fn is_run_of_words(line: &str) -> bool {
    let parts = line.split(", ").count();
    parts >= 3 && 2 * line.split(", ").filter(|part| !part.contains(' ')).count() > parts
}

/// The line with each quoted part made one `"`, even one that goes on below.
fn outside_quotes(line: &str) -> String {
    let is_open = line.matches('"').count() % 2 == 1;
    let mut outside = line.split('"').step_by(2).chain(is_open.then_some(""));
    let first = outside.next().unwrap_or_default().to_owned();
    outside.fold(first, |bare, part| bare + "\"" + part)
}
