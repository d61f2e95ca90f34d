//! The exact search for the strategy with the fewest guesses, summed over all secrets.
//!
//! The cost of a set of secrets is one guess for each, plus the costs of the parts that the best
//! guess splits it into. Branch and bound finds that guess; a memo shares the work among the paths
//! that lead to one set; and of the guesses that a symmetry makes alike only the lowest is tried.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::symmetry::Symmetries;
use crate::game::code::{Code, Score, Variant};

/// A code, by its place in the variant's list. The search suits variants of a few thousand codes.
type CodeIndex = u16;
/// Guesses, each after a floor on its cost. Few are ever tried, so they are not sorted.
type LowestFirst = BinaryHeap<Reverse<(u32, CodeIndex)>>;

/// For each secret in ascending order, the guesses that an optimal strategy makes to find it.
/// `progress` is told of each first guess as it is tried.
pub fn optimal_games(variant: Variant, progress: &dyn Fn(&str)) -> Vec<Vec<Code>> {
    let codes = variant.codes();
    let mut search = Search::new(variant, progress);
    let mut games = vec![Vec::new(); codes.len()];
    let secrets: Vec<CodeIndex> = (0..codes.len() as CodeIndex).collect();
    search.play(&secrets, &Symmetries::of(variant), &mut games);
    games
}

pub struct Search<'a> {
    codes: &'static [Code],
    /// The index of the score, by guess and secret.
    answers: Vec<Vec<u8>>,
    memo: HashMap<Vec<CodeIndex>, Cost>,
    progress: &'a dyn Fn(&str),
}

#[derive(Clone, Copy)]
enum Cost {
    Exactly { cost: u32, guess: CodeIndex },
    AtLeast(u32),
}

impl Cost {
    fn floor(self) -> u32 {
        let (Self::Exactly { cost, .. } | Self::AtLeast(cost)) = self;
        cost
    }
}

impl<'a> Search<'a> {
    pub fn new(variant: Variant, progress: &'a dyn Fn(&str)) -> Self {
        let codes = variant.codes();
        let answers_to =
            |guess: &Code| codes.iter().map(|&c| guess.score(c).index() as u8).collect();
        Self {
            codes,
            answers: codes.iter().map(answers_to).collect(),
            memo: HashMap::new(),
            progress,
        }
    }

    /// The cost of some secrets in ascending order, and a guess that has it. `None` if there are none.
    pub fn optimum(&mut self, secrets: &[Code], symmetries: &Symmetries) -> Option<(u32, Code)> {
        let ids = secrets.iter().filter_map(|secret| self.codes.binary_search(secret).ok());
        let ids: Vec<CodeIndex> = ids.map(|id| id as CodeIndex).collect();
        match self.solve(&ids, symmetries, u32::MAX) {
            Cost::Exactly { cost, guess } => Some((cost, self.codes[usize::from(guess)])),
            Cost::AtLeast(_) => None,
        }
    }

    /// Adds the optimal guesses from here on to the game of each secret.
    fn play(&mut self, secrets: &[CodeIndex], symmetries: &Symmetries, games: &mut [Vec<Code>]) {
        let Cost::Exactly { guess, .. } = self.solve(secrets, symmetries, u32::MAX) else {
            return;
        };
        let code = self.codes[usize::from(guess)];
        secrets.iter().for_each(|&secret| games[usize::from(secret)].push(code));
        let symmetries = symmetries.keeping(code);
        for part in self.parts(guess, secrets) {
            self.play(&part, &symmetries, games);
        }
    }

    /// The exact cost of `secrets` if it is below `limit`, or else a floor of `limit` or more.
    fn solve(&mut self, secrets: &[CodeIndex], symmetries: &Symmetries, limit: u32) -> Cost {
        if let Some(known) = self.at_a_glance(secrets)
            && (matches!(known, Cost::Exactly { .. }) || known.floor() >= limit)
        {
            return known;
        }
        let (mut guesses, branches) = self.promising_guesses(secrets, symmetries);
        let count = guesses.len();
        let mut best = None;
        let mut limit = limit;
        let mut lowest_floor = u32::MAX;
        while let Some(Reverse((floor, guess))) = guesses.pop() {
            if floor >= limit {
                lowest_floor = lowest_floor.min(floor);
                break;
            }
            if secrets.len() == self.codes.len() {
                let (code, rank) = (self.codes[usize::from(guess)], count - guesses.len());
                (self.progress)(&format!("trying first guess {rank} of {count}: {code}"));
            }
            let cost = self.cost_of(guess, secrets, symmetries, branches, limit);
            lowest_floor = lowest_floor.min(cost);
            if cost < limit {
                (best, limit) = (Some(Cost::Exactly { cost, guess }), cost);
            }
        }
        let found = best.unwrap_or(Cost::AtLeast(lowest_floor));
        self.memo.insert(secrets.to_vec(), found);
        found
    }

    /// What the memo knows, or the best case: a secret whose answer tells all the others apart.
    fn at_a_glance(&self, secrets: &[CodeIndex]) -> Option<Cost> {
        let tells_all_apart = |&&guess: &&CodeIndex| {
            self.answers_given(guess, secrets).count_ones() as usize == secrets.len()
        };
        if secrets.len() <= Score::KINDS
            && let Some(&guess) = secrets.iter().find(tells_all_apart)
        {
            return Some(Cost::Exactly { cost: 2 * secrets.len() as u32 - 1, guess });
        }
        self.memo.get(secrets).copied()
    }

