//! Reading bytes as what people do, once for each of the two worlds.

use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::game::{self, Game, Language};
use crate::protocol::{RequestType, Rules};
use crate::room::model::format::{Lead, Pace};
use crate::room::record::event::TokenHash;

/// The salt of the one secret that differs, in each world.
pub const MARKED_SALTS: [u128; 2] = [u128::MAX, u128::MAX - 1];
/// Every secret ends in one of these, and only the right guess has any. So a guess gets the same
/// answer in both worlds.
const LAST_LETTERS: [char; 2] = ['q', 'w'];
const LAST_DIGITS: [char; 2] = ['3', '4'];
const NAMES: [&str; 4] = ["Pablo", "Inés", "Lola", "Juan"];
const GUESSES: [&str; 14] =
    ["a", "o", "ñ", "n", "l", "z", "ola", "121", "122", "211", "112", "221", "1 1 1", ""];

/// Makes the secrets of one step in one world.
#[derive(Clone, Copy, Default)]
pub struct Secrets {
    step: u128,
    world: usize,
    /// The position of the secret that differs between the worlds, if it is made in this step.
    marked: Option<usize>,
}

impl Secrets {
    fn make(&self, rules: game::GameRules, position: usize) -> (TypedSecret, u128) {
        let is_marked = self.marked == Some(position);
        let (last, pick) = (if is_marked { self.world } else { 0 }, self.step as usize + position);
        let secret = match rules.game() {
            Game::Hangman => {
                format!("{}{}", ["ola", "Año", "¿la ó?"][pick % 3], LAST_LETTERS[last])
            }
            Game::TorosVacas => format!("{}{}", ["12", "21", "11"][pick % 3], LAST_DIGITS[last]),
        };
        let salt =
            if is_marked { MARKED_SALTS[self.world] } else { self.step * 8 + position as u128 };
        let hint = Some(format!("hint {}.{position}", self.step));
        (TypedSecret { secret, hint, anyway: !self.step.is_multiple_of(8) }, salt)
    }
}

impl SecretSource for Secrets {
    fn draw_secret(&self, rules: &ValidRules, _: &BTreeSet<String>) -> Option<(TypedSecret, u128)> {
        Some(self.make(rules.game, 0))
    }
}

pub struct Script<'a> {
    bytes: &'a [u8],
    now: Millis,
    presence: Presence,
    step: u128,
    /// From this step on, the next secret that is accepted differs between the worlds.
    marked_from: u128,
}

impl<'a> Script<'a> {
    pub fn new(bytes: &'a [u8], presence: Presence) -> Self {
        let mut script = Self { bytes, now: 1, presence, step: 0, marked_from: 0 };
        script.marked_from = script.below(64) as u128;
        script
    }

    pub fn is_over(&self) -> bool {
        self.bytes.is_empty()
    }

    pub fn context<'c>(&'c self, secret_source: &'c Secrets) -> Context<'c> {
        Context {
            now: self.now,
            date: self.now,
            policy: &POLICY,
            presence: &self.presence,
            secret_source,
        }
    }

    pub fn opening(&mut self) -> Opening {
        let (game, rules) = self.rules();
        let rules = ValidRules::new(game, &rules).unwrap();
        let may_guess = rules.shape().pace == Pace::Together;
        let side = if self.below(3) == 0 && may_guess { Side::Guesser } else { Side::Setter };
        let is_of_two = rules.shape().lead == Lead::Consent;
        let (public, quick) = match self.below(4) {
            0 => (false, None),
            1 if is_of_two => (false, Some(Language::Es)),
            _ => (true, None),
        };
        Opening { public, quick, side, ..Opening::new(rules, self.newcomer()) }
    }

    pub fn secrets(&mut self, is_mark_placed: bool) -> [Secrets; 2] {
        self.step += 1;
        let is_due = !is_mark_placed && self.step >= self.marked_from;
        let marked = is_due.then(|| self.below(4).saturating_sub(1));
        [0, 1].map(|world| Secrets { step: self.step, world, marked })
    }

    pub fn commands(&mut self, rooms: &[Room; 2], secrets: &[Secrets; 2]) -> [Command; 2] {
        self.now += 30 * self.below(256) as Millis;
        let actor = self.someone(&rooms[0]);
        let same = |command: Command| [command.clone(), command];
        let kind = match self.below(16) {
            0..2 => return same(Command::Join(self.newcomer())),
            2 if self.below(4) == 0 => return same(Command::Extend(1000)),
            2 => {
                if self.presence.away.remove(&actor).is_none() {
                    self.presence.away.insert(actor, self.now);
                }
                return same(Command::Tick);
            }
            3 if let Some(host) = rooms[0].host().filter(|_| rooms[0].rules().is_for_group()) => {
                return same(Command::Act(host, self.roster_action(&rooms[0])));
            }
            _ if rooms[0].seat(actor).is_some_and(|seat| seat.bot().is_some()) => {
                [RequestType::SetSecret, RequestType::Guess][self.below(2)]
            }
            3..7 => RequestType::ALL[self.below(RequestType::ALL.len())],
            // Mostly, people do what the game is waiting for.
            _ => {
                let can = rooms[0].viewer(actor).can(self.context(&secrets[0]));
                let moves = can.into_iter().filter(|kind| checks::MOVES.contains(kind));
                let moves: Vec<_> = moves.collect();
                moves.get(self.below(moves.len().max(1))).copied().unwrap_or(RequestType::Guess)
            }
        };
        // Each world reads the same bytes.
        let bytes = self.bytes;
        [0, 1].map(|world| {
            self.bytes = bytes;
            Command::Act(actor, self.action(kind, &rooms[world], actor, secrets[world]))
        })
    }

