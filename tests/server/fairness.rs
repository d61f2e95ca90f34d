//! What one address may cost, and that a school behind one never notices.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use super::common::PATIENCE;
use super::*;

const BEHIND_A_PROXY: &str = "--trusted-proxy=127.0.0.1";

fn connect_as(server: &Server, address: &str) -> Client {
    Client::connect_with(server.address, &[("X-Forwarded-For", address)], PATIENCE).unwrap()
}

/// Asks until refused, and returns how many were accepted. The refusal must say when to retry.
#[track_caller]
fn until_limited(client: &mut Client, request: impl Fn(usize) -> Value) -> usize {
    let replies = (0..100_000).map(|count| (count, client.ask(request(count))));
    let (count, refusal) = { replies }.find(|(_, reply)| reply["type"] == "error").unwrap();
    assert_eq!(refusal["code"], "rate_limited", "{refusal}");
    assert!(refusal["retry_in_ms"].as_u64() > Some(0), "{refusal}");
    count
}

#[test]
fn coming_back_on_a_new_connection_gives_no_new_chat_lines() {
    let server = Server::start(&[]);
    let ana = create(&server, json!({"game": "hangman"}));
    for way_in in [ana.resume(), json!({"type": "watch", "room": ana.room()})] {
        let (start, mut lines) = (Instant::now(), 0);
        for _ in 0..10 {
            let mut visitor = server.connect();
            visitor.act(way_in.clone());
            lines += until_limited(&mut visitor, |_| chat("hola"));
            visitor.socket.close(None).unwrap();
            visitor.closed();
            common::eventually("they have gone", || server.metric("connections") == 1);
        }
        assert!(lines as u64 <= 8 + 1 + start.elapsed().as_secs(), "{lines} lines by {way_in}");
    }
}

#[test]
fn an_address_that_has_stored_too_much_loses_its_extras_and_then_its_moves() {
    let flags = ["--mib-per-day-per-address=1", "--messages-per-second=100000", BEHIND_A_PROXY];
    let server = Server::start(&flags);
    let party = json!({"type": "create", "game": "hangman", "rules": {"guessers": 5}});
    let [mut lists, mut secrets, mut late] = [(); 3].map(|()| connect_as(&server, "192.0.2.1"));
    lists.act(party.clone());
    secrets.act(party.clone());
    let hint = "ñ".repeat(120);
    let entry = |count: usize| json!({"secret": format!("ola {count}"), "hint": hint});
    let list = |count| json!({"type": "set_list", "secrets": vec![entry(count); 50]});
    let stored = until_limited(&mut lists, list);
    assert!((10..=22).contains(&stored), "{stored} lists of over 12 KB fit in 256 KiB");
    assert_eq!(until_limited(&mut lists, |_| chat("hola")), 0);
    assert_eq!(until_limited(&mut late, |_| party.clone()), 0);

    let secret = |count| {
        let secret = format!("{} {count}", "ñ".repeat(100));
        json!({"type": "set_secret", "secret": secret, "hint": hint, "replace": true})
    };
    assert!(until_limited(&mut secrets, secret) > 100);
    assert_eq!(secrets.ask(simple("leave"))["type"], "ok");
    connect_as(&server, "192.0.2.2").act(party);
}

#[test]
fn saved_seats_that_have_gone_cost_a_class_nothing_and_help_no_scan() {
    let server = Server::start(&["--failures-per-minute=3"]);
    let ana = create(&server, json!({"game": "hangman"}));
    let peek = |room: Value, token: &Value| json!({"type": "peek", "room": room, "token": token});
    let (mut page, stale) = (server.connect(), json!("x".repeat(32)));
    assert_eq!(page.ask(peek(ana.room(), &stale))["type"], "preview");
    for _ in 0..20 {
        assert_eq!(page.refusal(peek(json!("222222"), &stale)), "room_not_found");
    }
    assert_eq!(page.refusal(peek(ana.room(), &stale)), "room_not_found");
    assert!(page.ask(peek(ana.room(), &ana.joined["token"]))["state"].is_object());
    enter(&server, "join", ana.room(), "Beto");
}

