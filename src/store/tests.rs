//! One suite, run on both engines.

#[allow(dead_code)]
#[path = "../../tests/common/postgres.rs"]
mod postgres;

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};
use uuid::Uuid;

use super::*;
use crate::game::{Game, Language};
use crate::protocol::Format;
use crate::room::{Event, MatchQueue, Offer, TokenHash};

#[tokio::test]
async fn sqlite_in_memory() {
    suite(&open(&Location::Memory).await).await;
}

#[tokio::test]
async fn sqlite_in_a_file() {
    let folder = tempfile::tempdir().unwrap();
    durable_suite(&Location::File(folder.path().join("adivina.db"))).await;
}

#[tokio::test]
async fn sqlite_reuses_its_write_ahead_log_after_a_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let store = open(&Location::File(folder.path().join("adivina.db"))).await;
    let wal_size = || folder.path().join("adivina.db-wal").metadata().unwrap().len();
    let megabyte = "x".repeat(1 << 20);
    for seq in 1..=5 {
        store.append(code("AAAAAA"), &entry(seq, 1, &megabyte)).await.unwrap();
    }
    let full = wal_size();
    store.maintain().await.unwrap();
    store.append(code("AAAAAA"), &entry(6, 1, &megabyte)).await.unwrap();
    assert_eq!(wal_size(), full);
}

