//! The rule that gives a round the secret of a day.

use chrono::{DateTime, NaiveDate};

use crate::protocol::ErrorCode::BadRequest;
use crate::protocol::{Format, Refusal, Rules, WordSet};
use crate::room::{Millis, ValidRules};

/// The days that can be played: UTC's, and one to each side, where other time zones are.
pub fn open_days(date: Millis) -> impl Iterator<Item = NaiveDate> {
    let date = i64::try_from(date).ok().and_then(DateTime::from_timestamp_millis);
    let yesterday = date.and_then(|date| date.date_naive().pred_opt());
    yesterday.into_iter().flat_map(|day| day.iter_days().take(3))
}

impl ValidRules {
    /// Adds the day to rules that must be those which everyone has, so that results compare.
    pub(super) fn on_day(self, typed: &str) -> Result<Self, Refusal> {
        let day = typed.parse::<NaiveDate>().ok().filter(|day| day.to_string() == typed);
        BadRequest.unless(day.is_some(), "`daily` must be a date, written as YYYY-MM-DD")?;
        let (format, language) = (Some(Format::Race), self.language());
        let usual = Rules { format, guessers: Some(1), language, ..Rules::default() };
        let message =
            "`daily` needs the format `race`, 1 for `guessers`, and no other rule but `language`";
        BadRequest.unless(self == Self::new(self.game.game(), &usual)?, message)?;
        Ok(Self { daily: day, ..self })
    }

    pub fn require_open_day(&self, date: Millis) -> Result<(), Refusal> {
        let is_open = self.daily.is_none_or(|day| open_days(date).any(|open| open == day));
        let message = "`daily` must be today's date, or a day from the server's";
        BadRequest.unless(is_open, message).map_err(|refusal| refusal.caused_by("wrong_date"))
    }

    /// The rules of the round after this one. A day has one secret, and others like it follow.
    pub fn following(&self) -> Self {
        let was_daily_word = self.daily.is_some() && self.language().is_some();
        let words = if was_daily_word { WordSet::Everyday } else { self.words };
        Self { daily: None, words, ..self.clone() }
    }
}
