//! Guessing what separates a secret from its hint.

use serde::{Deserialize, Serialize};

use crate::words::lists::names::NamedColumns;

/// The names of the columns are within this many lines of the top.
const HEADER_LINES: usize = 10;
/// A separator is looked for at each mark of the text, so a long one would be slow.
const MAX_RUN_BYTES: usize = 16;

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
    /// Any other run of marks that the lines share, such as `---` or `=>`.
    Other,
    #[default]
    None,
}

use Separator::{Colon, Comma, Dash, Equals, Other, Pipe, Semicolon, Tab};

/// These separate wherever they stand, even on one line of many.
const PLAIN: [Separator; 3] = [Tab, Semicolon, Pipe];
/// These are common in phrases, so they separate only if nearly every line has them.
const PUNCTUATION: [Separator; 4] = [Colon, Equals, Dash, Other];
/// A spreadsheet ends each line with these, one for each empty column.
pub const PADDING: [char; 2] = [';', ','];
/// What a run of marks is made of. Full stops, quotes and brackets belong to phrases.
const MARKS: &str = "\t;|:=-–—―/\\<>→⇒↔~#@$^";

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
            Other | Self::None => &[],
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
            Dash | Other => Some(" - "),
            Tab | Self::None => None,
        }
    }
}

/// How the lines of one text are split.
#[derive(Clone, Copy)]
pub struct Splitting<'a> {
    pub usual: Separator,
    /// Typed lists mix their separators, so a line that lacks the usual one may have its own.
    is_mixed: bool,
    /// What [`Separator::Other`] stands for.
    run: Option<&'a str>,
}

impl<'a> Splitting<'a> {
    /// Goes by the first lines, trimmed and not blank.
    pub fn new(lines: &[&'a str], chosen: Option<Separator>) -> Self {
        let mixed = Self { usual: Separator::None, is_mixed: true, run: commonest_run(lines) };
        if let Some(usual) = chosen.or_else(|| mixed.of_header(lines)) {
            return Self { usual, is_mixed: false, ..mixed };
        }
        let bare: Vec<String> = lines.iter().map(|line| outside_quotes(line)).collect();
        let count = |separator| bare.iter().filter(|line| mixed.parts(separator, line)).count();
        // Of equals, the last is taken.
        let commonest = [Dash, Equals, Colon, Other, Comma, Pipe, Semicolon, Tab].into_iter();
        let commonest = commonest.map(|separator| (separator, count(separator)));
        let commonest = commonest.filter(|&(separator, count)| match lines.len() {
            all if !PUNCTUATION.contains(&separator) => 3 * count >= 2 * all,
            all @ ..4 => count == all,
            // A title has none.
            all => all - count <= (all / 10).max(1),
        });
        match (commonest.max_by_key(|&(_, count)| count), lines) {
            (Some((usual, _)), _) => Self { usual, ..mixed },
            (None, [only]) if is_run_of_words(only) => {
                Self { usual: Comma, is_mixed: false, ..mixed }
            }
            (None, _) => mixed,
        }
    }

    /// The separator that parts the names of the columns before it parts any other line.
    fn of_header(self, lines: &[&str]) -> Option<Separator> {
        let mut top = lines.iter().take(HEADER_LINES).enumerate();
        let (at, separator) = top.find_map(|(at, line)| Some((at, of_names(line)?)))?;
        lines[..at].iter().all(|line| !self.parts(separator, line)).then_some(separator)
    }

    pub fn of_line(self, line: &str) -> Separator {
        if !self.is_mixed {
            return self.usual;
        }
        let emptied = line.contains('"').then(|| outside_quotes(line));
        let bare = emptied.as_deref().unwrap_or(line).trim();
        if self.splits(self.usual, bare) || (self.usual == Tab && line.starts_with('\t')) {
            return self.usual;
        }
        let mut marks = bare.matches(['\t', ';', '|']).filter_map(Separator::of);
        // A quoted cell may go on below, and have its separator there.
        let otherwise = if bare == "\"" { self.usual } else { Separator::None };
        marks.next().or(self.splits(Comma, bare).then_some(Comma)).unwrap_or(otherwise)
    }

    pub fn marks(&self, separator: Separator) -> &[&'a str] {
        if separator == Other { self.run.as_slice() } else { separator.marks() }
    }

    /// Whether it separates in a line that has had its quoted parts emptied. A comma does so only
    /// as a spreadsheet writes it: with a space after it, or inside a number, it is a phrase's.
    pub fn splits(self, separator: Separator, bare: &str) -> bool {
        let is_digit = |c: char| c.is_ascii_digit();
        match separator {
            Comma => bare.split_once(',').is_some_and(|(before, after)| {
                let in_number = before.ends_with(is_digit) && after.starts_with(is_digit);
                before == "\"" || !(in_number || after.starts_with(' '))
            }),
            _ => self.marks(separator).iter().any(|mark| bare.trim_end_matches(':').contains(mark)),
        }
    }

    /// Whether it splits a line, and not only pads its end.
    fn parts(self, separator: Separator, bare: &str) -> bool {
        self.splits(separator, bare.trim_end_matches(PADDING))
    }
}

/// What separates the names of the columns, if that is what the line holds.
pub fn of_names(line: &str) -> Option<Separator> {
    let names = |separator: &Separator| NamedColumns::among(line.split(separator.marks()[0]));
    PLAIN.into_iter().chain([Comma]).find(|separator| names(separator).are_complete())
}

/// The run that most lines have first, unless it is a separator with a name.
fn commonest_run<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let runs: Vec<&str> = lines
        .iter()
        .filter_map(|line| first_run(line))
        .filter(|run| run.len() <= MAX_RUN_BYTES)
        .collect();
    let run = runs.iter().max_by_key(|run| runs.iter().filter(|other| other == run).count())?;
    let has_name =
        [Tab, Semicolon, Pipe, Colon, Equals, Dash].iter().any(|s| s.marks().contains(run));
    // One sign in one line shows nothing.
    (!has_name && (lines.len() > 1 || run.trim().chars().count() > 1)).then_some(run)
}

/// The first marks between two parts of a text, or else a gap of several spaces.
pub fn first_run(text: &str) -> Option<&str> {
    let is_mark = |c: char| !c.is_ascii_alphanumeric() && MARKS.contains(c);
    let (first, last) = (text.find(char::is_alphabetic)?, text.rfind(char::is_alphanumeric)?);
    let mut end = first;
    while let Some(start) = text.get(end..last)?.find(is_mark).map(|at| end + at) {
        end = text.len() - text[start..].trim_start_matches(is_mark).len();
        let (before, run, after) = (&text[..start], &text[start..end], &text[end..]);
        let (lead, trail) =
            (usize::from(before.ends_with(' ')), usize::from(after.starts_with(' ')));
        match run {
            // These join words unless they have a space. `ni–o` is a damaged `niño`.
            "-" | "/" if lead + trail == 0 => {}
            "–" | "—" if lead + trail == 0 && before.len().min(after.len()) < 3 => {}
            "-" | "/" | "–" | "—" => return Some(&text[start - lead..end + trail]),
            _ => return Some(run),
        }
    }
    text[first..last].contains("  ").then_some("  ")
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
