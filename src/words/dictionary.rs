//! The real words of each language: whether a secret is made of them, and which fit a board.

use std::sync::LazyLock;

use fst::Set;

use crate::game::Language;
use crate::game::letter::{Letter, glyphs};

/// As keyboards, phones and people who reach for the nearest key type it.
const APOSTROPHES: [char; 5] = ['\'', '’', '‘', '´', '`'];

/// The first word of a secret that the language's dictionary lacks, as it was typed.
pub fn unknown_word(secret: &str, language: Language) -> Option<&str> {
    words(secret, language).find(|word| !is_known(word, language))
}

/// The folded words of a length whose every letter `allows` takes in its place. `None` if finding
/// them all would mean following more than `steps` beginnings of words.
pub fn search(
    language: Language,
    length: usize,
    allows: impl Fn(usize, char) -> bool,
    steps: usize,
) -> Option<Vec<String>> {
    let set = spellings(language).as_fst();
    let (mut found, mut word) = (Vec::new(), Vec::new());
    // Each is a node, the letters before it, and the letter that leads to it.
    let mut pending = vec![(set.root().addr(), 0, None)];
    for _ in 0..steps {
        let Some((node, before, letter)) = pending.pop() else { return Some(found) };
        let node = set.node(node);
        word.truncate(before);
        word.extend(letter);
        if word.len() == length {
            found.extend(node.is_final().then(|| String::from_iter(&word)));
            continue;
        }
        for step in node.transitions() {
            let (letter, next) = match step.inp {
                b'\'' => continue,
                ascii @ ..0x80 => (char::from(ascii), step.addr),
                // The only other letter, which takes two bytes.
                _ => ('ñ', set.node(step.addr).transition_addr(0)),
            };
            if allows(word.len(), letter) {
                pending.push((next, word.len(), Some(letter)));
            }
        }
    }
    None
}

/// Splits at spaces and punctuation. Digits and inner apostrophes stay in their word, and a
/// number alone is no word.
fn words(secret: &str, language: Language) -> impl Iterator<Item = &str> {
    let is_letter = move |glyph: &str| Letter::fold(glyph, language) != Ok(None);
    let is_gap = move |glyph: &str| {
        !is_letter(glyph)
            && !glyph.starts_with(|c: char| c.is_numeric() || APOSTROPHES.contains(&c))
    };
    let mut rest = secret;
    let pieces = std::iter::from_fn(move || {
        let gap = glyphs(rest).take_while(|glyph| is_gap(glyph)).map(str::len).sum();
        rest = &rest[gap..];
        let length = glyphs(rest).take_while(|glyph| !is_gap(glyph)).map(str::len).sum();
        let (piece, after) = rest.split_at(length);
        rest = after;
        (!piece.is_empty()).then_some(piece)
    });
    pieces
        .map(|piece| piece.trim_matches(APOSTROPHES))
        .filter(move |word| glyphs(word).any(is_letter))
}

fn is_known(word: &str, language: Language) -> bool {
    let folded = glyphs(word).map(|glyph| match Letter::all_in(glyph, language) {
        Ok(letters) if !letters.is_empty() => {
            Some(letters.into_iter().map(Letter::as_char).collect())
        }
        _ => glyph.starts_with(APOSTROPHES).then(|| "'".to_owned()),
    });
    folded.collect::<Option<String>>().is_some_and(|folded| spellings(language).contains(folded))
}