    /// The cost of starting with `guess` if it is below `limit`, or else a floor of `limit` or more.
    fn cost_of(
        &mut self,
        guess: CodeIndex,
        secrets: &[CodeIndex],
        symmetries: &Symmetries,
        branches: u32,
        limit: u32,
    ) -> u32 {
        let symmetries = symmetries.keeping(self.codes[usize::from(guess)]);
        let parts = self.parts(guess, secrets);
        let floor_of = |part: &Vec<CodeIndex>| {
            let known = self.at_a_glance(part).map_or(0, Cost::floor);
            known.max(fullest_tree(part.len() as u32, branches))
        };
        let mut floors: Vec<u32> = parts.iter().map(floor_of).collect();
        let mut total = secrets.len() as u32 + floors.iter().sum::<u32>();
        // A first pass that allows no slack is cheap, and often raises the floors enough to stop.
        for most_slack in [1, u32::MAX] {
            for (part, floor) in parts.iter().zip(&mut floors) {
                if total >= limit {
                    return total;
                }
                let slack = most_slack.min(limit - total);
                let cost = self.solve(part, &symmetries, *floor + slack).floor();
                total += cost - *floor;
                *floor = cost;
            }
        }
        total
    }

    /// The guesses that split `secrets`, each after a floor on its cost; and the most wrong answers
    /// that any can get, which no guess on a part of `secrets` can exceed.
    fn promising_guesses(
        &self,
        secrets: &[CodeIndex],
        symmetries: &Symmetries,
    ) -> (LowestFirst, u32) {
        let guesses = symmetries.unlike(self.codes).into_iter().map(|guess| guess as CodeIndex);
        let mut guesses: Vec<(CodeIndex, u32)> =
            guesses.map(|guess| (guess, self.answers_given(guess, secrets))).collect();
        guesses.retain(|(_, answers)| answers.count_ones() > 1);
        let wrong =
            |&(guess, answers): &(CodeIndex, u32)| answers & !self.answers_given(guess, &[guess]);
        let branches = guesses.iter().map(|guess| wrong(guess).count_ones()).max().unwrap_or(0);

        // What each further secret adds to the floor of its part.
        let step = |part| fullest_tree(part + 1, branches) - fullest_tree(part, branches);
        let steps: Vec<u32> = (0..secrets.len() as u32).map(step).collect();
        let with_floor = |&(guess, _): &(CodeIndex, u32)| {
            let (answers, mut sizes) = (&self.answers[usize::from(guess)], [0_u16; Score::KINDS]);
            let mut floor = secrets.len() as u32;
            for &secret in secrets.iter().filter(|&&secret| secret != guess) {
                let size = &mut sizes[usize::from(answers[usize::from(secret)])];
                floor += steps[usize::from(*size)];
                *size += 1;
            }
            Reverse((floor, guess))
        };
        (guesses.iter().map(with_floor).collect(), branches)
    }

    /// The answers that `secrets` give to `guess`, with a bit for each.
    fn answers_given(&self, guess: CodeIndex, secrets: &[CodeIndex]) -> u32 {
        let answers = &self.answers[usize::from(guess)];
        secrets.iter().fold(0, |given, &secret| given | 1 << answers[usize::from(secret)])
    }

    /// The secrets that give each wrong answer to `guess`, the smallest part first.
    fn parts(&self, guess: CodeIndex, secrets: &[CodeIndex]) -> Vec<Vec<CodeIndex>> {
        let answers = &self.answers[usize::from(guess)];
        let mut parts = vec![Vec::new(); Score::KINDS];
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts[usize::from(answers[usize::from(secret)])].push(secret);
        }
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(Vec::len);
        parts
    }
}

/// A floor on the cost of some secrets: at best the first guess finds one, the second one for each
/// of the `branches` wrong answers, the third one for each pair of them, and so on.
fn fullest_tree(secrets: u32, branches: u32) -> u32 {
    let (mut left, mut found, mut cost) = (secrets, 1, 0);
    while left > 0 {
        cost += left;
        left = left.saturating_sub(found);
        found *= branches.max(1);
    }
    cost
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// The definition of the cost, with no bound and no symmetry.
    pub fn exhaustive(
        codes: &[Code],
        secrets: &[Code],
        memo: &mut HashMap<Vec<Code>, usize>,
    ) -> usize {
        if let Some(&cost) = memo.get(secrets) {
            return cost;
        }
        let mut best = usize::MAX;
        for &guess in codes {
            let mut parts: HashMap<Score, Vec<Code>> = HashMap::new();
            for &secret in secrets.iter().filter(|&&secret| secret != guess) {
                parts.entry(guess.score(secret)).or_default().push(secret);
            }
            if parts.values().all(|part| part.len() < secrets.len()) {
                let rest: usize = parts.values().map(|part| exhaustive(codes, part, memo)).sum();
                best = best.min(secrets.len() + rest);
            }
        }
        memo.insert(secrets.to_vec(), best);
        best
    }

    #[test]
    fn agrees_with_an_exhaustive_search_on_small_variants() {
        for (length, digits, distinct) in
            [(3, "1-2", false), (3, "1-3", false), (5, "1-2", false), (4, "1-4", true)]
        {
            let variant = Variant::new(length, digits.parse().unwrap(), distinct).unwrap();
            let games = optimal_games(variant, &|_| {});
            let endings: Vec<Code> = games.iter().map(|game| *game.last().unwrap()).collect();
            assert_eq!(endings, variant.codes());
            assert_eq!(
                games.iter().map(Vec::len).sum::<usize>(),
                exhaustive(variant.codes(), variant.codes(), &mut HashMap::new()),
                "{variant:?}"
            );
        }
    }
}
