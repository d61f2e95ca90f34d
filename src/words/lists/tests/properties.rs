//! What holds of any list, tried on seeded random ones.

use std::collections::BTreeSet;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const SEPARATORS: [&str; 9] = ["\t", ";", ",", "|", ": ", " = ", " - ", "---", " => "];
/// Cells that the reader has some rule about.
const ODD_CELLS: &str = "palabra¦word¦pista¦significado propio¦meaning¦english¦spanish¦tema¦Unit 4¦\
    Fecha:¦2026¦3¦#¦# nota¦// nota¦```¦sep=¦[es]¦[fr]¦[Animales]¦y/o¦mitosis/S¦1. sol¦<b>sol</b>¦<br>¦\
    {{c1::Ebro}}¦**sol**¦\"sí, no\"¦mi_casa¦ni¤o¦кот¦un ave, de América¦Madrid¦";

fn word(rng: &mut SmallRng) -> String {
    (0..rng.random_range(4..9)).map(|_| rng.random_range('a'..='z')).collect()
}

fn odd_row(rng: &mut SmallRng, separator: &str) -> String {
    let odd = Vec::from_iter(ODD_CELLS.split('¦'));
    let width = rng.random_range(1..4);
    let cell =
        |_| if rng.random_bool(0.3) { word(rng) } else { (*odd.choose(rng).unwrap()).into() };
    Vec::from_iter((0..width).map(cell)).join(separator)
}

fn list_of(lines: &[String], query: &str) -> Option<List> {
    match read_with(lines.join("\n"), query) {
        Ok(list) => Some(list),
        Err(Unreadable::NoWords(list)) => Some(*list),
        Err(_) => None,
    }
}

#[test]
fn each_row_is_an_entry_a_heading_or_a_named_skip() {
    let (mut rng, mut lists) = (SmallRng::seed_from_u64(1), 0);
    for _ in 0..2000 {
        let usual = *SEPARATORS.choose(&mut rng).unwrap();
        let lines = Vec::from_iter((0..rng.random_range(2..9)).map(|_| {
            let other = *SEPARATORS.choose(&mut rng).unwrap();
            let separator = if rng.random_bool(0.8) { usual } else { other };
            odd_row(&mut rng, separator)
        }));
        let queries = ["", "language=en", "header=2", "secret=1", "across=true", "separator=comma"];
        let Some(list) = list_of(&lines, queries.choose(&mut rng).unwrap()) else { continue };
        // A line of nothing but separators is a blank row.
        let rows = Vec::from_iter(
            (1..).zip(&lines).filter(|(_, line)| line.contains(char::is_alphanumeric)),
        );
        let entries = list.entries.iter().map(|entry| entry.line);
        let told: BTreeSet<u32> = entries.chain(list.skipped.iter().map(|row| row.line)).collect();
        let untold =
            Vec::from_iter(rows.iter().map(|&(line, _)| line).filter(|line| !told.contains(line)));
        let first_entry = list.entries.first().map_or(u32::MAX, |entry| entry.line);
        let is_heading =
            matches!(untold[..], [line] if list.layout.header > 0 && line < first_entry);
        assert!(untold.is_empty() || is_heading, "{untold:?} of {lines:?}");
        lists += 1;
    }
    assert!(lists > 1800, "{lists}");
}

/// How each row was read, with the lines from `gap` on counted as if that one were not there.
fn readings(list: &List, gap: u32) -> Vec<(u32, String)> {
    let entries = list.entries.iter().map(|entry| entry.line).zip(shown(&list.entries));
    let skips = list.skipped.iter().map(|row| (row.line, row.cause.to_owned()));
    let others = entries.chain(skips).filter(|&(line, _)| line != gap);
    others.map(|(line, reading)| (line - u32::from(line > gap), reading)).collect()
}

/// The list has enough ordinary rows to show its layout, and up to two odd ones anywhere.
#[test]
fn an_ordinary_row_in_the_middle_changes_how_no_other_is_read() {
    let mut rng = SmallRng::seed_from_u64(2);
    for _ in 0..300 {
        let (separator, width) = (*SEPARATORS.choose(&mut rng).unwrap(), rng.random_range(1..4));
        let ordinary =
            |rng: &mut SmallRng| Vec::from_iter((0..width).map(|_| word(rng))).join(separator);
        let mut lines = Vec::from_iter((0..24).map(|_| ordinary(&mut rng)));
        for _ in 0..2 {
            let reach = *[1, 4, 24].choose(&mut rng).unwrap();
            let (at, odd) = (rng.random_range(0..reach), odd_row(&mut rng, separator));
            lines.insert(at, odd);
        }
        let before = list_of(&lines, "across=false").unwrap();
        // Anywhere below the first entry. A vocabulary may well have these words too.
        let at =
            rng.random_range(before.entries.first().map_or(4, |e| e.line as usize).max(4)..=26);
        let names = ["sentido", "meaning", "conceptos"][..width].join(separator);
        lines.insert(at, if rng.random_bool(0.3) { names } else { ordinary(&mut rng) });
        let after = list_of(&lines, "across=false").unwrap();
        assert_eq!(
            readings(&after, at as u32 + 1),
            readings(&before, u32::MAX),
            "{at} of {lines:?}"
        );
    }
}
