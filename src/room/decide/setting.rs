//! The decisions that give a round its secrets: one from a player, or a whole list.

use uuid::Uuid;

use super::{Decided, Draft};
use crate::game::GameRules;
use crate::game::text::MAX_HINT;
use crate::protocol::ErrorCode::*;
use crate::protocol::{RealWords, Refusal};
use crate::room::decide::command::line;
use crate::room::model::format::Setters;
use crate::room::model::rules::MAX_ROUNDS;
use crate::room::record::event::{Event, Sealed};
use crate::room::{Seat, TypedSecret, ValidRules};

impl Draft<'_> {
    pub fn set_secret(&mut self, player: Uuid, typed: &TypedSecret, salt: u128) -> Decided {
        // The operator's own words are as real as the dictionary's.
        let sealed = match self.room.seat(player).and_then(Seat::bot) {
            Some(_) => seal(self.room.rules().game, typed, salt),
            None => seal_real_words(self.room.rules(), typed, salt),
        }?;
        if self.room.round.puzzle_by(player).is_some() {
            self.require_space()?;
        }
        self.place_secret(player, sealed)?;
        self.advance()
    }

    pub fn place_secret(&mut self, player: Uuid, sealed: Sealed) -> Decided {
        self.emit(match self.room.shape().setters {
            Setters::Each => Event::SecretHidden { player, sealed },
            _ => Event::SecretSet(sealed),
        })
    }

    pub fn hide_next_secret(&mut self, player: Uuid, typed: &TypedSecret, salt: u128) -> Decided {
        let sealed = seal_real_words(self.room.upcoming(), typed, salt)?;
        match self.room.seat(player).and_then(|seat| seat.next_secret.as_deref()) {
            Some(old) if is_resent(old, &sealed) => return Ok(()),
            Some(_) => self.require_space()?,
            None => {}
        }
        self.emit(Event::NextSecretHidden { player, sealed })
    }

    /// Sets the server's secret.
    pub fn draw_secret(&mut self) -> Decided {
        let rules = self.room.rules();
        let spent = || RoomExhausted.because("this room has played every word; open a new one");
        let (typed, salt) =
            self.context.secret_source.draw_secret(rules, &self.room.drawn).ok_or_else(spent)?;
        self.emit(Event::SecretSet(seal(rules.game, &typed, salt)?))
    }

    pub fn set_list(&mut self, typed: &[(TypedSecret, u128)], from: usize) -> Decided {
        let held = self.room.current_match.list().len();
        BadRequest
            .unless(from <= held, format_args!("`from` is past the list's {held} entries"))?;
        let message = format_args!("`secrets`: a list holds up to {MAX_ROUNDS}");
        BadRequest.unless(from + typed.len() <= MAX_ROUNDS.into(), message)?;
        let rules = self.room.upcoming();
        let sealed = (from + 1..).zip(typed).map(|(entry, (typed, salt))| {
            seal_real_words(rules, typed, *salt).map_err(|refusal| {
                let message = format!("entry {entry}: {}", refusal.message);
                Refusal { code: InvalidSecret, message, entry: Some(entry), ..refusal }
            })
        });
        let mut secrets = sealed.collect::<Result<Vec<_>, _>>()?;

        // What is sent again stays as it is, so a resend changes no commitment.
        let old = self.room.current_match.list().iter().skip(from);
        let resent = old.zip(&secrets).take_while(|(old, new)| is_resent(old, new)).count();
        let (from, secrets) = (from + resent, secrets.split_off(resent));
        if from == held && secrets.is_empty() {
            return Ok(());
        }
        self.require_space()?;
        if held == 0 {
            self.begin_match()?;
        }
        let played = self.room.current_match.played() as usize;
        let message = format_args!("`from`: the first {played} entries have been played");
        BadRequest.unless(from >= played, message)?;
        let is_waiting = !self.room.round.has_begun();
        let ends_early = is_waiting && played > 0 && from + secrets.len() == played;
        BadRequest.unless(!ends_early, "`secrets`: the round that is open needs its entry")?;
        self.emit(Event::ListSet { from, secrets })?;
        if is_waiting && from == played {
            self.emit(Event::SecretDiscarded)?;
            self.take_secret_from_list()?;
        }
        Ok(())
    }

    pub fn take_secret_from_list(&mut self) -> Decided {
        let entry = self.room.current_match.unplayed().next().cloned();
        entry.map_or(Ok(()), |sealed| self.emit(Event::SecretSet(sealed)))
    }

    /// Discards all that a player has set and nobody has played.
    pub fn discard_secrets_of(&mut self, player: Uuid) -> Decided {
        let round = &self.room.round;
        if !round.has_begun() && round.puzzle_by(player).is_some() {
            self.emit(match self.room.shape().setters {
                Setters::Each => Event::SecretWithdrawn { player },
                _ => Event::SecretDiscarded,
            })?;
        }
        let has_list =
            self.room.round.setter == Some(player) && !self.room.current_match.list().is_empty();
        if has_list && self.room.own_pace.is_none() {
            self.emit(Event::ListSet { from: 0, secrets: Vec::new() })?;
        }
        Ok(())
    }
}

fn is_resent(old: &Sealed, new: &Sealed) -> bool {
    (&old.secret, &old.hint) == (&new.secret, &new.hint)
}

/// Seals a person's secret, which the rules may hold to the dictionary.
fn seal_real_words(rules: &ValidRules, typed: &TypedSecret, salt: u128) -> Result<Sealed, Refusal> {
    let sealed = seal(rules.game, typed, salt)?;
    let is_excused = typed.anyway && rules.real_words == Some(RealWords::Marked);
    match rules.unlisted_word(&sealed.secret).filter(|_| !is_excused) {
        None => Ok(sealed),
        Some(word) => {
            let refusal = InvalidSecret.because(format_args!("the dictionary lacks `{word}`"));
            Err(Refusal { word: Some(word.to_owned()), ..refusal.caused_by("not_a_word") })
        }
    }
}

fn seal(rules: GameRules, typed: &TypedSecret, salt: u128) -> Result<Sealed, Refusal> {
    let (secret, _) = rules.set(&typed.secret).map_err(|invalid| {
        let refusal = InvalidSecret.because(format_args!("that cannot be the secret: {invalid}"));
        refusal.caused_by(invalid.cause())
    })?;
    let hint = line("hint", typed.hint.as_deref(), MAX_HINT);
    let hint = hint.map_err(|refusal| refusal.caused_by("hint_too_long"))?;
    Ok(Sealed { secret, hint, salt: format!("{salt:032x}") })
}
