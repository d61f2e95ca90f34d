//! Ten classes of 30 behind one address, all doing the same at once.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use super::classes::list;
use super::common::postgres::Postgres;
use super::common::{PATIENCE, eventually};
use super::*;

const CLASSES: usize = 10;
const PUPILS: usize = 30;

/// Does the same in every class at once.
fn in_each<Class: Send, Next: Send>(
    classes: impl IntoIterator<Item = Class>,
    step: impl Fn(Class) -> Next + Sync,
) -> Vec<Next> {
    thread::scope(|threads| {
        let start = |class| threads.spawn(|| step(class));
        let running: Vec<_> = classes.into_iter().map(start).collect();
        running.into_iter().map(|class| class.join().unwrap()).collect()
    })
}

/// Every client sends a request before any reads its reply, and none may be refused.
fn all_ask(clients: &mut [Client], request: impl Fn(usize) -> Value) {
    clients.iter_mut().enumerate().for_each(|(nth, client)| client.send(request(nth)));
    for reply in clients.iter_mut().map(|client| client.try_reply().unwrap()) {
        assert_ne!(reply["type"], "error", "{reply}");
    }
}

fn connect_all(server: &Server, count: usize) -> Vec<Client> {
    (0..count).map(|_| server.connect()).collect()
}

/// A school holds more connections than a shell allows at first.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum }).unwrap();
    }
}

/// Fetches a file as a browser does, which leaves the connection open.
fn fetch(server: &Server, path: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: test\r\n\r\n").as_bytes()).unwrap();
    let mut status = String::new();
    BufReader::new(&stream).read_line(&mut status).unwrap();
    assert_eq!(status, "HTTP/1.1 200 OK\r\n");
    stream
}

#[test]
fn a_school_opens_its_invites_plays_loses_the_wifi_and_returns_with_nobody_refused() {
    allow_many_files();
    // The machine's speed must decide nothing: no connection goes because its time is up, and no
    // request waits for a debug build's CPU, whose limit `fairness` tests.
    let flags = ["--request-time=10m", "--heartbeat=10m", "--cpu-per-address=1000000"];
    let server = Server::with_real_cpu_limit(&flags);
    let classes = in_each(0..CLASSES, |_| {
        let rules = json!({"guessers": PUPILS});
        let mut teacher = create(&server, json!({"game": "hangman", "rules": rules}));
        let room = teacher.room();
        let invite = format!("/?room={}", room.as_str().unwrap());
        let files = [&invite, "/icon.svg", "/icon.svg", "/icon.svg", "/icon.svg", "/icon.svg"];
        let open_invite = |_| (files.map(|path| fetch(&server, path)), server.connect());
        let (idle, mut pupils): (Vec<_>, Vec<_>) = (0..PUPILS).map(open_invite).unzip();
        all_ask(&mut pupils, |_| json!({"type": "peek", "room": room}));
        all_ask(&mut pupils, |_| json!({"type": "join", "room": room}));
        teacher.set("ola");
        teacher.act(simple("start"));
        all_ask(&mut pupils, |_| guess("o"));
        (teacher, idle, pupils)
    });
    // The old sockets stay open and silent, as the server sees them when the wifi drops.
    let _all_at_once = in_each(&classes, |(teacher, _, old)| {
        let mut pupils = connect_all(&server, PUPILS);
        all_ask(&mut pupils, |nth| old[nth].resume());
        all_ask(&mut pupils, |_| guess("ola"));
        resume(&server, teacher).until_phase("finished");
        pupils
    });
    assert_eq!(server.metric("turned_away_total"), 0);
}

#[test]
fn a_class_that_looks_at_its_challenge_has_it_read_once_and_still_sees_every_change() {
    let server = Server::start(&["--log-level=debug"]);
    let mut teacher = create(&server, json!({"game": "hangman", "rules": {"format": "challenge"}}));
    teacher.act(list(&["mitosis", "enzima"], 0));
    teacher.act(simple("start"));
    let (room, way_back) = (teacher.room(), teacher.resume());
    let mut pupils = connect_all(&server, PUPILS);
    all_ask(&mut pupils, |_| json!({"type": "join", "room": room}));
    all_ask(&mut pupils, |_| guess("m"));
    all_ask(&mut pupils, |_| guess("mitosis"));
    let tokens: Vec<Value> = pupils.iter().map(|pupil| pupil.joined["token"].clone()).collect();
    drop((teacher, pupils));

    let look = |token: &Value| {
        eventually("nobody is in the room", || server.metric("live_rooms") == 0);
        server.connect().ask(json!({"type": "peek", "room": room, "token": token}))
    };
    let reads = || server.log().matches("reading the room from the store").count();
    let before = reads();
    for token in &tokens {
        assert_eq!(look(token)["state"]["secret"], "mitosis");
    }
    assert_eq!(reads() - before, 1);

    let as_teacher = |request| {
        let mut teacher = server.connect();
        teacher.act(way_back.clone());
        assert_eq!(teacher.ask(request)["type"], "ok");
    };
    as_teacher(json!({"type": "configure", "title": "Tema 4"}));
    assert_eq!(look(&tokens[0])["title"], "Tema 4");
    as_teacher(simple("close"));
    assert_eq!(look(&tokens[0])["code"], "room_not_found");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_look_does_not_bring_back_a_room_that_another_node_has_erased() {
    let database = Postgres::start();
    let [here, there] = [(); 2].map(|()| Server::start(&["--database", &database.url()]));
    let mut teacher = create(&there, json!({"game": "hangman", "rules": {"guessers": 70}}));
    let room = teacher.room();
    all_ask(&mut connect_all(&there, 70), |_| json!({"type": "join", "room": room}));
    let peek = json!({"type": "peek", "room": room});
    assert_eq!(here.connect().ask(peek.clone())["players"], 71);
    assert_eq!(teacher.ask(simple("close"))["type"], "ok");
    assert_eq!(here.connect().refusal(peek), "room_not_found");
}

/// A port that leads to another, and holds back each answer for a while.
fn distant(port: u16, delay: Duration) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let own = listener.local_addr().unwrap().port();
    let relay = |mut from: TcpStream, mut to: TcpStream, delay| {
        to.set_nodelay(true).unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(count @ 1..) = from.read(&mut bytes) {
                thread::sleep(delay);
                let _ = to.write_all(&bytes[..count]);
            }
            let _ = to.shutdown(Shutdown::Both);
        });
    };
    thread::spawn(move || {
        for near in listener.incoming().flatten() {
            let Ok(far) = TcpStream::connect(SocketAddr::from(([127, 0, 0, 1], port))) else {
                return;
            };
            relay(near.try_clone().unwrap(), far.try_clone().unwrap(), Duration::ZERO);
            relay(far, near, delay);
        }
    });
    own
}

/// These rooms wait for the database longer than a school's 300 would at 3 ms, and take a fifth of
/// the CPU, which a debug build on a busy machine could not spare.
#[test]
#[ignore = "needs PostgreSQL"]
fn many_rooms_are_resumed_together_after_a_restart_far_from_the_database() {
    let database = Postgres::start();
    let port = distant(database.port, Duration::from_millis(20));
    let url = database.url().replace(&format!(":{}/", database.port), &format!(":{port}/"));
    let mut server = Server::start(&["--database", &url]);
    let mut before = connect_all(&server, 60);
    all_ask(&mut before, |_| json!({"type": "create", "game": "hangman"}));
    server.restart();
    all_ask(&mut connect_all(&server, before.len()), |nth| before[nth].resume());
}
