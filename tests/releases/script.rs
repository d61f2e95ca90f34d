//! A recorded conversation, and the people who hold it.
//!
//! | Line | Meaning |
//! | --- | --- |
//! | `serve --grace 1ms` | The server's flags |
//! | `drawn gato pato` | Texts that the server draws at random, and that get placeholders |
//! | `Ana → {…}` | Ana sends this frame |
//! | `Ana ← ok {…}` | She gets this one. A state has only what changed, with `null` for what went |
//! | `Ana ✕` | Her connection drops |
//! | `…`, `… 1000` | A clock or a grace runs out, within that many milliseconds |
//! | `HTTP → GET /path {…}` | A request on a new connection, with any headers and a `body` |
//! | `HTTP ← 200 {…}` | Its answer, as [`http::ask`] sums it up |

use std::collections::{BTreeMap, HashMap};
use std::net::SocketAddr;
use std::time::Duration;

use serde_json::{Map, Value};
use tokio_tungstenite::tungstenite::Message;

use crate::common::Client;
use crate::http;

/// The one in the cast who makes HTTP requests.
pub const HTTP: &str = "HTTP";
/// More than a grace of 1 ms, whose end sends nothing to wait for. The end of a clock does.
const SHORT_PAUSE: Duration = Duration::from_millis(5);

pub type Fields = Map<String, Value>;

pub enum Line<'a> {
    Sends { who: &'a str, text: &'a str },
    Gets { who: &'a str, kind: &'a str, fields: Fields },
    Drops { who: &'a str },
    Pause(Duration),
    Remark,
}

impl<'a> Line<'a> {
    pub fn read(line: &'a str) -> Self {
        match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
            [""] | ["#" | "serve" | "drawn", ..] => Self::Remark,
            ["…"] => Self::Pause(SHORT_PAUSE),
            ["…", millis] => Self::Pause(Duration::from_millis(millis.parse().unwrap())),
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
    words_after("serve ", script).collect()
}

fn words_after<'a>(heading: &str, script: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = script.lines().filter_map(move |line| line.strip_prefix(heading));
    lines.flat_map(str::split_whitespace)
}

/// Everyone's connections, and the placeholders of the random values that they have met.
pub struct Cast {
    address: SocketAddr,
    pub clients: BTreeMap<String, Client>,
    http_answer: Option<(String, Value)>,
    drawn: Vec<String>,
    placeholders: HashMap<String, String>,
}

impl Cast {
    pub fn new(address: SocketAddr, script: &str) -> Self {
        let drawn = words_after("drawn ", script).map(String::from).collect();
        Self {
            address,
            clients: BTreeMap::new(),
            http_answer: None,
            drawn,
            placeholders: HashMap::new(),
        }
    }

    pub fn send(&mut self, who: &str, text: &str) {
        let filled = self.placeholders.iter();
        let text = filled.fold(text.to_owned(), |text, (value, name)| text.replace(name, value));
        if who == HTTP {
            self.http_answer = Some(http::ask(self.address, &text));
            return;
        }
        let client = self.clients.entry(who.into());
        let client = client.or_insert_with(|| Client::connect(self.address));
        client.socket.send(Message::text(text)).unwrap();
    }

    /// Someone's next frame, as its type and its other fields, with placeholders in them.
    pub fn receive(&mut self, who: &str) -> Option<(String, Fields)> {
        let (kind, mut frame) = if who == HTTP {
            self.http_answer.take()?
        } else {
            let mut frame = self.clients.get_mut(who).unwrap().try_next()?;
            let kind = frame.as_object_mut().unwrap().remove("type").unwrap();
            (kind.as_str().unwrap().to_owned(), frame)
        };
        if kind == "joined" {
            for (field, suffix) in
                [("player", ""), ("room", "'s room"), ("token", "'s token"), ("pass", "'s pass")]
            {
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
            (.., Value::String(text)) if self.is_random(field, text) => {
                self.placeholder(text, field).into()
            }
            (_, "invite", Value::String(link)) => {
                let (page, room) = link.split_once("?room=").unwrap();
                format!("{page}?room={}", self.placeholder(room, "room")).into()
            }
            (.., Value::Number(_)) if field.ends_with("_ms") => "<ms>".into(),
            (_, "message" | "changed_at", Value::String(_)) | ("word", _, Value::String(_)) => {
                "<text>".into()
            }
            _ => return,
        };
    }

    fn is_random(&self, field: &str, text: &String) -> bool {
        ["room", "player", "token", "commitment", "salt", "etag"].contains(&field)
            || self.drawn.contains(text)
            || self.placeholders.contains_key(text)
    }

    /// The same value always has the same placeholder, and no other has it.
    fn placeholder(&mut self, value: &str, name: &str) -> String {
        let numbered = (2..).map(|number| format!("<{name} {number}>"));
        let mut names = std::iter::once(format!("<{name}>")).chain(numbered);
        let unused = names.find(|name| self.placeholders.values().all(|used| used != name));
        self.placeholders.entry(value.into()).or_insert(unused.unwrap()).clone()
    }
}
