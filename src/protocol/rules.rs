//! A room's rules on the wire, in both directions.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Number, Value};

use super::is_default;
use crate::game::{Game, Language};

/// The rules of a room. In a request, a rule that is left out takes its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rules {
    /// Hangman: the misses that lose, from 1 to 26.
    #[serde(default, deserialize_with = "number", skip_serializing_if = "Option::is_none")]
    pub max_misses: Option<u8>,
    /// Hangman: the alphabet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// Toros y vacas: the guesses allowed, from 1 to 100, or `null` for no limit. Beside
    /// `unlimited`, a `null` is the same as leaving this out.
    #[serde(default, deserialize_with = "limit", skip_serializing_if = "Option::is_none")]
    pub max_guesses: Option<Option<u16>>,
    /// Toros y vacas: the digits in a code, from 3 to 5.
    #[serde(default, deserialize_with = "number", skip_serializing_if = "Option::is_none")]
    pub length: Option<u8>,
    /// Toros y vacas: `1-N`, with N from 2 to 9, or `0-9`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digits: Option<String>,
    /// Toros y vacas: whether a code's digits must all differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distinct: Option<bool>,
    /// A clock on each guess, from 1 to 3,600 seconds.
    #[serde(default, deserialize_with = "number", skip_serializing_if = "Option::is_none")]
    pub turn_seconds: Option<u16>,
    /// The guessers' seats, from 1 to 100. Above 1, a classic room is a party. A race with 1 is
    /// played alone.
    #[serde(default, deserialize_with = "number", skip_serializing_if = "Option::is_none")]
    pub guessers: Option<u8>,
    /// Who sets and who guesses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<Format>,
    /// The length of a match, from 1 to 100. Without it the match has no end.
    #[serde(default, deserialize_with = "number", skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u8>,
    /// Whether nobody can `claim`, however long the other takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relaxed: Option<bool>,
    /// Hangman: the drawing that the host asks clients to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figure: Option<Figure>,
    /// Hangman: what becomes of a secret that has a word which the dictionary lacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub real_words: Option<RealWords>,
    /// Hangman: the words that the server and its bots draw from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<WordSet>,
    /// In a race of one: the date, as `YYYY-MM-DD`, whose secret this round has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
    /// Toros y vacas, in a request: `true` for no limit on guesses.
    // A generated client may write `null` for all that it did not set. This field, even as `null`,
    // tells that from a `max_guesses` that was set to `null` on purpose.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub(crate) unlimited: Option<Option<bool>>,
    /// The server refuses rules that it does not know, while a client passes over them.
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) unknown: BTreeMap<String, Value>,
}

/// Who sets and who guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// One sets, and one or a whole party guesses.
    #[default]
    Classic,
    /// Each of two sets for the other, and both guess at once.
    Duel,
    /// The server sets one secret for everyone.
    Race,
    /// One sets a list, which the others play at their own pace.
    Challenge,
}

/// The drawing that counts the misses of hangman.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Figure {
    /// The gallows.
    #[default]
    Gallows,
    /// An apple tree that drops one apple a miss.
    Tree,
}

/// What becomes of a secret that has a word which the dictionary lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RealWords {
    /// It is refused unless its setter says `anyway`, and then the guessers are told.
    Marked,
    /// It is refused.
    Required,
}

/// One of the lists of words that come with the server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WordSet {
    /// Words that a young child knows, each with a hint.
    #[default]
    Children,
    /// Words and sayings that any adult knows, each with a hint.
    Everyday,
    /// Words that are hard to guess, with no hint.
    Hard,
}

/// What the next round will be played by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Next {
    /// The game.
    pub game: Game,
    /// Its rules.
    pub rules: Rules,
    /// Whether they put an end to the match under way, and begin another from zero.
    #[serde(default, skip_serializing_if = "is_default")]
    pub new_match: bool,
}

/// Reads a whole number. One that the type cannot hold becomes 0, which no rule allows, so that its
/// refusal gives the rule's range and not the type's.
pub(crate) fn number<'de, D: Deserializer<'de>, T: TryFrom<u64> + Default>(
    input: D,
) -> Result<Option<T>, D::Error> {
    let Some(number) = Option::<Number>::deserialize(input)? else { return Ok(None) };
    if number.is_f64() {
        return Err(D::Error::custom("expected a whole number"));
    }
    Ok(Some(number.as_u64().and_then(|number| number.try_into().ok()).unwrap_or_default()))
}

/// Tells a `null`, for no limit, from a field that was left out.
fn limit<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Option<u16>>, D::Error> {
    number(input).map(Some)
}

fn present<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Option<bool>>, D::Error> {
    Option::deserialize(input).map(Some)
}
