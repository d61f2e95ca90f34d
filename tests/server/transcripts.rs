//! The transcripts of `protocol.md`, played against the server.

use std::collections::HashMap;

use super::*;

/// Whether `actual` has all that `expected` has. Later versions may add fields.
pub fn covers(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            expected.iter().all(|(name, expected)| {
                actual.get(name).is_some_and(|actual| covers(actual, expected))
            })
        }
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, e)| covers(a, e))
        }
        _ => actual == expected,
    }
}

/// Replaces each `"<name>"` with the value that it stands for, which is the first one seen there.
fn fill(template: &mut Value, actual: &Value, names: &mut HashMap<String, Value>) {
    match template {
        Value::String(name) if name.starts_with('<') => {
            *template = names.entry(name.clone()).or_insert_with(|| actual.clone()).clone();
        }
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(key, value)| fill(value, &actual[key], names))
        }
        Value::Array(items) => {
            items.iter_mut().enumerate().for_each(|(at, item)| fill(item, &actual[at], names))
        }
        _ => {}
    }
}

#[test]
fn the_transcripts_in_the_reference_are_what_the_server_says() {
    let server = Server::start(&[]);
    let blocks = include_str!("../../protocol.md").split("```transcript\n").skip(1);
    let transcripts: Vec<&str> = blocks.map(|block| block.split("```").next().unwrap()).collect();
    assert_eq!(transcripts.len(), 4);
    for transcript in transcripts {
        let (mut clients, mut names) = (HashMap::new(), HashMap::new());
        for line in transcript.replace("\n ", " ").lines() {
            let (speaker, frame) = line.split_at(line.find('{').unwrap());
            let (name, arrow) = speaker.trim().split_once(' ').unwrap();
            let client = clients.entry(name.to_owned()).or_insert_with(|| server.connect());
            let mut frame: Value = serde_json::from_str(frame).unwrap();
            if arrow.trim() == "→" {
                fill(&mut frame, &Value::Null, &mut names);
                client.send(frame);
                continue;
            }
            let actual = match frame["type"] == "state" {
                true => client.until(|state| state["seq"] == frame["seq"]),
                false => client.try_reply().unwrap(),
            };
            fill(&mut frame, &actual, &mut names);
            assert!(covers(&actual, &frame), "{line}\nwas {actual}");
        }
    }
}
