//! Malformed and hostile frames, beside a real match.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use super::*;

const TYPES: &str = "create join watch resume quick_match list_rooms set_secret guess start end rematch \
    resign claim leave add_bot chat configure remove history replay random_word ping state";
const FIELDS: &str = "id game name role rules bot public chat room token language after secret hint \
    round guess turn level text locked player before";

/// Frames from nonsense to nearly right, some aimed at the room and players of `state`.
fn frames(state: &Value) -> impl Strategy<Value = Message> + use<> {
    let (room, victim) = (state["room"].clone(), state["players"][0]["player"].clone());
    let plausible = json!([room, victim, "hangman", "toros_vacas", "guesser", "easy", "es", "1234", "a", true, 1,
        null, [], {}, {"guessers": 2}, {"length": 255}, -1, 1e300, u64::MAX, "\u{0}", "a\u{301}\u{202e}"]);
    let value = prop_oneof![4 => select(plausible.as_array().unwrap().clone()), 1 => any::<String>().prop_map(Value::from)];
    let words = |list: &'static str| select(list.split_whitespace().collect::<Vec<_>>());
    let valid = json!({"game": "hangman", "room": room, "token": "t".repeat(32), "secret": "ola", "guess": "a",
        "text": "hola", "player": victim, "round": 1});
    let request = (words(TYPES), proptest::collection::vec((words(FIELDS), value), 0..3))
        .prop_map(move |(kind, fields)| {
            let mut request = valid.clone();
            request["type"] = json!(kind);
            fields.into_iter().for_each(|(field, value)| request[field] = value);
            request.to_string()
        })
        .boxed();
    prop_oneof![
        8 => request.clone().prop_map(Message::text),
        1 => (request, 0..120_usize).prop_map(|(text, cut)| Message::text(text.chars().take(cut).collect::<String>())),
        1 => any::<String>().prop_map(Message::text),
        1 => any::<Vec<u8>>().prop_map(Message::binary),
        1 => Just(Message::text("[".repeat(10_000))),
    ]
}

#[test]
fn every_hostile_frame_gets_one_reply_and_the_match_beside_it_is_undisturbed() {
    let server = Server::start(&["--no-client-limits"]);
    let (mut ana, beto) = duel(&server, "toros_vacas", json!({"max_guesses": null}));
    let scripts = proptest::collection::vec(frames(&ana.set("6666")), 1..30);
    let match_so_far = RefCell::new((beto, Vec::new()));
    let config = Config {
        rng_seed: RngSeed::Fixed(7),
        cases: 150,
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&scripts, |script| {
        let mut mallory = server.connect();
        for frame in script {
            mallory.socket.send(frame).unwrap();
            prop_assert!(mallory.try_reply().is_some_and(|reply| reply["code"] != "unavailable"));
        }
        prop_assert_eq!(
            mallory.ask(json!({"type": "ping", "id": 1})),
            json!({"type": "pong", "id": 1})
        );
        prop_assert!(mallory.frames.iter().all(|frame| frame["secret"] != "6666"));

        let (beto, guesses) = &mut *match_so_far.borrow_mut();
        guesses.push(load::code(guesses.len()));
        let state = beto.guess(guesses.last().unwrap());
        prop_assert_eq!(column(&state["board"]["history"], "guess"), json!(guesses));
        prop_assert_eq!(column(&state["players"], "name"), json!(["Ana", "Beto"]));
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(server.metric("room_panics_total"), 0);
    assert!(!server.log().contains("panicked"));
}

#[test]
fn oversized_invalid_and_broken_frames_close_with_their_codes() {
    let server = Server::start(&[]);
    let close_code = |frames: Vec<Frame>| {
        let mut client = server.connect();
        frames.into_iter().for_each(|frame| client.socket.send(Message::Frame(frame)).unwrap());
        client.closed()
    };
    let part = |kind, bytes: Vec<u8>, is_last| Frame::message(bytes, OpCode::Data(kind), is_last);
    assert_eq!(close_code(vec![part(Data::Text, vec![b' '; 16 * 1024 + 1], true)]), Some(1009));
    assert_eq!(close_code(vec![part(Data::Text, vec![b' '; 1 << 20], true)]), Some(1009));
    let halves = [Data::Text, Data::Continue].map(|kind| part(kind, vec![b' '; 9000], false));
    assert_eq!(close_code(halves.into()), Some(1009));
    assert_eq!(close_code(vec![part(Data::Text, vec![0xff], true)]), Some(1007));
    assert_eq!(close_code(vec![part(Data::Continue, vec![], true)]), Some(1002));

    let mut client = server.connect();
    client.socket.send(Message::text(format!("{:16384}", simple("ping").to_string()))).unwrap();
    assert_eq!(client.next()["type"], "pong");
}
