//! Encoding the states of one update, so that what its viewers have in common is encoded once.

use serde::Serialize;

use crate::protocol::{Board, Message, Outcome, Player, Standing, State, TableLine};

/// Enough for any of the fields in most rooms of two.
const FIELD_BYTES: usize = 320;

/// The large fields of the last state. Text is used again only for a value that is equal, so no
/// viewer can be sent anything that their own state lacks.
#[derive(Default)]
pub struct Encoder {
    players: Field<Vec<Player>>,
    board: Field<Option<Board>>,
    standings: Field<Vec<Standing>>,
    result: Field<Option<Outcome>>,
    table: Field<Vec<TableLine>>,
}

impl Encoder {
    pub fn encode(&mut self, mut state: Box<State>) -> String {
        let players = self.players.take("", &mut state.players).unwrap_or("[]");
        let [board, standings, result, table] = [
            self.board.take(r#","board":"#, &mut state.board),
            self.standings.take(r#","standings":"#, &mut state.standings),
            self.result.take(r#","result":"#, &mut state.result),
            self.table.take(r#","table":"#, &mut state.table),
        ]
        .map(Option::unwrap_or_default);
        // An empty field is left out, except for the players. They are a state's first list, and
        // no user's text comes before them.
        let rest = Message::State(state).encode(None);
        let (head, tail) = rest.split_once('[').unwrap_or_default();
        [head, players, board, standings, result, table, tail.trim_start_matches(']')].concat()
    }
}

#[derive(Default)]
struct Field<T> {
    value: T,
    text: String,
}

impl<T: Default + PartialEq + Serialize> Field<T> {
    /// Empties a field of a state, and gives its JSON after `key`, unless it was empty already.
    fn take(&mut self, key: &str, field: &mut T) -> Option<&str> {
        let value = Some(std::mem::take(field)).filter(|value| value != field)?;
        if value != self.value {
            let mut text = Vec::with_capacity(FIELD_BYTES);
            text.extend_from_slice(key.as_bytes());
            // None of these types has a way to fail to serialize.
            let _ = serde_json::to_writer(&mut text, &value);
            *self = Self { value, text: String::from_utf8(text).unwrap_or_default() };
        }
        Some(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn each_viewer_gets_their_own_state_whatever_the_last_one_got() {
        let (id, name) = (uuid::Uuid::max(), r#"],"players":[]"#);
        let bare = json!({
            "type": "state", "room": "K7QM2X", "seq": 9, "game": "hangman", "round": 1,
            "phase": "finished", "turn": 3, "rules": {}, "you": {"player": id, "role": "guesser"},
            "players": [], "hint": name, "can": [],
        });
        let fields = |n: u8| {
            json!({
                "players": [{"player": id, "name": name, "role": "setter", "online": true, "score": n}],
                "board": {"history": [], "candidates": n},
                "standings": [{"player": id, "found": n, "misses": 0, "guesses": 1}],
                "result": {"winner": "guesser", "reason": "solved", "winners": vec![id; n.into()]},
                "table": [{"player": id, "name": name, "place": n, "score": 0, "solved": 0, "misses": 0, "played": 0}],
            })
        };
        let mut encoder = Encoder::default();
        for extra in [json!({}), fields(1), fields(1), fields(2), json!({}), fields(2), fields(1)] {
            let mut expected = bare.clone();
            expected.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
            let frame = encoder.encode(serde_json::from_value(expected.clone()).unwrap());
            assert_eq!(serde_json::from_str::<Value>(&frame).unwrap(), expected);
            assert_eq!(frame.len(), expected.to_string().len(), "no field comes twice");
        }
    }
}
