//! Packs every spelling of a language's words into a set that the program reads in place, and
//! lists the commonest. `scripts/dictionaries` runs it.

mod common;
mod hunspell;
#[allow(dead_code, reason = "only the folding is needed")]
#[path = "../../src/game/letter.rs"]
mod letter;

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use self::hunspell::Affixes;
use self::letter::{Language, Letter};

/// Most of what the sources have of one or two letters are letters, symbols and abbreviations.
/// These are the words, folded.
const SHORT_SPANISH: &str = "a e o u y ah aj al as ay da de di do ea eh el en es fa fe ha he id ir ja \
    je la le lo me mi ni no ñu oh oi os pi re se si su te ti tu uf un uy va ve vi ya yo";
const SHORT_ENGLISH: &str = "a i o ad ah am an as at aw ax be by do eh ex go ha he hi ho if in is \
    it ma me my no of oh ok on or ow ox pa pi so to uh um up us we ye yo";

/// Hunspell's Spanish does not mark its abbreviations. These are the ones that have a vowel.
const SPANISH_ABBREVIATIONS: &str = "abc admón adv afmo apdo aprox Arq art atte atto avd avda Bco \
    Cdad cént cgo cód coord cta cte ctvo dcho depto diag dicc dir Dña dpto Dra dto dupdo edit \
    entlo etc fca Fdo fig fra geneal geogr geom gob gral gta hab hna hno ibíd imp impr impto incl \
    ing inst izq lda ldo lic ltdo máx mín mtro nro núm pág pár pbro pdta pdte plza ppal pral prof \
    pról prov pta Pto pza rdo reg rel rev rte rvdo sdad sig soc sra srta sta sto tel teléf tfno \
    tít tpo trad univ Vda Vdo vol vta vto xto";

/// What a Spanish verb may have attached: one of either list, or one of each.
const PERSONS: [&str; 8] = ["", "me", "te", "se", "nos", "os", "le", "les"];
const THINGS: [&str; 5] = ["", "lo", "la", "los", "las"];

#[derive(Parser)]
enum Command {
    /// Reads a Hunspell dictionary, given without its extension, and a list of more words.
    Es { hunspell: PathBuf, list: PathBuf, out: PathBuf },
    /// Reads a list of words.
    En { list: PathBuf, out: PathBuf },
    /// Reads a packed set and spaCy's frequencies.
    Common { language: String, set: PathBuf, frequencies: PathBuf, out: PathBuf },
}

fn main() -> Result<()> {
    let (words, out) = match Command::parse() {
        Command::Es { hunspell, list, out } => {
            let mut words = listed(&fs::read_to_string(list)?, Language::Es);
            let affixes = Affixes::parse(&fs::read_to_string(hunspell.with_extension("aff"))?);
            for entry in fs::read_to_string(hunspell.with_extension("dic"))?.lines() {
                words.extend(spanish_forms(entry, &affixes));
            }
            (with_short(words, SHORT_SPANISH), out)
        }
        Command::En { list, out } => {
            (with_short(listed(&fs::read_to_string(list)?, Language::En), SHORT_ENGLISH), out)
        }
        Command::Common { language, set, frequencies, out } => {
            let language = serde_json::from_value(language.into())?;
            let real = fst::Set::new(fs::read(set)?)?;
            let frequencies = serde_json::from_slice(&fs::read(frequencies)?)?;
            return Ok(fs::write(out, common::list(language, &real, frequencies))?);
        }
    };
    println!("{} {}", words.len(), out.display());
    Ok(fs::write(out, fst::Set::from_iter(words)?.as_fst().as_bytes())?)
}

fn listed(list: &str, language: Language) -> BTreeSet<String> {
    list.lines().filter_map(|word| spelling(word, language)).collect()
}

/// Replaces the shortest words with those given, and keeps only their possessives.
fn with_short(mut words: BTreeSet<String>, short: &str) -> BTreeSet<String> {
    let short: Vec<&str> = short.split(' ').collect();
    words.retain(|word| {
        let owner = word.strip_suffix("'s").unwrap_or(word);
        owner.chars().count() > 2 || short.contains(&owner)
    });
    words.extend(short.into_iter().map(String::from));
    words
}

fn spanish_forms(entry: &str, affixes: &Affixes) -> BTreeSet<String> {
    let (stem, flags) = entry.split_once('/').unwrap_or((entry, ""));
    let is_abbreviation = SPANISH_ABBREVIATIONS.split(' ').any(|it| it == stem);
    if is_abbreviation || spelling(stem, Language::Es).is_none() {
        return BTreeSet::new();
    }
    let mut forms = listed(&affixes.expand(stem, flags).join("\n"), Language::Es);
    // These flags make plurals and feminines. Hunspell has few of the diminutives that people use.
    if flags.contains(['S', 'G']) {
        forms.extend(forms.iter().filter_map(|form| diminutive(form)).collect::<Vec<_>>());
    }
    // These flags conjugate. Hunspell has only the attached pronouns that it found in books.
    if flags.contains(['R', 'E', 'I', 'X']) {
        let takes_pronouns = |form: &&String| {
            form.ends_with('r')
                || form.ends_with("ndo") && form.len() > stem.len()
                || ["me", "se", "le", "lo"].iter().any(|it| forms.contains(&format!("{form}{it}")))
        };
        for verb in forms.iter().filter(takes_pronouns).cloned().collect::<Vec<_>>() {
            for person in PERSONS {
                // Before `lo` and its like, `le` turns into `se`.
                let things = if person.starts_with("le") { &THINGS[..1] } else { &THINGS };
                forms.extend(things.iter().map(|thing| format!("{verb}{person}{thing}")));
            }
        }
    }
    forms
}

/// `gatito` from `gato`, and `vaquitas` from `vacas`.
fn diminutive(word: &str) -> Option<String> {
    let (root, ending) =
        ["o", "a", "os", "as"].iter().find_map(|it| Some((word.strip_suffix(it)?, it)))?;
    let root = match root.split_at_checked(root.len().checked_sub(1).filter(|&at| at >= 2)?) {
        Some((_, "a" | "e" | "i" | "o" | "u")) => return None,
        Some((start, "c")) => format!("{start}qu"),
        Some((start, "g")) => format!("{start}gu"),
        Some((start, "z")) => format!("{start}c"),
        _ => root.to_owned(),
    };
    Some(format!("{root}it{ending}"))
}

/// A word as it is looked up: its folded letters and its apostrophes. Acronyms, words with no
/// vowel and entries of several words give `None`.
fn spelling(word: &str, language: Language) -> Option<String> {
    let parts = word.split('\'').map(|part| {
        let letters = Letter::all_in(part, language).ok()?;
        let is_all_letters = letters.len() == part.chars().count();
        is_all_letters.then(|| letters.into_iter().map(Letter::as_char).collect::<String>())
    });
    let folded = parts.collect::<Option<Vec<_>>>()?.join("'");
    let is_acronym = !word.trim_end_matches("'s").contains(char::is_lowercase);
    (!is_acronym && folded.contains(['a', 'e', 'i', 'o', 'u', 'y'])).then_some(folded)
}
