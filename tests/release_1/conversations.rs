//! The server says what release 1 said. It may add fields that release 1 never sent.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::Value;

use crate::common::Server;
use crate::script::{self, Cast, Fields, Line};
use crate::{difference, fixture, record};

/// More than any script's grace, whose end sends nothing to wait for. The end of a clock does.
const GRACE: Duration = Duration::from_millis(5);

pub fn scripts() -> Vec<(PathBuf, String)> {
    let files = fs::read_dir(fixture("release-1/conversations")).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn the_recorded_conversations_go_as_they_did() {
    record::conversations();
    let scripts = scripts();
    let mut known = HashSet::new();
    for line in scripts.iter().flat_map(|(_, script)| script.lines()) {
        if let Line::Gets { kind, fields, .. } = Line::read(line) {
            note_places(&fields.into(), kind, &mut known);
        }
    }
    assert!(known.contains("state.result.ranking[].time_ms"), "the scripts have been recorded");

    std::thread::scope(|scope| {
        for (path, script) in &scripts {
            scope.spawn(|| {
                // A ping would renew the wait for a state that never comes.
                let flags = [script::flags(script), vec!["--heartbeat=1h"]].concat();
                let server = Server::start(&flags);
                let cast = Cast::new(server.address);
                let mut play = Play { cast, known: &known, people: HashMap::new() };
                for (line, number) in script.lines().zip(1..) {
                    if let Err(fault) = play.follow(Line::read(line)) {
                        panic!("{}:{number}: {fault}\n{line}", path.display());
                    }
                }
            });
        }
    });
}

fn note_places(value: &Value, place: &str, places: &mut HashSet<String>) {
    places.insert(place.into());
    for (name, value) in value.as_object().into_iter().flatten() {
        note_places(value, &format!("{place}.{name}"), places);
    }
    for item in value.as_array().into_iter().flatten() {
        note_places(item, &format!("{place}[]"), places);
    }
}

struct Play<'a> {
    cast: Cast,
    /// The places at which release 1 ever sent a field. Where it left one out, so must we.
    known: &'a HashSet<String>,
    people: HashMap<String, Person>,
}

/// States are kept apart, since they may be skipped and may come before or after a reply.
#[derive(Default)]
struct Person {
    pinned_state: Fields,
    state: Fields,
    unread: VecDeque<(String, Fields)>,
}

impl Play<'_> {
    fn follow(&mut self, line: Line) -> Result<(), String> {
        match line {
            Line::Sends { who, text } => self.cast.send(who, text),
            Line::Drops { who } => drop(self.cast.clients.remove(who)),
            Line::Gets { who, kind: "state", fields } => return self.expect_state(who, fields),
            Line::Gets { who, kind, fields } => return self.expect(who, kind, &fields),
            Line::Pause => std::thread::sleep(GRACE),
            Line::Remark => {}
        }
        Ok(())
    }

    fn expect(&mut self, who: &str, kind: &str, pinned: &Fields) -> Result<(), String> {
        loop {
            match self.person(who).unread.pop_front() {
                Some((came, fields)) if came == kind => return self.compare(kind, &fields, pinned),
                Some((came, fields)) => return Err(format!("got {came} {}", Value::from(fields))),
                None => self.read(who).ok_or("nothing came")?,
            }
        }
    }

    fn expect_state(&mut self, who: &str, changes: Fields) -> Result<(), String> {
        let pinned = &mut self.person(who).pinned_state;
        pinned.extend(changes);
        pinned.retain(|_, value| !value.is_null());
        let pinned = pinned.clone();
        loop {
            let state = self.person(who).state.clone();
            let Err(fault) = self.compare("state", &state, &pinned) else { return Ok(()) };
            let is_past = state.get("seq").and_then(Value::as_u64) > pinned["seq"].as_u64();
            if is_past || self.read(who).is_none() {
                return Err(format!("{fault}, in {}", Value::from(state)));
            }
        }
    }

    fn read(&mut self, who: &str) -> Option<()> {
        let (kind, fields) = self.cast.receive(who)?;
        match kind.as_str() {
            "state" => self.person(who).state = fields,
            _ => self.person(who).unread.push_back((kind, fields)),
        }
        Some(())
    }

    fn compare(&self, kind: &str, actual: &Fields, pinned: &Fields) -> Result<(), String> {
        let is_new = |place: &str| !self.known.contains(place);
        difference(&actual.clone().into(), &pinned.clone().into(), kind, &is_new)
            .map_or(Ok(()), Err)
    }

    fn person(&mut self, who: &str) -> &mut Person {
        self.people.entry(who.into()).or_default()
    }
}
