//! Counting the codes that fit some clues, 64 codes at a time.
//!
//! Every guess of toros y vacas needs this count, and scoring each code in turn was a move's largest
//! single cost.

use std::sync::OnceLock;

use super::code::{Code, MAX_LENGTH, VARIANTS, Variant};
use super::toros_vacas::Clue;

const PLACES: usize = MAX_LENGTH as usize;

/// What is true of up to 64 codes. Each number is a set of them, with a bit for each.
#[derive(Default)]
struct Block {
    all: u64,
    /// Those with a digit in a place.
    at: [[u64; 10]; PLACES],
    /// Those with more than so many copies of a digit.
    over: [[u64; 10]; PLACES],
}

/// Each digit of a code, with how many copies of it came before.
fn numbered(code: Code) -> impl Iterator<Item = (usize, usize)> {
    let mut seen = [0; 10];
    code.digits().map(usize::from).map(move |digit| {
        seen[digit] += 1;
        (digit, seen[digit] - 1)
    })
}

impl Block {
    fn of(codes: &[Code]) -> Self {
        let mut block = Self::default();
        for (bit, &code) in codes.iter().enumerate() {
            block.all |= 1 << bit;
            for (place, (digit, earlier)) in numbered(code).enumerate() {
                block.at[place][digit] |= 1 << bit;
                block.over[earlier][digit] |= 1 << bit;
            }
        }
        block
    }
}

/// The codes that are in exactly `count` of the sets. It adds the sets up as binary numbers.
fn in_exactly(count: u8, sets: impl Iterator<Item = u64>) -> u64 {
    let sum = sets.fold([0; 3], |[ones, twos, fours], set| {
        [ones ^ set, twos ^ (ones & set), fours | (twos & ones & set)]
    });
    let matches = |(bit, sum): (u8, u64)| if (count >> bit) & 1 == 1 { sum } else { !sum };
    (0..).zip(sum).map(matches).fold(u64::MAX, |all, set| all & set)
}

pub fn count_fitting(variant: Variant, clues: impl Iterator<Item = Clue>) -> u32 {
    static TABLES: [OnceLock<Vec<Block>>; VARIANTS] = [const { OnceLock::new() }; VARIANTS];
    let blocks =
        TABLES[variant.index()].get_or_init(|| variant.codes().chunks(64).map(Block::of).collect());
    let mut fitting: Vec<u64> = blocks.iter().map(|block| block.all).collect();
    for Clue { guess, score } in clues {
        let digits: Vec<(usize, usize)> = numbered(guess).collect();
        for (fitting, block) in fitting.iter_mut().zip(blocks).filter(|(codes, _)| **codes != 0) {
            let toros = digits.iter().zip(&block.at).map(|(&(digit, _), at)| at[digit]);
            let shared = digits.iter().map(|&(digit, earlier)| block.over[earlier][digit]);
            *fitting &=
                in_exactly(score.toros, toros) & in_exactly(score.toros + score.vacas, shared);
        }
    }
    fitting.iter().map(|codes| codes.count_ones()).sum()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::game::toros_vacas::candidates;

    #[test]
    fn the_count_is_that_of_scoring_each_code() {
        let mut rng = rand::rngs::SmallRng::seed_from_u64(1);
        for (length, digits, distinct) in
            [(3, "1-2", false), (4, "1-6", false), (4, "0-9", true), (5, "1-4", false)]
        {
            let variant = Variant::new(length, digits.parse().unwrap(), distinct).unwrap();
            let mut any = || *variant.codes().choose(&mut rng).unwrap();
            for clues in (0..200).map(|round| round % 5) {
                let secret = any();
                let clue = |guess: Code| Clue { guess, score: guess.score(secret) };
                let clues: Vec<Clue> = (0..clues).map(|_| clue(any())).collect();
                let expected = candidates(variant, &clues).count() as u32;
                assert_eq!(count_fitting(variant, clues.iter().copied()), expected, "{clues:?}");
            }
        }
    }
}
