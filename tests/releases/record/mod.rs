//! Records the fixtures from a release's binary: 1 is commit 4ca4f01, and 2 is b9d0433.
//!
//! To pin another conversation, write its `→` lines in a new script, and run:
//!
//!     RECORD_RELEASE_2=path/to/adivina cargo test --test releases release_2_said
//!
//! The test of each fixture records it first when its release's variable is set. To hold a release's
//! own binary to its fixtures, name it in `ADIVINA_BIN`.

mod rooms;

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::common::postgres::Postgres;
use crate::script::{self, Cast, Fields, HTTP, Line};
use crate::{Release, commands, conversations, fixture, stored};

/// Long enough for a party's gathered states, a bot's move and the shortest grace.
const SETTLING: Duration = Duration::from_millis(400);
/// Longer than the clocks that the scripts let run out.
const PAUSE: Duration = Duration::from_secs(3);

fn binary(release: Release) -> Option<OsString> {
    std::env::var_os(format!("RECORD_RELEASE_{}", release.0))
}

pub fn flags(release: Release) {
    let Some(binary) = binary(release) else { return };
    let flags = commands::flags(&|| Command::new(&binary));
    let lines: String = flags.into_iter().map(|flag| flag + "\n").collect();
    fs::write(release.fixture(commands::FLAGS), lines).unwrap();
}

pub fn conversations(release: Release) {
    let Some(binary) = &binary(release) else { return };
    thread::scope(|scope| {
        for (path, script) in conversations::scripts(release) {
            scope.spawn(move || {
                let server = OldServer::serve(binary, ":memory:", &script::flags(&script));
                fs::write(path, answer(&script, Cast::new(server.address, &script))).unwrap();
            });
        }
    });
}

pub fn format_1_database() {
    let Some(binary) = binary(Release(1)) else { return };
    let database = Postgres::start();
    let flags = ["--no-client-limits", "--grace=1ms", "--bot-pace=1ms"];
    let server = OldServer::serve(&binary, &database.url(), &flags);
    let mut seats = String::new();
    for mut seat in rooms::play(server.address) {
        seat["sees"] = stored::survey(server.address, &seat["resume"]);
        seats += &format!("{seat}\n");
    }
    drop(server);
    fs::write(fixture(stored::DUMP), database.dump()).unwrap();
    fs::write(fixture(stored::SEATS), seats).unwrap();
}

/// The script, with its `←` lines written afresh.
fn answer(script: &str, mut cast: Cast) -> String {
    let (mut lines, mut states) = (Vec::new(), HashMap::<String, Fields>::new());
    for line in script.lines() {
        let (speaker, wait) = match Line::read(line) {
            Line::Gets { .. } => continue,
            Line::Sends { who, text } => {
                cast.send(who, text);
                (who, SETTLING)
            }
            Line::Drops { who } => {
                cast.clients.remove(who);
                (who, SETTLING)
            }
            Line::Pause(_) => ("", PAUSE),
            Line::Remark => ("", Duration::ZERO),
        };
        lines.push(line.to_owned());
        thread::sleep(wait);
        if speaker == HTTP {
            let (status, fields) = cast.receive(HTTP).unwrap();
            lines.push(format!("{HTTP} ← {status} {}", Value::from(fields)));
        }

        // The speaker goes first, so that a newcomer's id gets their name.
        let mut everyone: Vec<String> = cast.clients.keys().cloned().collect();
        everyone.sort_by_key(|who| who != speaker);
        for who in everyone {
            let mut state = None;
            for (kind, fields) in drain(&mut cast, &who) {
                match kind.as_str() {
                    "state" => state = Some(fields),
                    _ => lines.push(format!("{who} ← {kind} {}", Value::from(fields))),
                }
            }
            if let Some(state) = state {
                let old = states.insert(who.clone(), state.clone()).unwrap_or_default();
                lines.push(format!("{who} ← state {}", changes(&old, &state)));
            }
        }
    }
    lines.join("\n") + "\n"
}

/// All that has come for someone: the server answers in order, so a `pong` marks the end.
fn drain(cast: &mut Cast, who: &str) -> Vec<(String, Fields)> {
    cast.send(who, r#"{"type":"ping","id":"end"}"#);
    let frames = std::iter::from_fn(|| cast.receive(who));
    frames.take_while(|(_, fields)| fields.get("id").is_none_or(|id| id != "end")).collect()
}

fn changes(old: &Fields, new: &Fields) -> Value {
    let changed = old.keys().chain(new.keys()).filter(|name| old.get(*name) != new.get(*name));
    changed.map(|name| (name, new.get(name).cloned())).collect()
}

struct OldServer {
    address: SocketAddr,
    child: Child,
}

impl OldServer {
    fn serve(binary: &OsString, database: &str, flags: &[&str]) -> Self {
        let mut command = Command::new(binary);
        command.args(["--listen=127.0.0.1:0", "--log-level=warn", "--database", database]);
        let mut child = command.args(flags).stdout(Stdio::piped()).spawn().unwrap();
        let greeting = BufReader::new(child.stdout.take().unwrap()).lines().next();
        let greeting = greeting.unwrap().unwrap();
        let (_, address) = greeting.trim_end_matches('/').split_once("http://").unwrap();
        Self { address: address.parse().unwrap(), child }
    }
}

impl Drop for OldServer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
