//! A model of how a language spells, for words that are in no dictionary.
//!
//! It gives the chance of each letter from the few before it (an n-gram model, with interpolated
//! Kneser-Ney smoothing), as an automaton whose states are the contexts seen in training.

use std::collections::VecDeque;

use super::pattern::{BOUNDARY, Evidence, Pattern, SYMBOLS, Symbol, each_of};

/// The longest run of symbols that is counted.
const ORDER: usize = 6;
/// Taken off each count and shared out by the next shorter context.
const DISCOUNT: f32 = 0.8;
/// Chances are kept as whole parts of this, since they are much of the guesser's memory.
const CERTAIN: f32 = u16::MAX as f32;

type ContextId = u32;
/// The state of the empty context. Nothing leads to it in the trie, so there it also means "none".
const ROOT: ContextId = 0;

pub struct Spelling {
    contexts: Vec<LetterContext>,
}

#[derive(Clone, Copy, Default)]
struct LetterContext {
    /// Counts while training, then chances, of which none is 0.
    parts: [u16; SYMBOLS],
    /// The trie's children while training, then the longest known context after each symbol.
    next: [ContextId; SYMBOLS],
}

impl LetterContext {
    fn chance(&self, symbol: usize) -> f32 {
        f32::from(self.parts[symbol]) * (1.0 / CERTAIN)
    }
}

/// The likeliest states at one place of a word, each with its share of the paths that reach it.
type Layer = Vec<(ContextId, f32)>;

impl Spelling {
    pub fn train(words: impl Iterator<Item = Vec<Symbol>>) -> Self {
        let mut model = Self { contexts: vec![LetterContext::default()] };
        // The contexts of the next symbol, the shortest first.
        let mut states = Vec::with_capacity(ORDER);
        for word in words {
            states.clear();
            model.advance(&mut states, BOUNDARY);
            for symbol in word {
                model.count(&states, symbol);
                model.advance(&mut states, symbol);
            }
            model.count(&states, BOUNDARY);
        }
        model.smooth();
        model.contexts.shrink_to_fit();
        model
    }

    /// A shorter context counts a symbol only when it is new to the longer one.
    fn count(&mut self, states: &[ContextId], symbol: Symbol) {
        for &state in states.iter().rev().chain([&ROOT]) {
            let count = &mut self.contexts[state as usize].parts[usize::from(symbol)];
            *count = count.saturating_add(1);
            if *count > 1 {
                break;
            }
        }
    }

    /// Extends each context with a symbol, growing the trie as needed.
    fn advance(&mut self, states: &mut Vec<ContextId>, symbol: Symbol) {
        states.insert(0, ROOT);
        states.truncate(ORDER - 1);
        for state in states {
            let fresh = self.contexts.len() as ContextId;
            let next = &mut self.contexts[*state as usize].next[usize::from(symbol)];
            if *next == ROOT {
                *next = fresh;
            }
            *state = *next;
            if *state == fresh {
                self.contexts.push(LetterContext::default());
            }
        }
    }

    /// Goes breadth first, so that a context less its oldest symbol is always ready before it.
    fn smooth(&mut self) {
        let uniform =
            LetterContext { parts: [u16::MAX / SYMBOLS as u16; SYMBOLS], next: [ROOT; SYMBOLS] };
        let mut queue = VecDeque::from([(ROOT, None::<ContextId>)]);
        while let Some((state, shorter)) = queue.pop_front() {
            let shorter = shorter.map_or(uniform, |shorter| self.contexts[shorter as usize]);
            let LetterContext { parts, next } = &mut self.contexts[state as usize];
            let total: f32 = parts.iter().copied().map(f32::from).sum();
            let spare = DISCOUNT * parts.iter().filter(|&&count| count > 0).count() as f32;
            for symbol in 0..SYMBOLS {
                let kept = (f32::from(parts[symbol]) - DISCOUNT).max(0.0);
                let chance = (kept + spare * shorter.chance(symbol)) / total;
                parts[symbol] = ((chance * CERTAIN) as u16).max(1);
                match next[symbol] {
                    ROOT => next[symbol] = shorter.next[symbol],
                    child => queue.push_back((child, Some(shorter.next[symbol]))),
                }
            }
        }
    }

    /// Sums over the spellings that fit `pattern` by the forward-backward algorithm, keeping
    /// `beam` states at each place.
    pub fn weigh(&self, pattern: &Pattern, beam: usize) -> Evidence {
        let places = pattern.places.iter().chain(&[1 << BOUNDARY]);
        let places: Vec<Vec<Symbol>> = places.map(|&place| each_of(place).collect()).collect();
        let mut ahead = vec![0.0; self.contexts.len()];
        let (mut layers, likelihood) = self.forward(&places, beam, &mut ahead);

        // The chance, up to a factor, of completing the pattern from each state of the next layer.
        let mut next_layer = layers.pop().unwrap_or_default();
        next_layer.iter().for_each(|&(state, _)| ahead[state as usize] = 1.0);
        let mut absent = [1.0; SYMBOLS];
        for (layer, choices) in layers.into_iter().zip(&places).rev() {
            let mut through = [0.0; SYMBOLS];
            let mut completions = Vec::with_capacity(layer.len());
            for &(state, share) in &layer {
                let context = &self.contexts[state as usize];
                let mut completion = 0.0;
                for symbol in choices.iter().map(|&symbol| usize::from(symbol)) {
                    let onward = context.chance(symbol) * ahead[context.next[symbol] as usize];
                    completion += onward;
                    through[symbol] += share * onward;
                }
                completions.push((state, completion));
            }
            let total = through.iter().sum::<f32>().max(f32::MIN_POSITIVE);
            next_layer.iter().for_each(|&(state, _)| ahead[state as usize] = 0.0);
            next_layer = layer;
            for (state, completion) in completions {
                ahead[state as usize] = completion / total;
            }
            for (absent, through) in absent.iter_mut().zip(through) {
                *absent *= 1.0 - f64::from(through / total);
            }
        }
        Evidence { likelihood, chances: absent.map(|absent| 1.0 - absent) }
    }

    /// The layer before each place and after the last, and the chance of the whole pattern.
    /// `arriving` has a 0 for each state, and is left so.
    fn forward(
        &self,
        places: &[Vec<Symbol>],
        beam: usize,
        arriving: &mut [f32],
    ) -> (Vec<Layer>, f64) {
        let start = self.contexts[ROOT as usize].next[usize::from(BOUNDARY)];
        let mut layer = vec![(start, 1.0)];
        let mut layers = Vec::with_capacity(places.len());
        let mut likelihood = 1.0;
        for choices in places {
            let mut reached = Layer::new();
            for &(state, share) in &layer {
                let context = &self.contexts[state as usize];
                for symbol in choices.iter().map(|&symbol| usize::from(symbol)) {
                    let sum = &mut arriving[context.next[symbol] as usize];
                    if *sum == 0.0 {
                        reached.push((context.next[symbol], 0.0));
                    }
                    *sum += share * context.chance(symbol);
                }
            }
            for (state, share) in &mut reached {
                *share = std::mem::take(&mut arriving[*state as usize]);
            }
            let total = reached.iter().map(|&(_, share)| share).sum::<f32>().max(f32::MIN_POSITIVE);
            if reached.len() > beam {
                reached.select_nth_unstable_by(beam, |a, b| b.1.total_cmp(&a.1));
                reached.truncate(beam);
            }
            reached.iter_mut().for_each(|(_, share)| *share /= total);
            likelihood *= f64::from(total);
            layers.push(std::mem::replace(&mut layer, reached));
        }
        layers.push(layer);
        (layers, likelihood)
    }
}
