//! `adivina strategy`.

use crate::run;

#[test]
fn the_exact_search_rebuilds_the_shipped_strategy() {
    let run = run(&["strategy"], "");
    assert_eq!(run.status, Some(0));
    assert!(run.out.lines().eq(include_str!("../../data/strategy.txt").lines()));
    assert!(run.err.contains("trying first guess 1 of 5"), "{}", run.err);
    assert!(run.err.ends_with("5625 guesses find all 1296 secrets\n"), "{}", run.err);
}
