//! The clients against what only a stand-in can say at will: older and newer servers, and refusals.

use std::time::Duration;

use adivina::remote::{Client, Error, Event};
use serde_json::{Value, json};

use crate::pretender::*;
use crate::term::*;

async fn seated(answers: Vec<Vec<Value>>) -> (Pretender, Client) {
    let mut server = Pretender::answering(answers).await;
    let client = Client::connect(&server.link.parse().unwrap()).await.unwrap();
    client.request(json!({"type": "join", "room": "AAAAAA"})).await.unwrap();
    assert_eq!(server.asked.recv().await.unwrap().path, "/ws?room=AAAAAA");
    (server, client)
}

#[tokio::test]
async fn a_game_level_or_language_from_a_later_version_is_reported() {
    let (mut language, mut level) = (state_of("hangman"), state_of("hangman"));
    language["rules"]["language"] = "eu".into();
    level["players"] = json!([{
        "player": uuid::Uuid::nil(), "name": "", "role": "setter", "online": true, "score": 0,
        "bot": "grandmaster",
    }]);
    for (state, word) in [(state_of("chess"), "chess"), (language, "eu"), (level, "grandmaster")] {
        let (_server, mut client) = seated(vec![vec![joined("AAAAAA"), state]]).await;
        let Some(Event::Unreadable(cause)) = client.next().await else { panic!("{word}") };
        assert!(cause.contains(&format!("`{word}`")), "{cause}");
    }
}

#[tokio::test]
async fn a_reply_that_cannot_be_read_fails_its_request_and_no_other() {
    let room = json!({"room": "B", "game": "chess", "rules": {}, "name": "", "players": 1});
    let rooms = json!({"type": "rooms", "id": 0, "rooms": [room]});
    let pong = json!({"type": "pong", "id": 0});
    let (_server, client) = seated(vec![vec![joined("AAAAAA")], vec![rooms], vec![pong]]).await;
    let error = client.request(json!({"type": "list_rooms"})).await.unwrap_err();
    assert!(matches!(&error, Error::Unreadable(cause) if cause.contains("chess")), "{error}");
    client.request(json!({"type": "ping"})).await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn the_terminal_says_which_side_is_too_old() {
    let server = Pretender::answering(vec![vec![joined("AAAAAA"), state_of("chess")]]).await;
    assert_eq!(Term::play(&[&server.link]).sees("Update Adivina").exit_code(), 1);

    let (entered, left) =
        (vec![joined("AAAAAA"), state_of("hangman")], json!({"type": "ok", "id": 0, "seq": 2}));
    let mut server = Pretender::answering(vec![entered, vec![left]]).await;
    assert_eq!(Term::play(&[&server.link]).sees("an earlier version").exit_code(), 1);
    server.asked.recv().await;
    assert_eq!(server.asked.recv().await.unwrap().request["type"], "leave");
}

#[tokio::test]
async fn a_return_waits_as_long_as_it_is_told_and_follows_the_seat_to_another_room() {
    let later = json!({"type": "error", "id": 0, "code": "rate_limited", "message": "", "retry_in_ms": 900});
    let (mut server, mut client) =
        seated(vec![vec![joined("AAAAAA"), HANG_UP], vec![later], vec![joined("BBBBBB"), HANG_UP]])
            .await;
    let (refused, again) = (server.asked.recv().await.unwrap(), server.asked.recv().await.unwrap());
    assert!(again.at - refused.at >= Duration::from_millis(900));
    while !matches!(client.next().await, Some(Event::Moved(to)) if to.room == "BBBBBB") {}

    let Asked { path, request, .. } = server.asked.recv().await.unwrap();
    assert_eq!((path.as_str(), &request["room"]), ("/ws?room=BBBBBB", &json!("BBBBBB")));
}

#[tokio::test]
async fn every_query_is_sent_again() {
    let queries =
        ["list_rooms", "peek", "about", "report", "history", "replay", "compare", "random_word"];
    for query in queries {
        let ok = json!({"type": "ok", "id": 0, "seq": 2});
        let answers = vec![vec![joined("AAAAAA")], vec![HANG_UP], vec![joined("AAAAAA")], vec![ok]];
        let (_server, client) = seated(answers).await;
        assert_eq!(client.request(json!({"type": query})).await.err(), None, "{query}");
    }
}

#[tokio::test]
async fn a_claim_is_sent_again_except_to_release_1() {
    let mut with_pass = joined("AAAAAA");
    with_pass["pass"] = "p".into();
    for (joined, is_resent) in [(with_pass, true), (joined("AAAAAA"), false)] {
        let ok = json!({"type": "ok", "id": 0, "seq": 2});
        let answers = vec![vec![joined.clone()], vec![HANG_UP], vec![joined], vec![ok]];
        let (_server, client) = seated(answers).await;
        let reply = client.request(json!({"type": "claim", "round": 1})).await;
        assert_eq!(reply.err(), (!is_resent).then_some(Error::Unanswered));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_terminal_says_that_its_room_was_deleted() {
    let mut state = state_of("hangman");
    state["can"] = json!(["guess"]);
    let closed = json!({"type": "removed", "reason": "closed"});
    let server = Pretender::answering(vec![vec![joined("AAAAAA"), state], vec![closed]]).await;
    let mut term = Term::play(&[&server.link]);
    term.sees("Press a letter").press("a").sees("The room has been deleted.").sees("Play a friend");
}
