//! The server says what each release said. It may add fields that the release never sent, as long
//! as they show no secret that the viewer was not shown then.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde_json::{Value, json};

use crate::common::Server;
use crate::script::{self, Cast, Fields, Line};
use crate::{Release, difference, record};

/// Few, because a server that is kept waiting takes it for an outage, and stores a change that
/// makes up for it.
const AT_ONCE: usize = 3;

pub fn scripts(release: Release) -> Vec<(PathBuf, String)> {
    let files = fs::read_dir(release.fixture("conversations")).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn the_server_says_what_release_1_said() {
    play_all(Release(1));
}

#[test]
fn the_server_says_what_release_2_said() {
    play_all(Release(2));
}

fn play_all(release: Release) {
    record::conversations(release);
    let scripts = scripts(release);
    let known = Known::from(scripts.iter().flat_map(|(_, script)| script.lines()));
    let is_recorded = known.places.contains("state.result.ranking[].time_ms");
    assert!(is_recorded, "the scripts have no answers yet");

    let queue = Mutex::new(scripts.iter());
    let next = || queue.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..AT_ONCE {
            scope.spawn(|| {
                while let Some((path, script)) = next() {
                    play(path, script, &known);
                }
            });
        }
    });
}

fn play(path: &Path, script: &str, known: &Known) {
    // A ping would renew the wait for a state that never comes.
    let flags = [script::flags(script), vec!["--heartbeat=1h", "--database=:memory:"]].concat();
    let server = Server::start(&flags);
    let mut play = Play { cast: Cast::new(server.address, script), known, people: HashMap::new() };
    for (line, number) in script.lines().zip(1..) {
        if let Err(fault) = play.follow(Line::read(line)) {
            panic!("{}:{number}: {fault}\n{line}", path.display());
        }
    }
}

/// What a release sent, over all its conversations.
#[derive(Default)]
struct Known {
    /// Where it ever sent a field. Where it left one of these out, so must we.
    places: HashSet<String>,
    secrets: HashSet<String>,
}

impl Known {
    fn from<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut known = Self::default();
        for line in lines {
            if let Line::Gets { kind, fields, .. } = Line::read(line) {
                known.note(&fields.into(), kind);
            }
        }
        known
    }

    fn note(&mut self, value: &Value, place: &str) {
        self.places.insert(place.into());
        match (value, place.rsplit('.').next().unwrap()) {
            (Value::Object(fields), _) => {
                fields
                    .iter()
                    .for_each(|(name, value)| self.note(value, &format!("{place}.{name}")));
            }
            (Value::Array(requests), "can") => {
                self.places.extend(requests.iter().map(|request| format!("{place}.{request}")));
            }
            (Value::Array(items), _) => {
                items.iter().for_each(|item| self.note(item, &format!("{place}[]")));
            }
            (Value::String(text), "secret" | "hint" | "salt" | "token") => {
                self.secrets.insert(text.clone());
            }
            _ => {}
        }
    }

    fn is_new(&self, place: &str) -> bool {
        // One route may gain a header that another had, unless it lets other sites read the answer.
        let is_harmless = place.contains(".headers.") && !place.contains("access-control");
        is_harmless || !self.places.contains(place)
    }

    fn compare(&self, kind: &str, actual: &Fields, pinned: &Fields) -> Result<(), String> {
        let (actual, pinned) = (actual.clone().into(), pinned.clone().into());
        difference(&actual, &pinned, kind, &|place| self.is_new(place)).map_or(Ok(()), Err)?;
        let shown = texts(&pinned);
        let is_leak = |text: &&str| self.secrets.contains(*text) && !shown.contains(text);
        let leak = texts(&actual).into_iter().find(is_leak);
        leak.map_or(Ok(()), |secret| Err(format!("a new field shows `{secret}`")))
    }
}

fn texts(value: &Value) -> Vec<&str> {
    match value {
        // An analysis names other words that fitted a finished board, and any may be some room's secret.
        Value::Object(fields) => fields
            .iter()
            .filter(|(name, _)| *name != "analysis")
            .flat_map(|(_, value)| texts(value))
            .collect(),
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        _ => value.as_str().into_iter().collect(),
    }
}

#[test]
fn a_secret_may_not_appear_where_it_did_not() {
    let known = Known::from([r#"Ana ← state {"seq":1,"secret":"sol"}"#].into_iter());
    let passes = |actual: Value, pinned: Value| {
        known.compare("state", actual.as_object().unwrap(), pinned.as_object().unwrap()).is_ok()
    };
    assert!(passes(json!({"seq": 1, "alphabet": "abc"}), json!({"seq": 1})));
    assert!(passes(json!({"secret": "sol", "new": "sol"}), json!({"secret": "sol"})));
    assert!(!passes(json!({"seq": 1, "secret": "mar"}), json!({"seq": 1})));
    assert!(!passes(json!({"seq": 1, "new": [{"word": "sol"}]}), json!({"seq": 1})));
}

struct Play<'a> {
    cast: Cast,
    known: &'a Known,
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
            Line::Pause(time) => std::thread::sleep(time),
            Line::Remark => {}
        }
        Ok(())
    }

    fn expect(&mut self, who: &str, kind: &str, pinned: &Fields) -> Result<(), String> {
        loop {
            match self.person(who).unread.pop_front() {
                Some((came, fields)) if came == kind => {
                    return self.known.compare(kind, &fields, pinned);
                }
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
            let Err(fault) = self.known.compare("state", &state, &pinned) else { return Ok(()) };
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

    fn person(&mut self, who: &str) -> &mut Person {
        self.people.entry(who.into()).or_default()
    }
}
