//! The reorderings of places and renamings of digits that leave a position as it is.

use crate::game::code::{Code, Variant};

/// Those that map every guess made so far to itself. Two new guesses that one of them maps to each
/// other are equally good.
pub struct Symmetries(Vec<Symmetry>);

#[derive(Clone, Copy)]
struct Symmetry {
    /// Where each place takes its digit from.
    places: [u8; 10],
    /// What each digit becomes.
    digits: [u8; 10],
}

impl Symmetries {
    /// All of them, as before the first guess.
    pub fn of(variant: Variant) -> Self {
        let renamings = permutations(variant.digits().range());
        let reorderings = permutations(0..=variant.length() - 1);
        let all = reorderings
            .iter()
            .flat_map(|&places| renamings.iter().map(move |&digits| Symmetry { places, digits }));
        Self(all.collect())
    }

    /// Those that are left once `guess` is made.
    pub fn keeping(&self, guess: Code) -> Self {
        Self(self.0.iter().copied().filter(|symmetry| symmetry.apply(guess) == guess).collect())
    }

    /// The index in `codes`, a variant's list, of the lowest code of each family of alike ones.
    pub fn unlike(&self, codes: &[Code]) -> Vec<usize> {
        // The first symmetry changes nothing.
        let others = &self.0[1..];
        let is_lowest = |code: Code| others.iter().all(|symmetry| symmetry.apply(code) >= code);
        (0..codes.len()).filter(|&index| is_lowest(codes[index])).collect()
    }
}

impl Symmetry {
    fn apply(&self, code: Code) -> Code {
        let mut renamed = [0; 10];
        let mut length = 0;
        for digit in code.digits() {
            renamed[length] = self.digits[usize::from(digit)];
            length += 1;
        }
        Code::from_digits(self.places[..length].iter().map(|&place| renamed[usize::from(place)]))
    }
}

/// Every order of the numbers 0 to 9 that moves only those in `range`, the ascending one first.
fn permutations(range: std::ops::RangeInclusive<u8>) -> Vec<[u8; 10]> {
    let mut orders = vec![[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]];
    for first in range.clone() {
        let last = *range.end();
        let swaps = |order: [u8; 10]| {
            (first..=last).map(move |other| {
                let mut swapped = order;
                swapped.swap(first.into(), other.into());
                swapped
            })
        };
        orders = orders.into_iter().flat_map(swaps).collect();
    }
    orders
}
