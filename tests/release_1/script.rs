//! A recorded conversation, and the people who hold it.
//!
//! | Line | Meaning |
//! | --- | --- |
//! | `serve --grace 1ms` | The server's flags |
//! | `Ana → {…}` | Ana sends this frame |
//! | `Ana ← ok {…}` | She gets this one. A state has only what changed, with `null` for what went |
//! | `Ana ✕` | Her connection drops |
//! | `…` | A clock or a grace runs out |

use std::collections::{BTreeMap, HashMap};
use std::net::SocketAddr;

use serde_json::{Map, Value};
use tokio_tungstenite::tungstenite::Message;

use crate::common::Client;

pub type Fields = Map<String, Value>;

pub enum Line<'a> {
    Sends { who: &'a str, text: &'a str },
    Gets { who: &'a str, kind: &'a str, fields: Fields },
    Drops { who: &'a str },
    Pause,
    Remark,
}

impl<'a> Line<'a> {
    pub fn read(line: &'a str) -> Self {
        match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
            [""] | ["#" | "serve", ..] => Self::Remark,
            ["…"] => Self::Pause,
            [who, "✕"] => Self::Drops { who },
            [who, "→", text] => Self::Sends { who, text },
            [who, "←", frame] => {
                let (kind, fields) = frame.split_once(' ').unwrap();
                Self::Gets { who, kind, fields: serde_json::from_str(fields).unwrap() }
            }
            _ => panic!("cannot read `{line}`"),
        }
    }
}

pub fn flags(script: &str) -> Vec<&str> {
    let flags = script.lines().filter_map(|line| line.strip_prefix("serve "));
    flags.flat_map(str::split_whitespace).collect()
}

/// Everyone's connections, and the placeholders of the random values that they have met.
pub struct Cast {
    address: SocketAddr,
    pub clients: BTreeMap<String, Client>,
    placeholders: HashMap<String, String>,
}

impl Cast {
    pub fn new(address: SocketAddr) -> Self {
        Self { address, clients: BTreeMap::new(), placeholders: HashMap::new() }
    }

    pub fn send(&mut self, who: &str, text: &str) {
        let filled = self.placeholders.iter();
        let text = filled.fold(text.to_owned(), |text, (value, name)| text.replace(name, value));
        let client = self.clients.entry(who.into());
        let client = client.or_insert_with(|| Client::connect(self.address));
        client.socket.send(Message::text(text)).unwrap();
    }

    /// Someone's next frame, as its type and its other fields, with placeholders in them.
    pub fn receive(&mut self, who: &str) -> Option<(String, Fields)> {
        let mut frame = self.clients.get_mut(who).unwrap().try_next()?;
        let kind = frame.as_object_mut().unwrap().remove("type").unwrap();
        let kind = kind.as_str().unwrap().to_owned();
        if kind == "joined" {
            for (field, suffix) in [("player", ""), ("room", "'s room"), ("token", "'s token")] {
                if let Some(value) = frame[field].as_str() {
                    self.placeholder(value, &format!("{who}{suffix}"));
                }
            }
        }
        self.mask(&kind, "", &mut frame);
        Some((kind, serde_json::from_value(frame).unwrap()))
    }

    fn mask(&mut self, kind: &str, field: &str, value: &mut Value) {
        *value = match (kind, field, &mut *value) {
            (.., Value::Object(fields)) => {
                return fields.iter_mut().for_each(|(field, value)| self.mask(kind, field, value));
            }
            (.., Value::Array(items)) => {
                return items.iter_mut().for_each(|item| self.mask(kind, field, item));
            }
            (_, "room" | "player" | "token" | "commitment" | "salt", Value::String(random)) => {
                self.placeholder(random, field).into()
            }
            (_, "clock_ms" | "claim_in_ms" | "time_ms", Value::Number(_)) => "<ms>".into(),
            ("error", "message", Value::String(_)) | ("word", _, Value::String(_)) => {
                "<text>".into()
            }
            _ => return,
        };
    }

    /// The same value always has the same placeholder, and no other has it.
    fn placeholder(&mut self, value: &str, name: &str) -> String {
        let numbered = (2..).map(|number| format!("<{name} {number}>"));
        let mut names = std::iter::once(format!("<{name}>")).chain(numbered);
        let unused = names.find(|name| self.placeholders.values().all(|used| used != name));
        self.placeholders.entry(value.into()).or_insert(unused.unwrap()).clone()
    }
}
