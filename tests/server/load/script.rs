//! What the players of each format do, round by round, and what they should score.

use serde_json::{Value, json};

use super::code;

const CODE: &str = "6666";
const WORD: &str = "murcia";
/// The length of a list, and of the match that changes game.
const LIST: usize = 100;
const MATCH: usize = 4;
/// Enough that several of their guesses wait for the room, and are stored together.
const CLASS: [usize; 5] = [1, 2, 3, 4, 5];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Script {
    Turns,
    /// Matches by turns, whose game changes after every round.
    Changing,
    Duel,
    Race,
    Party,
    Challenge,
}

/// Players are numbered in the order that they came.
pub struct Round {
    pub before: Vec<(usize, Value)>,
    /// The guesses on each board, which are played at the same time.
    pub boards: Vec<(usize, Vec<String>)>,
    pub after: Vec<(usize, Value)>,
    /// Each player's score once the round is over for them.
    pub scores: Vec<usize>,
}

impl Script {
    pub const ALL: [Self; 6] =
        [Self::Turns, Self::Changing, Self::Duel, Self::Race, Self::Party, Self::Challenge];

    /// The request that opens the room, and how many people play in it.
    pub fn opening(self) -> (Value, usize) {
        let (game, rules, people) = match self {
            Self::Turns => ("toros_vacas", json!({}), 2),
            Self::Changing => ("toros_vacas", json!({"rounds": MATCH}), 2),
            Self::Duel => ("toros_vacas", json!({"format": "duel"}), 2),
            Self::Race => ("hangman", json!({"format": "race"}), 2),
            Self::Party => ("toros_vacas", json!({"guessers": CLASS.len()}), 1 + CLASS.len()),
            Self::Challenge => ("toros_vacas", json!({"format": "challenge"}), 1 + CLASS.len()),
        };
        (json!({"game": game, "rules": rules}), people)
    }

    pub fn last_round(self) -> usize {
        if self == Self::Challenge { LIST - 1 } else { 999 }
    }

    pub fn round(self, round: usize) -> Round {
        let step = |kind: &str| json!({"type": kind, "round": round});
        let set = |secret: &str| json!({"type": "set_secret", "secret": secret, "round": round});
        let by = |players: &[usize], request: Value| -> Vec<(usize, Value)> {
            players.iter().map(|&player| (player, request.clone())).collect()
        };
        let codes =
            |count: usize| (round..).take(count - 1).map(code).chain([CODE.into()]).collect();
        let letters = |text: &str| text.chars().map(String::from).collect::<Vec<_>>();
        // The second player wins the odd rounds, and the first the even ones.
        let (winner, loser) = (round % 2, 1 - round % 2);
        let alternating = |played: usize| vec![played / 2, played.div_ceil(2)];
        let rematch = by(&[loser, winner], step("rematch"));
        let class_boards = CLASS.map(|pupil| (pupil, codes(2 + pupil % 3))).into();
        let class_scores = [&[0], &CLASS.map(|_| round)[..]].concat();
        match self {
            Self::Turns => Round {
                before: vec![(loser, set(CODE))],
                boards: vec![(winner, codes(9))],
                after: rematch,
                scores: alternating(round),
            },
            Self::Changing => {
                let (secret, guesses, next) = match round % 2 {
                    1 => (CODE, codes(3), "hangman"),
                    _ => (WORD, letters("xaicrum"), "toros_vacas"),
                };
                let change = json!({"type": "configure", "game": next, "round": round});
                Round {
                    before: vec![(loser, set(secret))],
                    boards: vec![(winner, guesses)],
                    after: [vec![(0, change)], rematch].concat(),
                    scores: alternating((round - 1) % MATCH + 1),
                }
            }
            Self::Duel => Round {
                before: by(&[0, 1], set(CODE)),
                boards: vec![(loser, codes(5)), (winner, codes(4))],
                after: rematch,
                scores: alternating(round),
            },
            // These letters spell no word, whichever the server has drawn.
            Self::Race => Round {
                before: Vec::new(),
                boards: vec![(0, letters("xzqk")), (1, letters("wjfy"))],
                after: [by(&[0, 1], step("resign")), rematch].concat(),
                scores: vec![0, 0],
            },
            Self::Party => Round {
                before: vec![(0, set(CODE)), (0, step("start"))],
                boards: class_boards,
                after: vec![(0, step("rematch"))],
                scores: class_scores,
            },
            Self::Challenge => {
                let list =
                    json!({"type": "set_list", "secrets": vec![json!({"secret": CODE}); LIST]});
                Round {
                    before: if round == 1 {
                        vec![(0, list), (0, step("start"))]
                    } else {
                        Vec::new()
                    },
                    boards: class_boards,
                    after: by(&CLASS, step("rematch")),
                    scores: class_scores,
                }
            }
        }
    }
}
