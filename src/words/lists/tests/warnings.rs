//! What a person is asked to look at twice.

use super::*;
use crate::words::lists::warnings::Cause::{self, *};

fn warned(file: impl AsRef<[u8]>, query: &str) -> Vec<(Option<u32>, Cause)> {
    let list = read_with(file, query).unwrap();
    list.warnings.iter().map(|warning| (warning.line, warning.cause)).collect()
}

#[test]
fn a_row_that_may_be_misread_is_named() {
    for (file, lines, cause) in [
        ("Animales\nperro\ngato", &[1][..], MaybeHeading),
        ("Fruit,Colour\napple,red\nlime,green", &[1], MaybeHeading),
        ("palabra,word\nperro,dog\ngato,cat", &[1], MaybeHeading),
        ("num,uno,dos\n1,perro,dog\n2,gato,cat", &[1], MaybeHeading),
        ("word,hint\ndog,barks\nhint,word\nmeows,cat", &[3], MaybeHeading),
        ("sol\nmar\nUnidad 2\nluz", &[3], MaybeHeading),
        (
            "cell\nmitosis: how a cell divides\ngene\nenzyme - a protein\ntissue",
            &[2, 4],
            MaybeTwoParts,
        ),
        ("perro/dog\ngato/cat\ncasa/house", &[1, 2, 3], MaybeTwoParts),
        ("perro, dog\ngato, cat\ncasa", &[1, 2], MaybeTwoParts),
        ("agree (agrí) = concordar\nask = pedir", &[1], MaybeTwoParts),
        ("sol\nmar\nSol\npapa\npapá", &[3], Duplicate),
        ("sol;El Sol sale\nmar;Hay marea\nárbol;Un arbol", &[1, 3], HintHasSecret),
        ("sol\nni–o\nni¤o\nniÃ±o\nni?o\n‡rbol\ncafŽ", &[2, 3, 4, 5, 6, 7], DamagedAccents),
        ("sol;astro\nhijo;ni¤o", &[2], DamagedAccents),
        ("sol,astro\nmar,agua\nluz;brilla", &[3], OddRow),
        ("sol,astro\nmar,agua\nluz,brilla,3", &[3], OddRow),
        ("sol,astro\nmar,agua\nAnimales\nperro,ladra", &[3], OddRow),
        ("sol,\"astro\nmar,agua\nluz,brilla\"", &[1], OddRow),
    ] {
        let expected = Vec::from_iter(lines.iter().map(|&line| (Some(line), cause)));
        assert_eq!(warned(file, ""), expected, "{file:?}");
    }
}

#[test]
fn a_file_of_dos_or_an_old_mac_is_warned_of() {
    for file in [&b"ni\x96o,boy\ncanci\x97n,song"[..], b"ni\xa4o\ncanci\xa2n", b"ni\x96o\nca\x96a"]
    {
        assert_eq!(warned(file, ""), [(Some(1), DamagedAccents), (Some(2), DamagedAccents)]);
    }
}

#[test]
fn a_guess_at_the_columns_is_told_until_the_person_chooses() {
    for file in [
        "perro,noun,dog\ncorrer,verb,run",
        "German,Spanish\nHund,perro",
        "palabra;pista\nel que cuida las ovejas;pastor",
    ] {
        assert_eq!(warned(file, "language=es"), [(None, UnsureColumns)], "{file:?}");
        assert_eq!(warned(file, "language=es&secret=0"), []);
    }
    assert_eq!(warned("Animales\nperro\ngato", "header=0"), []);
    assert_eq!(warned("Misión: imposible\nRocky", "separator=none"), []);
}

#[test]
fn ordinary_phrases_and_hints_raise_nothing() {
    for file in [
        "¿Qué tal, jefe?\n¡Hola!\nwell-known\nl’eau\nAC/DC\nR&B\ncol·legi\nSÃO PAULO",
        "taxi\n[es]\nsol; Tema 4\nhotel\n[en]\nhotel",
        "sol;astro; sale de día\nmar;agua\nlibra;vale £1—o más",
        "Madrid,capital\nperro,animal\ngato,felino",
        "sol,astro\nmar,agua\nluz,\nperro,ladra",
    ] {
        assert_eq!(warned(file, ""), [], "{file:?}");
    }
}

#[test]
fn many_warnings_of_one_cause_do_not_hide_another() {
    let warnings = warned("sol\n".repeat(500) + "ni¤o", "");
    assert_eq!((warnings.len(), warnings[20]), (21, (Some(501), DamagedAccents)));
}
