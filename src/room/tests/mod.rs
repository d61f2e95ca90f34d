//! A room to try the rules in, at any time that a test chooses. More is tested over sockets.

mod alone;
mod endings;
mod next_secret;
mod real_words;
mod scores;
mod simulated;
mod strangers;
mod verdicts;
mod waits;

use std::collections::BTreeSet;

use serde_json::{Value, json};
use uuid::Uuid;

use super::*;
use crate::game::Game;
use crate::protocol::ErrorCode::{self, *};
use crate::protocol::Outcome;
use crate::room::record::event::{Damage, TokenHash};
use crate::server::ServerSecrets;
use crate::words::Words;

const POLICY: Policy = Policy {
    grace: 60_000,
    secret_time: 120_000,
    max_rounds: 2,
    max_changes: 20,
    max_spectators: 1,
    allows_chat: true,
    allows_strangers: true,
};
const ANA: Uuid = Uuid::from_u128(1);
const BETO: Uuid = Uuid::from_u128(2);
const CARLA: Uuid = Uuid::from_u128(3);
/// Watches.
const EVA: Uuid = Uuid::max();

/// Ana's room of hangman, with Beto in it, at a time that the test sets.
struct TestRoom {
    inner: Room,
    record: Vec<Entry>,
    now: Millis,
    presence: Presence,
    words: ServerSecrets,
}

fn newcomer(player: Uuid) -> Newcomer {
    Newcomer { player, name: None, token: TokenHash::of(&player.to_string()) }
}

fn typed(secret: &str) -> TypedSecret {
    TypedSecret { secret: secret.into(), hint: None, anyway: false }
}

impl TestRoom {
    fn new(rules: Value) -> Self {
        let mut room = Self::open(Game::Hangman, rules, false);
        room.join(BETO);
        room
    }

    /// With Ana alone in it.
    fn open(game: Game, rules: Value, public: bool) -> Self {
        let rules = ValidRules::new(game, &serde_json::from_value(rules).unwrap()).unwrap();
        let opening = Opening { public, ..Opening::new(rules, newcomer(ANA)) };
        let (presence, words) =
            (Presence::default(), ServerSecrets::new(Words::default(), "key".into()));
        let context = Context {
            now: 0,
            date: 0,
            policy: &POLICY,
            presence: &presence,
            secret_source: &words,
        };
        let opened = Room::open(RoomCode::parse("k7q-m2x").unwrap(), &opening, context).unwrap();
        Self {
            inner: Room::clone(&opened.room),
            record: vec![opened.entry],
            now: 0,
            presence,
            words,
        }
    }

    fn join(&mut self, player: Uuid) {
        self.run(Command::Join(newcomer(player))).unwrap();
    }

    fn act(&mut self, player: Uuid, action: Action) {
        self.run(Command::Act(player, action)).unwrap();
    }

    fn configure(&mut self, rules: Value) {
        let rules = Some(serde_json::from_value(rules).unwrap());
        self.act(
            ANA,
            Action::Configure {
                chat: None,
                locked: None,
                game: None,
                rules,
                round: None,
                title: None,
            },
        );
    }

    fn history(&self, viewer: Uuid) -> Value {
        let history = History::new(self.inner.clone().into(), viewer);
        json!(history.summaries(history.rounds_before(None)).0)
    }

    /// A field of each player.
    fn column(&self, field: &str) -> Value {
        let state = self.view(EVA);
        state["players"].as_array().unwrap().iter().map(|player| player[field].clone()).collect()
    }

    fn context(&self) -> Context<'_> {
        Context {
            date: self.now,
            now: self.now,
            policy: &POLICY,
            presence: &self.presence,
            secret_source: &self.words,
        }
    }

    fn run(&mut self, command: Command) -> Result<(), ErrorCode> {
        if let Some(change) =
            self.inner.decide(&command, self.context()).map_err(|refusal| refusal.code)?
        {
            self.inner = Room::clone(&change.room);
            self.record.push(change.entry);
        }
        Ok(())
    }

    fn set(&mut self, secret: &str) {
        self.set_as(ANA, secret);
    }

    fn set_as(&mut self, player: Uuid, secret: &str) {
        let action =
            Action::SetSecret { typed: typed(secret), salt: 7, round: None, replace: false };
        self.run(Command::Act(player, action)).unwrap();
    }

    fn guess(&mut self, player: Uuid, guess: &str) {
        self.run(Command::Act(player, Action::Guess { guess: guess.into(), turn: None })).unwrap();
    }

    fn step(&mut self, player: Uuid, step: Step) -> Result<(), ErrorCode> {
        self.run(Command::Act(player, Action::Step { step, round: None }))
    }

    fn tick_at(&mut self, now: Millis) {
        self.now = now;
        self.run(Command::Tick).unwrap();
    }

    fn view(&self, viewer: Uuid) -> Value {
        json!(self.inner.view(viewer, self.context()))
    }

    /// The result that everyone shares, without the viewer's own verdict.
    fn result(&self) -> Value {
        let result = self.inner.view(ANA, self.context()).result.unwrap();
        json!(Outcome { verdict: None, ..result })
    }

    /// The `kind` and the `why` that each viewer has in a state's `result` or `match`.
    fn verdicts<const N: usize>(&self, of: &str, viewers: [Uuid; N]) -> [String; N] {
        viewers.map(|viewer| {
            let verdict = &self.view(viewer)[of]["verdict"];
            format!("{} {}", verdict["kind"], verdict["why"]).replace('"', "")
        })
    }

    fn awaited(&self, viewer: Uuid) -> Value {
        let state = self.inner.view(viewer, self.context());
        let awaited = state.players.iter().filter(|player| player.awaited);
        json!([state.awaiting, awaited.map(|player| player.player).collect::<Vec<_>>()])
    }

    fn play(&mut self, player: Uuid, guesses: &[&str]) {
        guesses.iter().for_each(|guess| self.guess(player, guess));
    }

    fn both_go_on(&mut self) {
        [ANA, BETO].into_iter().for_each(|player| self.step(player, Step::Rematch).unwrap());
    }

    fn set_list(&mut self, secrets: &[&str]) {
        let secrets = secrets.iter().map(|secret| (typed(secret), 7)).collect();
        self.run(Command::Act(ANA, Action::SetList { secrets, from: 0 })).unwrap();
    }
}