#[test]
fn every_limit_says_when_to_come_back() {
    let flags =
        ["--messages-per-second=1", "--rooms-per-minute=1", "--max-connections-per-address=3"];
    let server = Server::start(&flags);
    let _ana = create(&server, json!({"game": "hangman"}));
    let (mut beto, mut carla) = (server.connect(), server.connect());
    until_limited(&mut beto, |_| simple("ping"));
    until_limited(&mut carla, |_| json!({"type": "create", "game": "hangman"}));
    let (head, _) = server.request("GET / HTTP/1.1\r\n");
    assert!(head.starts_with("http/1.1 429") && head.contains("retry-after: 5"), "{head}");
}

#[test]
fn uploads_in_progress_are_bounded_for_each_address() {
    let server = Server::start(&[BEHIND_A_PROXY, "--request-time=1m"]);
    let announce = |address: &str| {
        let mut stream = TcpStream::connect(server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let head = "POST /word-list HTTP/1.1\r\nContent-Length: 4194304\r\nExpect: 100-continue";
        write!(stream, "{head}\r\nX-Forwarded-For: {address}\r\n\r\n").unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        (String::from_utf8_lossy(&status[9..]).into_owned(), stream)
    };
    let (statuses, _open): (Vec<_>, Vec<_>) = (0..4).map(|_| announce("192.0.2.1")).unzip();
    assert_eq!(statuses, ["100", "100", "100", "429"]);
    assert_eq!(announce("192.0.2.2").0, "100");
}

#[test]
fn a_frame_too_large_for_the_write_buffer_keeps_its_place() {
    let server = Server::start(&["--max-message-bytes=200000"]);
    let mut ana = server.connect();
    let ids = ["a".to_owned(), "b".repeat(40_000), "c".repeat(100_000), "d".to_owned()];
    ids.iter().for_each(|id| ana.send(json!({"type": "ping", "id": id})));
    assert!(ids.iter().all(|id| ana.next()["id"] == **id));
}

#[test]
fn a_flood_is_held_to_its_share_of_a_core_and_loses_no_request() {
    let server = Server::with_real_cpu_limit(&["--messages-per-second=100000"]);
    let (mut flooder, start) = (server.connect(), Instant::now());
    for _ in 0..100 {
        (0..30).for_each(|_| flooder.send(simple("ping")));
        (0..30).for_each(|_| assert_eq!(flooder.next()["type"], "pong"));
    }
    // Each request costs 0.1 ms or more, and 30% of a core pays for 3,000 of those in a second.
    // A busy machine only adds to the time.
    assert!(start.elapsed() > Duration::from_millis(990), "{:?}", start.elapsed());
}

#[test]
fn a_school_behind_one_address_is_never_refused() {
    let server = Server::with_real_cpu_limit(&[]);
    // The first analysis loads the dictionary, which takes an unoptimised build seconds.
    let (_ana, mut beto) = hangman(&server, "ola");
    beto.guess("ola");
    beto.ask(json!({"type": "replay", "round": 1}));
    let lesson = || {
        let mut teacher = create(&server, json!({"game": "hangman", "rules": {"guessers": 30}}));
        let room = teacher.room();
        let arrive = |seat| {
            assert_eq!(server.get("/").0, 200);
            let mut pupil = server.connect();
            let old_seat = json!({"type": "peek", "room": "222222", "token": "x".repeat(32)});
            (0..3).for_each(|_| assert_eq!(pupil.refusal(old_seat.clone()), "room_not_found"));
            pupil.act(json!({"type": "join", "room": room, "name": format!("Pupil {seat}")}));
            pupil.act(chat("¡Hola!"));
            pupil
        };
        assert_eq!(server.get(&format!("/qr.svg?text={}", room.as_str().unwrap())).0, 200);
        let mut pupils: Vec<Client> = (0..30).map(arrive).collect();
        teacher.set("ola");
        teacher.act(simple("start"));
        // Each step is asked by the whole class at once.
        let replay = json!({"type": "replay", "round": 1});
        for request in [guess("x"), guess("o"), guess("ola"), simple("history"), replay] {
            pupils.iter_mut().for_each(|pupil| pupil.send(request.clone()));
            for reply in pupils.iter_mut().map(|pupil| pupil.try_reply().unwrap()) {
                assert_ne!(reply["type"], "error", "{request} got {reply}");
            }
        }
        assert_eq!(teacher.ask(simple("report"))["players"].as_array().unwrap().len(), 30);
        pupils
    };
    std::thread::scope(|threads| {
        let classes: Vec<_> = (0..5).map(|_| threads.spawn(lesson)).collect();
        let _all_at_once: Vec<_> = classes.into_iter().map(|class| class.join().unwrap()).collect();
    });
}
