//! That a player who keeps playing and claiming reaches the end of a match, whatever the other does.

use super::script::Secrets;
use super::*;
use crate::game::Game;
use crate::protocol::{Format, RequestType, Rules};
use crate::room::model::format::Lead;

/// Shorter than any wait, so an opponent who could restart one would never let it run out.
const PAUSE: Millis = 15_000;
/// Over twice what four rounds need when every wait runs its full length.
const PAUSES: u64 = 300;

/// What the opponent does at every chance.
#[derive(Clone, Copy, Debug)]
enum Habit {
    Idles,
    StaysAway,
    Chats,
    ChangesGame,
    ChangesFormat,
    OnlyAsksForRounds,
    Leaves,
}

const HABITS: [Habit; 7] = {
    use Habit::*;
    [Idles, StaysAway, Chats, ChangesGame, ChangesFormat, OnlyAsksForRounds, Leaves]
};

struct PlayOut {
    room: Room,
    now: Millis,
    policy: Policy,
    presence: Presence,
}

/// Plays the room's match out, if it is one between two people that has begun. `pick` chooses how.
pub fn is_reached(room: &Room, context: Context, pick: u64) {
    let is_strict = |rules: &ValidRules| !rules.relaxed && rules.shape().lead == Lead::Consent;
    let people: Vec<Uuid> = room.people().collect();
    let applies = is_strict(room.rules()) && is_strict(room.upcoming());
    if people.len() != 2 || !applies || !room.current_match.is_under_way() {
        return;
    }
    let pick = pick as usize / 30;
    let (player, opponent) = (people[pick % 2], people[1 - pick % 2]);
    let habit = HABITS[pick / 2 % HABITS.len()];
    // A room that fills up must not strand a match, nor be what stops the opponent.
    let max_changes = if matches!(habit, Habit::Chats) { room.seq + 3 } else { u64::MAX };
    let policy = Policy { max_changes, ..POLICY };
    let mut play =
        PlayOut { room: room.clone(), now: context.now, policy, presence: Presence::default() };
    let has_ended = |now: &Room| {
        let ends =
            now.recent.iter().filter_map(|recap| Some((recap.number, recap.in_match.as_ref()?)));
        ends.into_iter()
            .any(|(round, place)| round >= room.current_match.first_round && place.end.is_some())
    };
    for _ in 0..PAUSES {
        play.act_by(habit, opponent);
        // Two moves at a time, since a claim may need a `rematch` first.
        (0..2).for_each(|_| play.press_on(player));
        if has_ended(&play.room) {
            return;
        }
        play.now += PAUSE;
        play.run(&Command::Tick);
    }
    panic!("against one who {habit:?}, it stalls at {:?}", play.room.view(player, context));
}

impl PlayOut {
    fn run(&mut self, command: &Command) {
        let secrets = Secrets::default();
        if let Ok(Some(change)) = self.room.decide(command, self.context(&secrets)) {
            self.room = Arc::unwrap_or_clone(change.room);
        }
    }

    fn context<'a>(&'a self, secret_source: &'a Secrets) -> Context<'a> {
        Context {
            now: self.now,
            date: self.now,
            policy: &self.policy,
            presence: &self.presence,
            secret_source,
        }
    }

    fn act_by(&mut self, habit: Habit, opponent: Uuid) {
        let (room, next) = (&self.room, self.room.upcoming());
        // Among friends with no clock, a guesser who is there may think for ever.
        let may_think = room.round.phase() == Phase::Guessing
            && room.rules().turn_seconds.is_none()
            && !room.public
            && room.quick.is_none();
        if may_think || matches!(habit, Habit::StaysAway) {
            self.presence.away.entry(opponent).or_insert(self.now);
        } else {
            self.presence.away.clear();
        }
        let action = match habit {
            Habit::Idles | Habit::StaysAway => return,
            Habit::Chats => Action::Chat { text: "hola".into() },
            Habit::ChangesGame if next.game.game() == Game::Hangman => {
                configure(Game::TorosVacas, None)
            }
            Habit::ChangesGame => configure(Game::Hangman, None),
            Habit::ChangesFormat => {
                let format =
                    if next.format == Format::Duel { Format::Classic } else { Format::Duel };
                configure(
                    next.game.game(),
                    Some(Rules { format: Some(format), guessers: None, ..next.view() }),
                )
            }
            Habit::OnlyAsksForRounds => Action::Step { step: Step::Rematch, round: None },
            Habit::Leaves => Action::Leave,
        };
        self.run(&Command::Act(opponent, action));
    }

    fn press_on(&mut self, player: Uuid) {
        let (room, secrets) = (&self.room, Secrets::default());
        let state = room.view(player, self.context(&secrets));
        let can = |kind| state.can.contains(&kind);
        let step = |step| Action::Step { step, round: None };
        let action = if can(RequestType::Claim) {
            step(Step::Claim)
        } else if can(RequestType::SetSecret) {
            let (typed, salt) = secrets.draw_secret(room.rules(), &BTreeSet::new()).unwrap();
            let secret = if state.rules.length == Some(4) { "1234".into() } else { typed.secret };
            let typed = TypedSecret { secret, hint: None, anyway: true };
            Action::SetSecret { typed, salt, round: None, replace: false }
        } else if can(RequestType::Guess) {
            Action::Guess {
                guess: room.round.puzzle_for(player).unwrap().sealed.secret.clone(),
                turn: None,
            }
        } else if can(RequestType::Configure) && room.next.is_some() {
            // A host cannot insist on a change that the other does not want.
            configure(state.game, Some(state.rules))
        } else {
            step(Step::Rematch)
        };
        self.run(&Command::Act(player, action));
    }
}

fn configure(game: Game, rules: Option<Rules>) -> Action {
    let (game, rules) = (Some(game), rules.map(Box::new));
    Action::Configure { chat: None, locked: None, game, rules, round: None, title: None }
}
