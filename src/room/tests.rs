//! Properties of the room, and the rules that depend on time. The rest is tested over sockets.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};
use uuid::Uuid;

use super::*;
use crate::game::Game;
use crate::protocol::ErrorCode::{self, *};
use crate::room::record::event::{Damage, TokenHash};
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

#[test]
fn any_run_of_commands_keeps_its_secrets_and_replays_to_the_same_room() {
    let config = Config {
        rng_seed: RngSeed::Fixed(1),
        cases: 300,
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let kinds = RefCell::new(BTreeSet::new());
    let scripts = proptest::collection::vec(any::<u8>(), 0..1500);
    let outcome = TestRunner::new(config).run(&scripts, |script| {
        for event in simulation::simulate(&script).iter().flat_map(|entry| &entry.events) {
            let kind: String =
                format!("{event:?}").chars().take_while(char::is_ascii_alphabetic).collect();
            kinds.borrow_mut().insert(kind);
        }
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(kinds.borrow().len(), 31, "every kind of event should come up: {kinds:?}");
}

/// Ana's room of hangman, with Beto in it, at a time that the test sets.
struct Table {
    room: Room,
    record: Vec<Entry>,
    now: Millis,
    presence: Presence,
    words: Words,
}

fn newcomer(player: Uuid) -> Newcomer {
    Newcomer { player, name: None, token: TokenHash::of(&player.to_string()) }
}

impl Table {
    fn new(rules: Value) -> Self {
        let rules =
            ValidRules::new(Game::Hangman, &serde_json::from_value(rules).unwrap()).unwrap();
        let opening = Opening::new(rules, newcomer(ANA));
        let (presence, words) = (Presence::default(), Words::default());
        let context =
            Context { now: 0, policy: &POLICY, presence: &presence, secret_source: &words };
        let opened = Room::open(RoomCode::parse("k7q-m2x").unwrap(), &opening, context).unwrap();
        let mut table = Self {
            room: Room::clone(&opened.room),
            record: vec![opened.entry],
            now: 0,
            presence,
            words,
        };
        table.run(Command::Join(newcomer(BETO))).unwrap();
        table
    }

    fn context(&self) -> Context<'_> {
        Context {
            now: self.now,
            policy: &POLICY,
            presence: &self.presence,
            secret_source: &self.words,
        }
    }

    fn run(&mut self, command: Command) -> Result<(), ErrorCode> {
        if let Some(change) =
            self.room.decide(&command, self.context()).map_err(|refusal| refusal.code)?
        {
            self.room = Room::clone(&change.room);
            self.record.push(change.entry);
        }
        Ok(())
    }

    fn set(&mut self, secret: &str) {
        self.set_as(ANA, secret);
    }

    fn set_as(&mut self, player: Uuid, secret: &str) {
        let typed = TypedSecret { secret: secret.into(), hint: None };
        let action = Action::SetSecret { typed, salt: 7, round: None, replace: false };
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
        json!(self.room.view(viewer, self.context()))
    }
}

#[test]
fn each_guess_restarts_the_clock_and_running_out_loses() {
    let mut table = Table::new(json!({"turn_seconds": 10}));
    table.set("ola");
    table.tick_at(9_999);
    table.guess(BETO, "a");
    assert_eq!(table.room.next_deadline(), Some(19_999));
    table.tick_at(19_998);
    assert_eq!(table.view(ANA)["clock_ms"], 1);
    table.tick_at(19_999);
    assert_eq!(
        table.view(BETO)["result"],
        json!({"winner": "setter", "reason": "timeout", "winners": [ANA]})
    );
    assert_eq!(table.room.next_deadline(), None);
}

#[test]
fn downtime_moves_the_deadline_and_a_reload_does_not() {
    let mut table = Table::new(json!({"turn_seconds": 10}));
    table.set("ola");
    table.run(Command::Extend(5_000)).unwrap();
    let reloaded = Room::restore(table.room.code(), &table.record).unwrap().unwrap();
    assert_eq!(reloaded.next_deadline(), Some(15_000));
}

#[test]
fn a_setter_who_never_sets_loses_on_the_clock_and_keeps_the_seat_while_online() {
    let mut table = Table::new(json!({"turn_seconds": 10}));
    table.tick_at(119_999);
    assert_eq!(table.view(BETO)["phase"], "setting");
    table.tick_at(120_000);
    assert_eq!(
        table.view(BETO)["result"],
        json!({"winner": "guesser", "reason": "timeout", "winners": [BETO]})
    );
    table.now = 900_000;
    assert_eq!(table.step(BETO, Step::Claim), Err(WrongPhase));
    table.presence.away.insert(ANA, 840_000);
    table.step(BETO, Step::Claim).unwrap();
    assert_eq!(table.room.people().collect::<Vec<_>>(), [BETO]);
}

#[test]
fn with_no_clock_an_idle_setter_can_be_claimed_against() {
    let mut table = Table::new(json!({}));
    table.tick_at(119_000);
    assert_eq!(table.view(BETO)["claim_in_ms"], 1000);
    assert_eq!(table.step(BETO, Step::Claim), Err(WrongPhase));
    table.tick_at(120_000);
    assert_eq!(table.step(ANA, Step::Claim), Err(WrongPhase));
    table.step(BETO, Step::Claim).unwrap();
    assert_eq!(
        table.view(BETO)["result"],
        json!({"winner": "guesser", "reason": "abandoned", "winners": [BETO]})
    );
}

#[test]
fn a_party_cannot_be_claimed_while_a_rival_is_still_playing() {
    let mut table = Table::new(json!({"guessers": 5}));
    table.run(Command::Join(newcomer(CARLA))).unwrap();
    table.set("ola");
    table.step(ANA, Step::Start).unwrap();
    table.presence.away.insert(ANA, 0);
    table.now = 60_000;
    assert_eq!(table.step(BETO, Step::Claim), Err(WrongPhase));
    table.guess(CARLA, "ola");
    table.step(BETO, Step::Claim).unwrap();
    assert_eq!(table.view(BETO)["result"]["reason"], "abandoned");
}

#[test]
fn a_party_ranks_by_misses_then_time_and_a_timeout_ends_one_board() {
    let (dani, mut table) =
        (Uuid::from_u128(4), Table::new(json!({"guessers": 5, "turn_seconds": 10})));
    let late = Uuid::from_u128(5);
    for player in [CARLA, dani, late] {
        table.run(Command::Join(newcomer(player))).unwrap();
    }
    table.set("ola");
    table.step(ANA, Step::Start).unwrap();
    for (now, player, guess) in
        [(1, BETO, "x"), (2, BETO, "ola"), (3, dani, "ola"), (9000, CARLA, "o")]
    {
        table.now = now;
        table.guess(player, guess);
    }
    table.tick_at(10_000);
    assert_eq!(table.view(ANA)["phase"], "guessing");
    table.guess(CARLA, "ola");
    let ranking = table.view(ANA)["result"]["ranking"].clone();
    let ranks =
        ranking.as_array().unwrap().iter().map(|rank| json!([rank["player"], rank["time_ms"]]));
    assert_eq!(
        ranks.collect::<Value>(),
        json!([[dani, 3], [CARLA, 10_000], [BETO, 2], [late, 10_000]])
    );
}

#[test]
fn a_room_stops_at_its_limits_but_finishes_its_round() {
    let mut table = Table::new(json!({}));
    table.step(BETO, Step::Resign).unwrap();
    table.step(ANA, Step::Rematch).unwrap();
    table.step(BETO, Step::Rematch).unwrap();
    table.step(BETO, Step::Resign).unwrap();
    assert_eq!(table.step(ANA, Step::Rematch), Err(RoomExhausted));

    let mut table = Table::new(json!({}));
    table.set("ola");
    let said = (0..30).map(|_| table.run(Command::Act(ANA, Action::Chat { text: "hola".into() })));
    assert_eq!(said.take_while(Result::is_ok).count(), 17);
    table.guess(BETO, "ola");
    assert_eq!(table.view(BETO)["phase"], "finished");
}

#[test]
fn a_record_with_a_gap_or_no_start_is_damaged() {
    let mut table = Table::new(json!({}));
    table.set("ola");
    let restore = |record: &[Entry]| Room::restore(table.room.code(), record).unwrap_err();
    let with_gap = [table.record[0].clone(), table.record[2].clone()];
    assert_eq!(restore(&with_gap), Damage { seq: 2, problem: "is missing" });
    assert_eq!(restore(&table.record[1..]), Damage { seq: 2, problem: "does not open the room" });
}

#[test]
fn a_round_is_claimed_only_from_someone_who_owes_a_move() {
    let mut table = Table::new(json!({}));
    table.presence.away.insert(BETO, 0);
    table.now = 100_000;
    assert_eq!(table.view(ANA).get("claim_in_ms"), None, "Beto waits for the secret");
    assert_eq!(table.view(ANA)["exposed_in_ms"], 20_000);
    table.set("ola");
    table.presence.away = [(ANA, 0)].into();
    assert_eq!(table.view(BETO).get("claim_in_ms"), None, "Ana has done her part");
    assert_eq!(table.step(BETO, Step::Claim), Err(WrongPhase));
}

#[test]
fn a_second_claim_frees_no_seat_until_its_own_wait_is_over() {
    let mut table = Table::new(json!({}));
    table.set("ola");
    table.presence.away.insert(BETO, 0);
    table.now = 60_000;
    table.step(ANA, Step::Claim).unwrap();
    assert_eq!(table.step(ANA, Step::Claim), Err(WrongPhase));
    assert_eq!(table.view(ANA)["claim_in_ms"], 60_000);
    table.now = 120_000;
    table.step(ANA, Step::Claim).unwrap();
    assert_eq!(table.room.people().collect::<Vec<_>>(), [ANA]);
}

#[test]
fn in_a_party_a_claim_frees_no_seat_and_earns_the_setter_nothing() {
    let mut table = Table::new(json!({"guessers": 5}));
    table.presence.away.insert(ANA, 0);
    table.now = 60_000;
    assert_eq!(table.step(BETO, Step::Claim), Err(WrongPhase));
    table.set("ola");
    table.step(ANA, Step::Start).unwrap();
    table.step(BETO, Step::Claim).unwrap();
    assert_eq!(table.view(BETO)["players"][0]["score"], 0);
    table.now = 900_000;
    assert_eq!(table.step(BETO, Step::Claim), Err(WrongPhase));
}

#[test]
fn in_a_relaxed_room_nobody_can_claim() {
    let mut table = Table::new(json!({"relaxed": true}));
    table.presence.away.insert(ANA, 0);
    table.tick_at(7 * 24 * 3_600_000);
    assert_eq!(table.step(BETO, Step::Claim), Err(WrongPhase));
    assert_eq!(
        (table.view(BETO).get("claim_in_ms"), table.view(ANA).get("exposed_in_ms")),
        (None, None)
    );
}

#[test]
fn a_duellist_who_hides_nothing_loses_on_the_clock_and_two_such_draw() {
    let rules = json!({"format": "duel", "turn_seconds": 10});
    let mut table = Table::new(rules.clone());
    table.set_as(BETO, "mar");
    table.tick_at(120_000);
    assert_eq!(table.view(ANA)["result"]["winners"], json!([BETO]));
    let mut table = Table::new(rules);
    table.tick_at(120_000);
    assert_eq!(
        table.view(ANA)["result"],
        json!({"winner": "setter", "reason": "timeout", "ranking": []})
    );
}

#[test]
fn in_a_duel_a_timeout_ends_one_board_and_a_claim_the_round() {
    let duel = || {
        let mut table = Table::new(json!({"format": "duel", "turn_seconds": 100}));
        table.set_as(ANA, "ola");
        table.set_as(BETO, "mar");
        table.now = 50_000;
        table.guess(ANA, "a");
        table
    };
    let mut table = duel();
    table.tick_at(100_000);
    assert_eq!(table.view(BETO)["phase"], "guessing");
    table.presence.away.insert(BETO, 0);
    assert_eq!(table.step(ANA, Step::Claim), Err(WrongPhase), "Beto's board has ended");
    table.guess(ANA, "mar");
    assert_eq!(table.view(BETO)["result"]["winners"], json!([ANA]));

    let mut table = duel();
    table.presence.away.insert(BETO, 0);
    table.now = 60_000;
    table.step(ANA, Step::Claim).unwrap();
    let result = &table.view(ANA)["result"];
    assert_eq!((&result["winners"], &result["reason"]), (&json!([ANA]), &json!("abandoned")));
}

#[test]
fn a_race_goes_to_fewer_misses_and_then_to_the_quicker() {
    for (beto_misses, winner) in [(false, BETO), (true, ANA)] {
        let mut table = Table::new(json!({"format": "race"}));
        let secret = table.room.round.puzzles[0].sealed.secret.clone();
        if beto_misses {
            table.guess(BETO, "zzz");
        }
        table.guess(BETO, &secret);
        table.now = 5000;
        table.guess(ANA, &secret);
        assert_eq!(table.view(ANA)["result"]["winners"], json!([winner]));
    }
}

#[test]
fn a_race_sets_no_word_twice_and_says_when_none_is_left() {
    let mut table = Table::new(json!({"format": "race"}));
    let policy = Policy { max_rounds: u32::MAX, max_changes: u64::MAX, ..POLICY };
    let (mut room, mut words) = (table.room.clone(), BTreeSet::new());
    let refusal = 'match_: loop {
        assert!(words.insert(room.round.puzzles[0].sealed.secret.clone()));
        for step in [Step::Resign, Step::Rematch] {
            for player in [ANA, BETO] {
                let command = Command::Act(player, Action::Step { step, round: None });
                match room.decide(&command, Context { policy: &policy, ..table.context() }) {
                    Ok(change) => room = Room::clone(&change.unwrap().room),
                    Err(refusal) => break 'match_ refusal,
                }
            }
        }
        table.now += 1;
    };
    assert!(refusal.code == RoomExhausted && words.len() >= 500, "{refusal} after {}", words.len());
}
