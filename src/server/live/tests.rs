//! What only the inside can provoke: a panic in a room, calls that overlap, and an unread outbox.

use clap::Parser;
use uuid::Uuid;

use super::*;
use crate::protocol::Game;
use crate::room::{Opening, Presence, TypedSecret, ValidRules};
use crate::server::close::Close;
use crate::server::{App, Config, Server};

async fn open(app: &Arc<App>, code: &str) -> Membership {
    let code = RoomCode::parse(code).unwrap();
    let party = serde_json::from_str(r#"{"guessers": 5}"#).unwrap();
    let rules = ValidRules::new(Game::Hangman, &party).unwrap();
    let creator = Newcomer { player: Uuid::new_v4(), name: None, token: TokenHash::of("token") };
    let opened = Room::open(code, &Opening::new(rules, creator), app.context(&Presence::default()));
    app.store.append(code, &opened.unwrap().entry).await.unwrap();
    resume(app, code).await
}

async fn resume(app: &Arc<App>, code: RoomCode) -> Membership {
    let account = app.limiter.account(app.address.ip().into());
    Membership::enter(app, &account, code, Entrance::Resume(TokenHash::of("token")))
        .await
        .unwrap()
        .0
}

#[tokio::test]
async fn a_panic_in_one_room_touches_no_other_and_loses_nothing() {
    let config = Config::parse_from(["adivina", "--listen=127.0.0.1:0", "--database=:memory:"]);
    let app = Server::bind(config).await.unwrap().app;
    let (doomed, other) = (open(&app, "AAAAAA").await, open(&app, "BBBBBB").await);
    let chat = || Action::Chat { text: "hola".into() };
    assert_eq!(doomed.act(chat()).await.unwrap(), 2);

    assert!(doomed.sender.ask::<()>(|_| Ask::Panic).await.is_err());
    while !doomed.outbox.has_ended() {
        let _ = doomed.outbox.take();
        doomed.outbox.filled().await;
    }
    assert_eq!(doomed.outbox.take(), Err(Dismissal::Closed(Close::Failed)));
    assert_eq!(other.act(chat()).await.unwrap(), 2);
    assert_eq!(resume(&app, doomed.code).await.act(chat()).await.unwrap(), 3);
    assert_eq!(app.metrics.room_panics.get(), 1);
}

#[tokio::test]
async fn a_list_is_paid_for_by_its_author_and_not_by_whoever_calls_meanwhile() {
    let flags = ["--listen=127.0.0.1:0", "--database=:memory:", "--mib-per-day-per-address=1"];
    let config = Config::parse_from(["adivina"].into_iter().chain(flags));
    let app = Server::bind(config).await.unwrap().app;
    let ana = open(&app, "AAAAAA").await;
    let [anas, betos] =
        [app.address.ip(), [192, 0, 2, 2].into()].map(|ip| app.limiter.account(ip.into()));

    let secrets = vec![(TypedSecret { secret: "ola".into(), hint: None, anyway: false }, 0)];
    let (stored, seen) = tokio::join!(
        ana.act(Action::SetList { secrets, from: 0 }),
        peek(&app, &betos, ana.code, None)
    );
    assert!(stored.is_ok() && seen.is_ok(), "{stored:?}");
    assert!(betos.storage.is_full(), "Beto only looked");
    assert!(!anas.storage.is_full());
}

#[test]
fn an_unread_outbox_keeps_one_state_and_gives_up_on_endless_chat() {
    let outbox = Outbox::default();
    (0..1000).for_each(|seq| outbox.put_state(seq.to_string().into()));
    assert_eq!(outbox.take(), Ok(Some("999".into())));
    assert_eq!(outbox.take(), Ok(None));
    (0..1000).for_each(|_| outbox.put_chat("hola".into()));
    assert_eq!(outbox.take(), Err(Dismissal::Closed(Close::TooSlow)));
}
