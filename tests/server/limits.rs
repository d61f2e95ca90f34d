//! Each limit refuses clearly, and leaves everyone else playing.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::common::{PATIENCE, Refused, eventually};
use super::*;

fn connect_as(server: &Server, forwarded_for: &str) -> Result<Client, Refused> {
    Client::connect_with(server.address, &[("X-Forwarded-For", forwarded_for)], PATIENCE)
}

/// The error codes of the replies to `count` copies of a request sent at once.
fn burst(client: &mut Client, request: Value, count: usize) -> Vec<Value> {
    (0..count).for_each(|_| client.send(request.clone()));
    (0..count).map(|_| client.try_reply().unwrap()["code"].clone()).collect()
}

#[test]
fn messages_and_chat_lines_are_limited_after_a_burst() {
    let server = Server::start(&["--messages-per-second", "1"]);
    let codes = burst(&mut server.connect(), simple("ping"), 40);
    assert!(codes[..3].iter().all(Value::is_null) && codes.contains(&json!("rate_limited")));

    let server = Server::start(&[]);
    let codes = burst(&mut create(&server, json!({"game": "hangman"})), chat("hola"), 40);
    assert!(codes[..8].iter().all(Value::is_null) && codes.contains(&json!("rate_limited")));

    let server = Server::start(&["--messages-per-second", "1", "--no-client-limits"]);
    assert!(burst(&mut server.connect(), simple("ping"), 200).iter().all(Value::is_null));
}

#[test]
fn codes_cannot_be_scanned_but_a_valid_token_always_gets_in() {
    let server = Server::start(&["--failures-per-minute", "3"]);
    let (ana, _beto) = hangman(&server, "ola");
    let watch = |room: Value| json!({"type": "watch", "room": room});
    for _ in 0..3 {
        assert_eq!(server.connect().refusal(watch(json!("222222"))), "room_not_found");
    }
    for room in [ana.room(), json!("222222")] {
        assert_eq!(server.connect().refusal(watch(room.clone())), "rate_limited");
        assert_eq!(server.connect().refusal(json!({"type": "join", "room": room})), "rate_limited");
        assert_eq!(
            server.connect().refusal(json!({"type": "resume", "room": room, "token": "x"})),
            "rate_limited"
        );
    }
    resume(&server, &ana);
}

#[test]
fn a_direct_client_cannot_vary_its_address_but_a_trusted_proxy_names_it() {
    let direct = Server::start(&["--max-connections-per-address", "1"]);
    let _first = connect_as(&direct, "192.0.2.1").unwrap();
    assert_eq!(connect_as(&direct, "192.0.2.2").err(), Some(Refused(429)));
    assert!(direct.get("/").1.contains("Too many connections from your address"));

    let proxied =
        Server::start(&["--max-connections-per-address", "1", "--trusted-proxy", "127.0.0.1"]);
    let _both = ["192.0.2.1", "2001:db8::1"].map(|client| connect_as(&proxied, client).unwrap());
    for same in ["192.0.2.9, 192.0.2.1", "2001:db8::2"] {
        assert_eq!(connect_as(&proxied, same).err(), Some(Refused(429)));
    }
}

#[test]
fn idle_connections_give_way_and_one_that_is_in_use_does_not() {
    let server = Server::start(&["--max-connections-per-address=2", "--request-time=10m"]);
    let open = |request: &str| {
        let mut stream = TcpStream::connect(server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    };
    let mut upload = open("POST /word-list HTTP/1.0\r\nContent-Length: 4\r\n\r\nga");
    for mut idle in ["GET /healthz HTTP/1.1\r\n\r\n", "", ""].map(open) {
        idle.read_to_end(&mut Vec::new()).unwrap();
    }
    hangman(&server, "ola");
    upload.write_all(b"to").unwrap();
    assert!(std::io::read_to_string(upload).unwrap().contains("gato"));
}

#[test]
fn connections_that_are_in_use_are_limited_for_an_address() {
    let server = Server::start(&["--max-connections-per-address=1", "--request-time=10m"]);
    let _uploads = [(); 2].map(|()| {
        let mut stream = TcpStream::connect(server.address).unwrap();
        stream.write_all(b"POST /word-list HTTP/1.0\r\nContent-Length: 4\r\n\r\n").unwrap();
        stream
    });
    assert_eq!(server.get("/").0, 429);
}

#[test]
fn new_rooms_are_limited_by_address_and_in_all() {
    let server = Server::start(&[
        "--rooms-per-minute-per-address=1",
        "--rooms-per-minute=2",
        "--trusted-proxy=127.0.0.0/8",
    ]);
    let create_as = |client| {
        connect_as(&server, client).unwrap().ask(json!({"type": "create", "game": "hangman"}))
    };
    let replies = ["192.0.2.1", "192.0.2.1", "192.0.2.2", "192.0.2.3"].map(create_as);
    assert_eq!(
        column(&json!(replies), "code"),
        json!([null, "rate_limited", null, "rate_limited"])
    );
}

#[test]
fn a_full_server_refuses_newcomers_and_leaves_games_running() {
    let server = Server::start(&["--max-connections", "2"]);
    let (ana, mut beto) = hangman(&server, "ola");
    assert_eq!(Client::connect_with(server.address, &[], PATIENCE).err(), Some(Refused(503)));
    beto.guess("a");
    drop(ana);
    eventually("there is room again", || {
        Client::connect_with(server.address, &[], PATIENCE).is_ok()
    });
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_files_leaves_games_running() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let server = Server::start(&[]);
    let (_ana, mut beto) = hangman(&server, "ola");
    let thirty = Rlimit { current: Some(30), maximum: Some(30) };
    let before = prlimit(Pid::from_raw(server.pid() as i32), Resource::Nofile, thirty).unwrap();
    assert_eq!(before.current, before.maximum, "the soft limit was raised at the start");
    let crowd: Vec<TcpStream> =
        (0..50).map(|_| TcpStream::connect(server.address).unwrap()).collect();
    eventually("files run out", || server.log().contains("cannot accept"));
    assert_eq!(beto.guess("a")["board"]["mask"], "__a");
    drop(crowd);
    resume(&server, &beto);
}

#[test]
fn spectators_and_rounds_are_limited_in_a_room() {
    let server = Server::start(&["--max-spectators", "1", "--max-rounds", "1"]);
    let (mut ana, _beto) = hangman(&server, "ola");
    let _eva = enter(&server, "watch", ana.room(), "Eva");
    assert_eq!(server.connect().refusal(json!({"type": "watch", "room": ana.room()})), "room_full");
    ana.act(simple("resign"));
    assert_eq!(ana.refusal(simple("rematch")), "room_exhausted");
}

#[test]
fn a_request_that_never_ends_is_cut_off() {
    let server = Server::start(&["--request-time", "100ms"]);
    for start in ["", "GET /ws HTTP/1.1\r\nHost: x\r\nUpgr"] {
        let mut stream = TcpStream::connect(server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
}