/// Every form of every word, folded. The sets are read where they lie in the program, so opening
/// one reads only its header.
fn spellings(language: Language) -> &'static Set<&'static [u8]> {
    fn open(bytes: &[u8]) -> Set<&[u8]> {
        Set::new(bytes).expect("scripts/dictionaries wrote a set")
    }
    static SPANISH: LazyLock<Set<&[u8]>> =
        LazyLock::new(|| open(include_bytes!("../../data/dictionaries/es.fst")));
    static ENGLISH: LazyLock<Set<&[u8]>> =
        LazyLock::new(|| open(include_bytes!("../../data/dictionaries/en.fst")));
    match language {
        Language::Es => &SPANISH,
        Language::En => &ENGLISH,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use rand::rngs::SmallRng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::game::Language::{En, Es};
    use crate::protocol::WordSet;
    use crate::words::built_in;

    #[test]
    fn real_words_pass_in_any_form_however_they_are_typed() {
        for (language, secret) in [
            (Es, "canciones lápices anduviéramos quepo tenés deshicieron"),
            (Es, "gatito abuelita vaquitas amiguito tacita niñitos"),
            (Es, "dámelo cómetelo bailarlo comiéndoselas siéntate explícaselo"),
            (Es, "María, Cervantes y México"),
            (Es, "PINGUINO Murcielago NIÑO nin\u{303}o cancio\u{301}n"),
            (Es, "¡A mal tiempo, buena cara! ¿«Sí» o 'no'?"),
            (Es, "101 perros, 2º teórico-práctico 🎉"),
            (En, "children geese ran Shakespeare London"),
            (En, "color colour realize realise grey theatre"),
            (En, "I'm sure I don't, DON’T, don´t"),
            (En, "‘It's the cat's’ and the dogs' mother-in-law"),
            (En, "café cafe piñata pinata manœuvre"),
        ] {
            assert_eq!(unknown_word(secret, language), None);
        }
    }

    #[test]
    fn the_first_unknown_word_is_given_as_typed() {
        for (language, secret, unknown) in [
            (Es, "¡El XKQJW y el zzz!", "XKQJW"),
            (Es, "una manana", "manana"),
            (Es, "cañcio\u{301}n", "cañcio\u{301}n"),
            (Es, "the house", "the"),
            (En, "a well-knwon fact", "knwon"),
            (En, "'do’nt'", "do’nt"),
            (En, "the c4t", "c4t"),
            (En, "a Straße", "Straße"),
        ] {
            assert_eq!(unknown_word(secret, language), Some(unknown));
        }
    }

    #[test]
    fn letters_abbreviations_and_roman_numerals_are_no_words() {
        let junk = "x k q j w xkqjw kw km kHz Zn cm x's Zn's a'x a1 ii iv xi xiv XXI mcm \
            DVD FBI ONG BMW www Mr Sr Sra etc izq pág dpto tfno";
        for language in [Es, En] {
            for word in junk.split(' ') {
                assert_eq!(unknown_word(word, language), Some(word), "{language:?}");
            }
        }
    }

    #[test]
    fn a_search_finds_every_word_that_fits_or_gives_up() {
        let find = |language, mask: &str, steps| {
            let mask: Vec<char> = mask.chars().collect();
            let allows = |at: usize, letter| ['_', letter].contains(&mask[at]);
            search(language, mask.len(), allows, steps).map(|words| words.join(" "))
        };
        assert_eq!(find(Es, "anduvi_ramo_", 100).unwrap(), "anduvieramos");
        assert_eq!(find(Es, "pesta_eabamos", 100).unwrap(), "pestañeabamos");
        assert_eq!(find(En, "didn_t", 100).unwrap(), "");
        assert_eq!(find(En, "wom_n", 100).unwrap(), "women woman");
        assert_eq!(find(Es, "________", 100), None);
    }

    #[test]
    fn every_built_in_word_passes() {
        for language in [Es, En] {
            for word in built_in::words(language, WordSet::Children) {
                assert_eq!(unknown_word(&word.secret, language), None);
            }
        }
    }

    #[test]
    fn under_one_in_a_hundred_random_strings_passes() {
        let mut rng = SmallRng::seed_from_u64(1);
        for language in [Es, En] {
            let alphabet: Vec<char> = language.alphabet().map(Letter::as_char).collect();
            let strings = (0..1000).map(|_| {
                let length = rng.random_range(5..=8);
                (0..length).map(|_| alphabet.choose(&mut rng).unwrap()).collect::<String>()
            });
            let passed = strings.filter(|string| unknown_word(string, language).is_none()).count();
            assert!(passed < 10, "{passed} passed in {language:?}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn nothing_around_junk_hides_it(before in "[\\PC'´\u{301}]{0,9}", after in "\\PC{0,9}") {
            let secret = format!("{before}xkqjw{after}");
            prop_assert!(unknown_word(&secret, Es).is_some());
        }
    }
}
