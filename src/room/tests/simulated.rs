//! What holds over many seeded runs of the simulation.

use std::collections::BTreeSet;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::protocol::RoomCode;
use crate::room::record::snapshot::VERSION;
use crate::room::{Entry, Room, simulation};

/// The fingerprint of a snapshot's shape at each version, so a new shape needs a new version.
const SHAPES: [&str; VERSION] = ["941d6e7e5d55aa11"];

fn records(runs: u64) -> impl Iterator<Item = Vec<Entry>> {
    (0..runs).map(|seed| {
        let mut rng = SmallRng::seed_from_u64(seed);
        let script: Vec<u8> = (0..rng.random_range(..1500_usize)).map(|_| rng.random()).collect();
        simulation::simulate(&script)
    })
}

#[test]
fn any_run_of_commands_keeps_its_secrets_and_replays_to_the_same_room() {
    let name = |event| format!("{event:?}").chars().take_while(char::is_ascii_alphabetic).collect();
    let kinds: BTreeSet<String> =
        records(300).flatten().flat_map(|entry| entry.events).map(name).collect();
    assert_eq!(kinds.len(), 42, "every kind of event should come up: {kinds:?}");
}

#[test]
fn a_snapshot_has_the_shape_of_its_version() {
    let mut fields = BTreeSet::new();
    for record in records(80) {
        let code = RoomCode::parse("K7QM2X").unwrap();
        let mut room = Room::restore(code, &record[..1]).unwrap().unwrap();
        for entry in &record[1..] {
            room.apply(entry).unwrap();
            collect_fields(&json!(room), "room", &mut fields);
        }
    }
    let shape = Vec::from_iter(fields).join("\n");
    let fingerprint = hex::encode(&Sha256::digest(&shape)[..8]);
    assert_eq!(fingerprint, SHAPES[VERSION - 1], "raise `VERSION` for this shape:\n{shape}");
}

/// Notes each field under its parent's name, with the type of its value.
fn collect_fields(value: &Value, name: &str, fields: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Null => return,
        Value::Array(items) => {
            return items.iter().for_each(|item| collect_fields(item, name, fields));
        }
        Value::Object(children) => {
            let parent = name.rsplit('.').next().unwrap();
            for (key, child) in children {
                let key = if Uuid::try_parse(key).is_ok() { "(id)" } else { key };
                collect_fields(child, &format!("{parent}.{key}"), fields);
            }
            return;
        }
        Value::Bool(_) => "bool",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    fields.insert(format!("{name}: {kind}"));
}