/// Deleting one room moves the rows of the others between pages. With as many rows, SQLite 3.40 leaves
/// copies of them behind in spite of `secure_delete`.
#[tokio::test]
async fn sqlite_keeps_no_copy_of_an_erased_rooms_text() {
    let folder = tempfile::tempdir().unwrap();
    let location = Location::File(folder.path().join("adivina.db"));
    let store = Store::open(&location, Durability::Crash, u64::MAX).await.unwrap().0;
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(2);
    let rooms: Vec<RoomCode> = (0..8).map(|_| RoomCode::random(&mut rng)).collect();
    let mut records = vec![Vec::new(); rooms.len()];
    let mut writes = Vec::new();
    for _ in 0..20_000 {
        let index = rng.random_range(0..rooms.len());
        let text = format!("<{index}>").repeat(rng.random_range(1..60));
        let entry = entry(records[index].len() as u64 + 1, 1, &text);
        writes.push(run(&store, rooms[index], std::slice::from_ref(&entry)));
        records[index].push(entry);
    }
    store.engine.append(writes).await.unwrap();
    let is_in_a_file = |index: usize| {
        let text = format!("<{index}><{index}>");
        ["adivina.db", "adivina.db-wal"].iter().any(|name| {
            String::from_utf8_lossy(&std::fs::read(folder.path().join(name)).unwrap())
                .contains(&text)
        })
    };
    for (index, &room) in rooms.iter().enumerate() {
        store.cache(room, vec![(1, format!("<{index}>").repeat(30_000).into())]).await;
    }
    // Expiry, which is not wiped at once, takes half of them first.
    store.uptime.beat().await.unwrap();
    store.uptime.beat().await.unwrap();
    store.sweep(None, 2, |room| !rooms[..4].contains(&room)).await.unwrap();
    let erasing = async {
        for (index, &room) in (4..).zip(&rooms[4..7]) {
            assert!(is_in_a_file(index));
            store.erase(room).await.unwrap();
            while !store.wiped().await {}
            assert_eq!((0..=index).find(|&index| is_in_a_file(index)), None);
        }
    };
    tokio::select! {
        () = erasing => {}
        () = store.keep_wiping() => unreachable!(),
    }
    assert_eq!(store.load(rooms[7], 0).await.unwrap(), records[7]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgresql() {
    let database = postgres::Postgres::start();
    durable_suite(&Location::Postgres(database.url())).await;
}

async fn open(location: &Location) -> Store {
    Store::open(location, Durability::PowerCut, u64::MAX).await.unwrap().0
}

fn code(text: &str) -> RoomCode {
    RoomCode::parse(text).unwrap()
}

fn entry(seq: u64, at: Millis, text: &str) -> Entry {
    Entry {
        seq,
        at,
        events: vec![Event::Said { player: Uuid::nil(), name: "Ñ'\"".into(), text: text.into() }],
    }
}

fn run(store: &Store, room: RoomCode, entries: &[Entry]) -> Run {
    let mut run = Run::starting_at(room, entries[0].seq);
    for entry in entries {
        store.extend(&mut run, entry).unwrap();
    }
    run
}

async fn suite(store: &Store) {
    entries_come_back_in_order(store).await;
    a_blob_replaces_the_one_in_its_slot(store).await;
    one_writer_wins_each_version(store).await;
    a_conflict_spoils_no_other_room(store).await;
    a_run_is_stored_whole_or_not_at_all(store).await;
    only_old_rooms_with_nobody_in_them_are_swept(store).await;
    an_erased_room_is_gone_at_once(store).await;
    offers_are_found_by_kind(store).await;
    a_gap_in_the_beats_is_an_outage(store).await;
}

/// Also reopens the store without closing it, as after a crash.
async fn durable_suite(location: &Location) {
    let store = open(location).await;
    suite(&store).await;
    store.append(code("TTTTTT"), &entry(1, 1, "tail")).await.unwrap();
    let engine = Arc::downgrade(&store.engine);
    drop(store);
    while engine.strong_count() > 0 {
        tokio::task::yield_now().await;
    }
    let store = open(location).await;
    assert_eq!(store.load(code("AAAAAA"), 0).await.unwrap().len(), 600);
    assert_eq!(store.load(code("DDDDDD"), 0).await.unwrap(), []);
    assert_ne!(
        store.append(code("TTTTTT"), &entry(2, 2, "more")).await.unwrap(),
        Appended::Conflict
    );
    assert_eq!(
        store.load(code("TTTTTT"), 0).await.unwrap(),
        [entry(1, 1, "tail"), entry(2, 2, "more")]
    );
}

async fn entries_come_back_in_order(store: &Store) {
    let room = code("AAAAAA");
    assert_eq!(store.load(room, 0).await.unwrap(), []);
    let record: Vec<Entry> =
        (1..=600).map(|seq| entry(seq, 9000 + seq, &seq.to_string())).collect();
    for entry in &record {
        assert_ne!(store.append(room, entry).await.unwrap(), Appended::Conflict);
    }
    assert_eq!(store.load(room, 0).await.unwrap(), record);
    assert_eq!(store.load(room, 598).await.unwrap(), record[598..]);
    assert_eq!(store.load(room, 600).await.unwrap(), []);

    let (mut reader, mut pieces) = (store.read(room, 50), Vec::new());
    while let Some(piece) = reader.next().await.unwrap() {
        assert!((1..=engine::PIECE).contains(&piece.len()));
        pieces.push(piece);
    }
    assert_eq!(pieces.concat(), record[50..]);
}

async fn a_blob_replaces_the_one_in_its_slot(store: &Store) {
    let (room, nowhere) = (code("AAAAAA"), code("ZZZZZZ"));
    let largest: Vec<u8> = (0..MAX_BLOB_BYTES).map(|index| (index % 251) as u8).collect();
    store.cache(room, vec![(0, largest.clone()), (7, Vec::new())]).await;
    assert!(store.cached(room, 0).await == Some(largest));
    store.cache(room, vec![(0, vec![1, 2])]).await;
    assert_eq!(store.cached(room, 0).await, Some(vec![1, 2]));
    assert_eq!(store.cached(room, 7).await, Some(Vec::new()));
    assert_eq!(store.cached(room, 1).await, None);

    store.cache(nowhere, vec![(0, vec![1])]).await;
    store.append(nowhere, &entry(1, 9000, "later")).await.unwrap();
    assert_eq!(store.cached(nowhere, 0).await, None);
}

async fn one_writer_wins_each_version(store: &Store) {
    let room = code("BBBBBB");
    assert_eq!(store.append(room, &entry(2, 9000, "too early")).await.unwrap(), Appended::Conflict);
    let rivals: Vec<Entry> = (0..10).map(|rival| entry(1, 9000, &rival.to_string())).collect();
    let outcomes = join_all(rivals.iter().map(|entry| store.append(room, entry))).await;
    let winners = rivals
        .iter()
        .zip(outcomes)
        .filter(|(_, outcome)| matches!(outcome, Ok(Appended::Stored { .. })));
    let winners: Vec<Entry> = winners.map(|(entry, _)| entry.clone()).collect();
    assert_eq!(winners.len(), 1);
    assert_eq!(store.load(room, 0).await.unwrap(), winners);
}

async fn a_conflict_spoils_no_other_room(store: &Store) {
    let first = entry(1, 9000, "first");
    let outcomes =
        join_all(["BBBBBB", "CCCCCC"].map(|room| store.append(code(room), &first))).await;
    let outcomes: Vec<Appended> = outcomes.into_iter().map(Result::unwrap).collect();
    assert!(matches!(outcomes[..], [Appended::Conflict, Appended::Stored { .. }]));
}

async fn a_run_is_stored_whole_or_not_at_all(store: &Store) {
    let room = code("RRRRRR");
    let entries = |versions: std::ops::RangeInclusive<u64>, text| -> Vec<Entry> {
        versions.map(|seq| entry(seq, 9000, text)).collect()
    };
    let is_stored = async |entries: &[Entry]| {
        store.append_run(run(store, room, entries)).await.unwrap() != Appended::Conflict
    };
    let (first, second) = (entries(1..=2, "first"), entries(3..=5, "second"));
    assert!(is_stored(&first).await);
    // Each of these has later rows whose versions are free.
    let (stale, rival) = (entries(2..=6, "stale"), entries(3..=8, "rival"));
    assert!(!is_stored(&stale).await);
    let together = [&stale, &second, &rival].map(|entries| is_stored(entries));
    assert_eq!(join_all(together).await, [false, true, false]);
    assert_eq!(store.load(room, 0).await.unwrap(), [first, second].concat());
}

async fn only_old_rooms_with_nobody_in_them_are_swept(store: &Store) {
    let (old, live, revisited) = (code("DDDDDD"), code("EEEEEE"), code("FFFFFF"));
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let many: Vec<RoomCode> = (0..450).map(|_| RoomCode::random(&mut rng)).collect();
    let first = entry(1, 10, "old");
    join_all(many.iter().chain([&old, &live, &revisited]).map(|&room| store.append(room, &first)))
        .await;
    store.append(old, &entry(2, 20, "old")).await.unwrap();
    store.cache(old, vec![(3, vec![1])]).await;
    store.append(revisited, &entry(2, 9000, "new")).await.unwrap();
    for _ in 0..2 {
        store.uptime.beat().await.unwrap();
    }
    let mut cursor = None;
    while let Some(next) = store.sweep(cursor, 5000, |room| room == live).await.unwrap() {
        cursor = Some(next);
    }
    for (room, length) in
        many.iter().map(|&room| (room, 0)).chain([(old, 0), (live, 1), (revisited, 2)])
    {
        assert_eq!(store.load(room, 0).await.unwrap().len(), length, "{room}");
    }
    assert_eq!(store.append(old, &entry(3, 9000, "late")).await.unwrap(), Appended::Conflict);
    assert_eq!(store.cached(old, 3).await, None);
}

async fn an_erased_room_is_gone_at_once(store: &Store) {
    let room = code("GGGGGG");
    store.append(room, &entry(1, 9000, "rude")).await.unwrap();
    store.cache(room, vec![(0, vec![1])]).await;
    assert_eq!(store.rooms(Some(code("GGGGGF")), 1).await.unwrap(), [(room, 9000)]);
    assert!(store.erase(room).await.unwrap());
    assert!(!store.erase(room).await.unwrap() && !store.exists(room).await.unwrap());
    assert_ne!(store.rooms(Some(code("GGGGGF")), 1).await.unwrap(), [(room, 9000)]);
    assert_eq!(store.load(room, 0).await.unwrap(), []);
    assert_eq!(store.cached(room, 0).await, None);
    assert_eq!(store.append(room, &entry(2, 9000, "late")).await.unwrap(), Appended::Conflict);
}

async fn offers_are_found_by_kind(store: &Store) {
    use serde_json::{from_value, json};
    let directory = &store.directory;
    let here = Attendance { players: vec![Uuid::nil()], spectators: Vec::new() };
    let listing = |game, rules| {
        let listing = json!({"room": "", "game": game, "rules": rules, "name": "Ana", "players": 1, "role": "guesser"});
        from_value(listing).unwrap()
    };
    let lobby = |game, rules| Offer::Lobby(listing(game, rules));
    let queue = MatchQueue::new(Game::Hangman, Language::Es, Format::Classic, false);
    let waiting = |queue, since| Offer::Waiting { queue, since, listing: None };
    let listed = Some(listing("hangman", json!({})));
    let tokens = ["Ana", "Beto", "Carla"].map(TokenHash::of);
    for (room, offer) in [
        ("AAAAAA", lobby("hangman", json!({}))),
        ("BBBBBB", lobby("toros_vacas", json!({}))),
        ("CCCCCC", Offer::Waiting { queue, since: 30, listing: listed }),
        ("DDDDDD", waiting(queue, 4)),
        ("EEEEEE", waiting(MatchQueue { language: Language::En, ..queue }, 5)),
        ("FFFFFF", waiting(MatchQueue { format: Format::Duel, ..queue }, 5)),
        ("GGGGGG", lobby("hangman", json!({"format": "duel"}))),
        ("HHHHHH", Offer::Made { queue, tokens: tokens[..2].to_vec() }),
    ] {
        directory.publish(code(room), &here, Some(&offer)).await.unwrap();
    }
    let rooms = async |query| -> Vec<String> {
        let offers = directory.offers(query, 10).await.unwrap();
        offers.into_iter().map(|(room, _)| room.to_string()).collect()
    };
    let lobby = async |game, format, after| {
        rooms(OfferQuery::Lobby { game, format, quick: false, after }).await
    };
    let everyone = |game| OfferQuery::Lobby { game, format: None, quick: true, after: None };
    assert_eq!(rooms(everyone(None)).await, ["AAAAAA", "BBBBBB", "CCCCCC", "GGGGGG"]);
    assert_eq!(rooms(everyone(Some(Game::TorosVacas))).await, ["BBBBBB"]);
    let classic = Some(Format::Classic);
    assert_eq!(lobby(None, classic, None).await, ["AAAAAA", "BBBBBB"]);
    assert_eq!(lobby(None, None, Some(code("AAAAAA"))).await, ["BBBBBB", "GGGGGG"]);
    assert_eq!(lobby(Some(Game::Hangman), classic, None).await, ["AAAAAA"]);
    assert_eq!(lobby(None, Some(Format::Duel), None).await, ["GGGGGG"]);
    assert_eq!(rooms(OfferQuery::Made(queue, tokens[1])).await, ["HHHHHH"]);
    assert_eq!(rooms(OfferQuery::Made(queue, tokens[2])).await, [""; 0]);
    assert_eq!(rooms(OfferQuery::Waiting(queue)).await, ["DDDDDD", "CCCCCC"]);
    directory.withdraw(code("DDDDDD")).await.unwrap();
    assert_eq!(rooms(OfferQuery::Waiting(queue)).await, ["CCCCCC"]);
}

async fn a_gap_in_the_beats_is_an_outage(store: &Store) {
    let start = store.clock().now() + 60_000;
    store.engine.beat(start, 2000, 0).await.unwrap();
    assert_eq!(store.engine.beat(start + 2000, 2000, start).await.unwrap().outages, []);
    store.engine.beat(start + 9000, 2000, start).await.unwrap();
    store.uptime.beat().await.unwrap();
    assert!(store.clock().now() >= start + 9000, "it keeps the time of the foremost node");
    assert_eq!(store.uptime.downtime_since(start).await.unwrap(), Some((7000, start + 9000)));
    assert_eq!(
        store.uptime.downtime_since(start + 8000).await.unwrap(),
        Some((1000, start + 9000))
    );
    assert_eq!(store.uptime.downtime_since(start + 9000).await.unwrap(), None);
}
