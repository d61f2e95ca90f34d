//! The words that name a column or begin a title.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::game::Language;

/// No name of a column is longer, which spares most cells a closer look.
const MAX_NAME_BYTES: usize = 32;
const MAX_TITLE_BYTES: usize = 200;
/// Further right, a column is not looked at unless it is asked for.
pub const MAX_COLUMNS: usize = 64;

/// Without accents and in the singular. Of two in a row, the earlier here wins.
const SECRETS: NamesOfColumn = NamesOfColumn {
    sure: "palabra word termino term vocablo vocabulario vocabulary",
    likely: "secreto secret frase phrase respuesta answer solucion concepto front anverso nombre \
             name palavra wort mot parola paraula espanol spanish",
};
const HINTS: NamesOfColumn = NamesOfColumn {
    sure: "pista hint clue definicion definition significado meaning",
    likely: "descripcion description pregunta question traduccion translation back reverso dica \
             traducao hinweis bedeutung indice traduction indizio ingles english categoria \
             category tema topic",
};
/// Names that say nothing of which column is which.
const OTHERS: &str = "id numero number tipo type pos nivel level dificultad difficulty ejemplo \
    example nota note tag singular plural";
/// The game's own two come first.
const LANGUAGES: [&str; 6] = [
    "es espanol spanish spanisch espagnol espanhol",
    "en ingles english englisch anglais",
    "de aleman german deutsch",
    "fr frances french francais",
    "it italiano italian",
    "pt portugues portuguese",
];
/// Begin a title when other words follow.
const TITLES: [&str; 6] =
    ["vocabulario", "vocabulary", "glosario", "glossary", "palabras", "words"];
/// Begin a title when a number follows.
const PARTS: [&str; 7] = ["tema", "unidad", "leccion", "semana", "unit", "lesson", "week"];

struct NamesOfColumn {
    /// These name a column whatever stands beside them.
    sure: &'static str,
    /// These are everyday words too, so they count only beside another name.
    likely: &'static str,
}

impl NamesOfColumn {
    /// Lower is better, and whether the name is a sure one. `Palabra secreta` goes by its first word.
    fn rank(&self, name: &str) -> Option<(usize, bool)> {
        let word = name.split(' ').next()?;
        let sure = position(self.sure, word).map(|rank| (rank, true));
        sure.or_else(|| Some((self.sure.len() + position(self.likely, word)?, false)))
    }
}

fn position(names: &str, word: &str) -> Option<usize> {
    names
        .split_ascii_whitespace()
        .position(|name| matches!(word.strip_prefix(name), Some("" | "s" | "es")))
}

fn is_one_of(names: &str, word: &str) -> bool {
    names.split_ascii_whitespace().any(|name| name == word)
}

/// The columns that a row names.
#[derive(Clone, Copy, Default)]
pub struct NamedColumns {
    pub secret: Option<usize>,
    pub hint: Option<usize>,
    /// How many cells are names, and how many of those are neither a secret's nor a hint's.
    pub known: usize,
    pub others: usize,
    is_sure: bool,
    /// The column of each of the game's languages.
    spanish: Option<usize>,
    english: Option<usize>,
}

impl NamedColumns {
    pub fn among<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let names: Vec<String> = cells.take(MAX_COLUMNS).map(as_name).collect();
        let ranked = |role: &NamesOfColumn| {
            let columns = names.iter().enumerate();
            Vec::from_iter(columns.filter_map(|(column, name)| Some((role.rank(name)?, column))))
        };
        let (secrets, hints) = (ranked(&SECRETS), ranked(&HINTS));
        let [secret, hint] = [&secrets, &hints].map(|all| Some(all.iter().min()?.1));
        let others = names.iter().filter(|name| position(OTHERS, name).is_some()).count();
        let languages =
            LANGUAGES.map(|language| names.iter().position(|name| is_one_of(language, name)));
        let [spanish, english, ..] = languages;
        let mut named = Self {
            secret,
            hint,
            known: secrets.len() + hints.len() + others,
            others,
            is_sure: secrets.iter().chain(&hints).any(|&((_, is_sure), _)| is_sure),
            spanish,
            english,
        };
        // Of two languages the first has the secrets, unless a better name says otherwise.
        let mut columns = Vec::from_iter(languages.into_iter().flatten());
        columns.sort_unstable();
        if let [first, second, ..] = columns[..]
            && (secret.is_none() || secret == spanish)
        {
            let (secret, other) = spanish.zip(english).unwrap_or((first, second));
            named.secret = Some(secret);
            named.hint = hint.filter(|_| named.is_sure).or(Some(other));
        }
        named
    }

    /// Of a list in both of the game's languages, the players get the words of theirs.
    pub fn for_players_of(self, language: Language) -> Self {
        if language == Language::En && self.is_bilingual() && self.secret == self.spanish {
            let hint = if self.hint == self.english { self.spanish } else { self.hint };
            return Self { secret: self.english, hint, ..self };
        }
        self
    }

    /// Whether the column of the players' language was passed over for a third language's.
    pub fn passes_over(self, language: Language) -> bool {
        let theirs = if language == Language::En { self.english } else { self.spanish };
        theirs.is_some() && theirs == self.hint && !self.is_sure
    }

    fn is_bilingual(self) -> bool {
        self.spanish.is_some() && self.english.is_some()
    }

    /// Both columns are named, which an entry hardly does by chance.
    pub fn are_complete(self) -> bool {
        self.secret.is_some() && self.hint.is_some()
    }

    /// Enough for a row below titles of any kind.
    pub fn are_certain(self) -> bool {
        self.is_sure && self.are_complete()
    }

    /// Enough for the first row of a list.
    pub fn are_likely(self) -> bool {
        self.is_sure || self.are_complete()
    }
}

/// Whether a cell could name the column of the secrets or of the hints.
pub fn is_name(cell: &str) -> bool {
    let name = as_name(cell);
    SECRETS.rank(&name).or_else(|| HINTS.rank(&name)).is_some()
}

/// Empty for a phrase of more than two words.
fn as_name(cell: &str) -> String {
    let name = (cell.len() <= MAX_NAME_BYTES).then(|| plain(cell));
    name.filter(|name| name.matches(' ').count() < 2).unwrap_or_default()
}

pub fn is_title(text: &str) -> bool {
    if text.ends_with(':') {
        return true;
    } else if text.len() > MAX_TITLE_BYTES || text.chars().all(char::is_alphabetic) {
        return false;
    }
    match Vec::from_iter(plain(text).split(' '))[..] {
        [first, _, ..] if TITLES.contains(&first) => true,
        [first, number, ..] if PARTS.contains(&first) => number.parse::<u32>().is_ok(),
        ["lista", "de", second, ..] | ["list", "of", second, ..] => TITLES.contains(&second),
        [.., "word" | "spelling", "list"] | [.., "spelling", "words"] | [_, .., "vocabulary"] => {
            true
        }
        _ => false,
    }
}

/// The words of a text, in lower case and without accents, with one space between them.
pub fn plain(text: &str) -> String {
    let mut words = String::with_capacity(text.len());
    for c in text.nfd().filter(|&c| c.is_ascii() || !is_combining_mark(c)) {
        if c.is_alphanumeric() {
            words.extend(c.to_lowercase());
        } else if !words.is_empty() && !words.ends_with(' ') {
            words.push(' ');
        }
    }
    words.truncate(words.trim_end().len());
    words
}