    fn action(&mut self, kind: RequestType, room: &Room, actor: Uuid, secrets: Secrets) -> Action {
        let step = |step| Action::Step { step, round: None };
        match kind {
            RequestType::SetSecret => {
                let (mut typed, mut salt) = secrets.make(room.rules().game, 0);
                if self.below(8) == 0 {
                    (typed.secret, salt) = (self.text(), 0);
                }
                Action::SetSecret { typed, salt, round: None, replace: self.below(3) == 0 }
            }
            RequestType::SetList => {
                let positions = 0..self.below(4);
                let secrets = positions.map(|at| secrets.make(room.upcoming().game, at)).collect();
                Action::SetList { secrets, from: self.below(6).saturating_sub(3) }
            }
            RequestType::Guess => {
                let puzzle =
                    room.viewer(actor).round.puzzle_for(actor).filter(|_| self.below(4) == 0);
                let guess =
                    puzzle.map_or_else(|| self.text(), |puzzle| puzzle.sealed.secret.clone());
                Action::Guess { guess, turn: None }
            }
            RequestType::Start => step(Step::Start),
            RequestType::End => step(Step::End),
            RequestType::Resign => step(Step::Resign),
            RequestType::Rematch if self.below(3) == 0 => {
                let (typed, salt) = secrets.make(room.upcoming().game, 0);
                Action::RematchWith { typed, salt, round: None }
            }
            RequestType::Rematch => step(Step::Rematch),
            RequestType::Claim => step(Step::Claim),
            RequestType::Leave if self.below(8) == 0 => Action::MoveTo(room.code),
            RequestType::Leave => Action::Leave,
            RequestType::AddBot => Action::AddBot { player: self.id(), level: Level::Easy },
            RequestType::Chat => Action::Chat { text: self.text() },
            RequestType::Remove => Action::Remove { player: self.someone(room) },
            RequestType::Rename => {
                let player = (self.below(2) == 0).then(|| self.someone(room));
                Action::Rename { name: self.text(), player }
            }
            RequestType::Configure => {
                let (game, rules) = self.rules();
                let (game, rules) = (Some(game), Some(Box::new(rules)));
                Action::Configure {
                    chat: None,
                    locked: None,
                    game,
                    rules,
                    round: None,
                    title: None,
                }
            }
            _ => {
                let (chat, locked) = (Some(self.below(4) > 0), Some(self.below(4) == 0));
                Action::Configure {
                    chat,
                    locked,
                    game: None,
                    rules: None,
                    round: None,
                    title: Some(self.text()),
                }
            }
        }
    }

    fn roster_action(&mut self, room: &Room) -> Action {
        let mut known = room.current_match.table.people().map(|person| person.player);
        match known.nth(self.below(8)) {
            Some(player) => Action::Release { player },
            None => Action::SetRoster {
                names: NAMES[self.below(NAMES.len() + 1)..]
                    .iter()
                    .map(|&name| name.into())
                    .collect(),
            },
        }
    }

    fn rules(&mut self) -> (Game, Rules) {
        let (format, guessers) = [
            ("classic", 1),
            ("classic", 3),
            ("duel", 1),
            ("race", 1),
            ("race", 2),
            ("race", 3),
            ("challenge", 3),
        ][self.below(7)];
        let (game, mut rules) = match self.below(2) {
            0 => {
                let real_words = [None, Some("marked")][self.below(2)];
                (Game::Hangman, json!({"max_misses": 3, "real_words": real_words}))
            }
            _ => (Game::TorosVacas, json!({"length": 3, "digits": "1-4", "max_guesses": 3})),
        };
        (rules["format"], rules["guessers"]) = (json!(format), json!(guessers));
        rules["turn_seconds"] = json!([None, Some(20)][self.below(2)]);
        rules["rounds"] =
            json!([None, Some(2), Some(4)][self.below(3)].filter(|_| format != "challenge"));
        rules["relaxed"] = json!(self.below(4) == 0);
        (game, serde_json::from_value(rules).unwrap())
    }

    fn below(&mut self, limit: usize) -> usize {
        usize::from(self.bytes.split_off_first().copied().unwrap_or(0)) % limit
    }

    /// Often a valid guess, and sometimes any text at all.
    fn text(&mut self) -> String {
        if let Some(&text) = GUESSES.get(self.below(GUESSES.len() + 1)) {
            return text.into();
        }
        let length = self.below(12).min(self.bytes.len());
        let text = String::from_utf8_lossy(self.bytes.split_off(..length).unwrap());
        let is_last =
            |c: &char| [LAST_LETTERS, LAST_DIGITS].concat().contains(&c.to_ascii_lowercase());
        text.nfd().filter(|c| !is_last(c)).collect()
    }

    fn id(&self) -> Uuid {
        Uuid::from_u128(self.step + 1)
    }

    fn newcomer(&mut self) -> Newcomer {
        let name = NAMES.get(self.below(NAMES.len() + 1)).map(|name| name.to_lowercase());
        Newcomer { player: self.id(), name, token: TokenHash::of(&self.below(8).to_string()) }
    }

    fn someone(&mut self, room: &Room) -> Uuid {
        room.seats.get(self.below(4 * room.seats.len() + 1) / 4).map_or(SPECTATOR, Seat::id)
    }
}
