//! Recognising titles and the names of columns, in Spanish and English.

use unicode_normalization::UnicodeNormalization;

/// No name of a column is longer, which spares most cells a closer look.
const MAX_HEADING_BYTES: usize = 32;
const MAX_TITLE_BYTES: usize = 200;
/// Further right, a column is not looked at unless it is asked for.
pub const MAX_COLUMNS: usize = 64;

/// Without accents and in the singular. Of two in a row, the earlier here wins.
const SECRETS: Names = Names {
    sure: &["palabra", "word", "termino", "term", "vocablo", "vocabulario", "vocabulary"],
    likely: &[
        "secreto",
        "secret",
        "frase",
        "phrase",
        "respuesta",
        "answer",
        "solucion",
        "concepto",
        "front",
        "anverso",
        "nombre",
        "name",
        "espanol",
        "spanish",
    ],
};
const HINTS: Names = Names {
    sure: &["pista", "hint", "clue", "definicion", "definition", "significado", "meaning"],
    likely: &[
        "descripcion",
        "description",
        "pregunta",
        "question",
        "traduccion",
        "translation",
        "back",
        "reverso",
        "categoria",
        "category",
        "tema",
        "topic",
        "ingles",
        "english",
    ],
};
/// Begin a title when other words follow.
const TITLES: [&str; 6] =
    ["vocabulario", "vocabulary", "glosario", "glossary", "palabras", "words"];
/// Begin a title when a number follows.
const PARTS: [&str; 7] = ["tema", "unidad", "leccion", "semana", "unit", "lesson", "week"];

struct Names {
    /// These name a column whatever stands beside them.
    sure: &'static [&'static str],
    /// These are everyday words too, so they count only beside another name.
    likely: &'static [&'static str],
}

impl Names {
    fn rank(&self, word: &str) -> Option<usize> {
        let is_it = |name: &&str| matches!(word.strip_prefix(name), Some("" | "s" | "es"));
        self.sure.iter().chain(self.likely).position(is_it)
    }
}

/// The columns that a row names.
#[derive(Clone, Copy, Default)]
pub struct Headings {
    pub secret: Option<usize>,
    pub hint: Option<usize>,
    is_sure: bool,
}

impl Headings {
    pub fn among<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let firsts: Vec<_> = cells.take(MAX_COLUMNS).map(first_word_of_name).collect();
        let best = |names: &Names| {
            let ranked = firsts.iter().enumerate();
            ranked.filter_map(|(column, word)| Some((names.rank(word.as_ref()?)?, column))).min()
        };
        let (secret, hint) = (best(&SECRETS), best(&HINTS));
        Self {
            secret: secret.map(|(_, column)| column),
            hint: hint.map(|(_, column)| column),
            is_sure: secret.is_some_and(|(rank, _)| rank < SECRETS.sure.len())
                || hint.is_some_and(|(rank, _)| rank < HINTS.sure.len()),
        }
    }

    /// Both columns are named, which an entry hardly does by chance.
    pub fn are_complete(self) -> bool {
        self.secret.is_some() && self.hint.is_some()
    }

    /// Enough for a row among the entries, where a list is made of several.
    pub fn are_certain(self) -> bool {
        self.is_sure && self.are_complete()
    }

    /// Enough for the first row of a list.
    pub fn are_likely(self) -> bool {
        self.is_sure || self.are_complete()
    }
}

/// `palabra` for `Palabra` or `Palabra secreta`, and nothing for a longer phrase.
fn first_word_of_name(cell: &str) -> Option<String> {
    if cell.len() > MAX_HEADING_BYTES {
        return None;
    }
    let mut words = words(cell);
    words.next().filter(|_| words.nth(1).is_none())
}

pub fn is_title(text: &str) -> bool {
    let words: Vec<String> =
        if text.len() <= MAX_TITLE_BYTES { words(text).collect() } else { Vec::new() };
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match words[..] {
        _ if text.ends_with(':') => true,
        [first, _, ..] if TITLES.contains(&first) => true,
        [first, number, ..] if PARTS.contains(&first) => number.parse::<u32>().is_ok(),
        ["lista", "de", second, ..] | ["list", "of", second, ..] => TITLES.contains(&second),
        [.., "word" | "spelling", "list"] | [.., "spelling", "words"] | [_, .., "vocabulary"] => {
            true
        }
        _ => false,
    }
}

/// In lower case and without accents.
fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    let plain = |word: &str| {
        word.nfd().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
    };
    words.filter(|word| !word.is_empty()).map(plain)
}
