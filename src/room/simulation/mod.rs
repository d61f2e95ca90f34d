//! Plays a room from arbitrary bytes and asserts what must always hold, for the property tests and
//! the fuzzer.
//!
//! Two worlds play the same script and differ in one secret, so that a leak of any kind shows as a
//! difference between them.

#![allow(clippy::unwrap_used)]

mod checks;
mod ending;
mod roster;
mod script;
mod secrecy;
mod strangers;

use std::collections::BTreeSet;
use std::sync::Arc;

use uuid::Uuid;

use self::roster::Pupils;
use self::script::{Script, Secrets};
use self::secrecy::Secrecy;
use self::strangers::Arrivals;
use super::*;
use crate::protocol::{ErrorCode, Person, Refusal};

const POLICY: Policy = Policy {
    grace: 50_000,
    secret_time: 90_000,
    max_rounds: 12,
    max_changes: 300,
    max_spectators: 2,
    allows_chat: true,
    allows_strangers: true,
};
const SPECTATOR: Uuid = Uuid::max();

/// Returns the room's record, so that a test can tell that something happened.
pub fn simulate(bytes: &[u8]) -> Vec<Entry> {
    let spectators = vec![Person { player: SPECTATOR, name: "Eva".into() }];
    let mut script = Script::new(bytes, Presence { spectators, ..Presence::default() });
    let (code, opening) = (RoomCode::parse("K7QM2X").unwrap(), script.opening());
    let opened = Room::open(code, &opening, script.context(&Secrets::default())).unwrap();
    let mut rooms = [opened.room.clone(), opened.room].map(Arc::unwrap_or_clone);
    let mut record = vec![opened.entry];
    let (mut secrecy, mut has_had_setter) = (Secrecy::default(), false);
    let (mut arrivals, mut pupils) = (Arrivals::default(), Pupils::default());
    while !script.is_over() {
        let secrets = script.secrets(secrecy.is_placed());
        let commands = script.commands(&rooms, &secrets);
        let [ours, theirs] = [0, 1]
            .map(|world| rooms[world].decide(&commands[world], script.context(&secrets[world])));
        let context = script.context(&secrets[0]);
        // Only its sender is told which word the dictionary lacks.
        let [our_refusal, their_refusal] = [&ours, &theirs].map(|decided| {
            decided
                .as_ref()
                .err()
                .map(|refusal| (refusal.code, refusal.word.is_none().then_some(refusal)))
        });
        assert!(our_refusal == their_refusal, "a refusal depends on a secret");
        checks::can_agrees(&rooms[0], &commands[0], ours.as_ref().err(), context);
        let (Ok(Some(ours)), Ok(Some(theirs))) = (ours, theirs) else { continue };
        checks::progress(&rooms[0], &ours.room, &ours.entry, context);
        secrecy.note(&commands[0], &ours.entry, &ours.room);
        rooms = [ours.room, theirs.room].map(Arc::unwrap_or_clone);
        arrivals.note(&ours.entry, &rooms[0]);
        pupils.note(&ours.entry, &rooms[0]);
        pupils.check(&rooms[0]);
        if ours.entry.seq.is_multiple_of(4) {
            arrivals.check(&rooms[0], context);
            ending::is_reached(&rooms[0], context, ours.entry.at);
        }
        record.push(ours.entry);
        has_had_setter |= rooms[0].round.setter.is_some();
        checks::seats(&rooms[0]);
        checks::is_not_stuck(&rooms[0], has_had_setter, context);
        checks::awaited_and_verdicts(&rooms[0], context);
        secrecy.check(&rooms, context);
    }
    checks::record(&rooms[0], &record);
    record
}
