//! The promises made to the users of each release: their programs keep working, and their data opens.
//!
//! The fixtures came from the releases' own binaries. If a test here fails, mend the product.
//! `record` says how to pin more.

#![allow(clippy::unwrap_used)]

#[path = "../common/mod.rs"]
mod common;

mod api;
mod commands;
mod conversations;
mod http;
mod record;
mod script;
mod stored;

use std::path::{Path, PathBuf};

use serde_json::Value;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[derive(Clone, Copy)]
struct Release(u8);

impl Release {
    fn fixture(self, name: &str) -> PathBuf {
        fixture(&format!("release-{}/{name}", self.0))
    }
}

/// The first place at which `actual` is not `pinned`, other than by having a field that `is_new`.
/// Places read as `state.players[].name`. A request in `can` is a place too: `state.can."guess"`.
fn difference(
    actual: &Value,
    pinned: &Value,
    place: &str,
    is_new: &impl Fn(&str) -> bool,
) -> Option<String> {
    match (actual, pinned) {
        (Value::Object(actual), Value::Object(pinned)) => pinned
            .keys()
            .chain(actual.keys().filter(|name| !pinned.contains_key(*name)))
            .find_map(|name| {
                let place = format!("{place}.{name}");
                match (actual.get(name), pinned.get(name)) {
                    (Some(actual), Some(pinned)) => difference(actual, pinned, &place, is_new),
                    (None, _) => Some(format!("`{place}` is missing")),
                    (_, None) => (!is_new(&place)).then(|| format!("`{place}` was left out")),
                }
            }),
        (Value::Array(actual), _) if place.ends_with(".can") => {
            let old = actual.iter().filter(|request| !is_new(&format!("{place}.{request}")));
            let old: Value = old.cloned().collect();
            (old != *pinned).then(|| format!("`{place}` is {old}, and was {pinned}"))
        }
        (Value::Array(actual), Value::Array(pinned)) if actual.len() == pinned.len() => {
            let place = format!("{place}[]");
            actual.iter().zip(pinned).find_map(|(a, p)| difference(a, p, &place, is_new))
        }
        _ => (actual != pinned).then(|| format!("`{place}` is {actual}, and was {pinned}")),
    }
}

#[test]
fn only_a_new_field_is_no_difference() {
    use serde_json::json;
    let pinned = json!({"seq": 1, "players": [{"name": "Ana"}]});
    let differs = |actual| difference(&actual, &pinned, "state", &|place| place.ends_with(".new"));
    assert_eq!(differs(json!({"seq": 1, "new": 1, "players": [{"name": "Ana", "new": 1}]})), None);
    for (actual, cause) in [
        (json!({"players": [{"name": "Ana"}]}), "`state.seq` is missing"),
        (json!({"seq": 1, "players": [{"name": "Ana"}], "secret": "sol"}), "was left out"),
        (json!({"seq": 1, "players": [{"name": "Eva"}]}), "`state.players[].name` is \"Eva\""),
        (json!({"seq": 1, "players": [{"name": "Ana"}, {}]}), "`state.players` is"),
    ] {
        assert!(differs(actual).unwrap().contains(cause), "{cause}");
    }
}

#[test]
fn only_a_new_request_may_be_added_to_can() {
    use serde_json::json;
    let is_new = |place: &str| place == r#"state.can."new""#;
    let differs = |can| difference(&can, &json!(["guess"]), "state.can", &is_new).is_some();
    assert!(!differs(json!(["new", "guess"])));
    assert!(differs(json!(["guess", "claim"])) && differs(json!(["new"])));
}
