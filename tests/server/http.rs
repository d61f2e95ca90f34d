//! The routes, their headers, and starting and stopping.

use super::common::{PATIENCE, Refused, adivina, eventually};
use super::*;

#[test]
fn the_client_is_served_compressed_guarded_and_revalidated() {
    let server = Server::start(&[]);
    let (head, plain) = server.request("GET / HTTP/1.1\r\n");
    for line in
        ["content-security-policy: default-src 'self'", "cache-control: no-cache", "text/html"]
    {
        assert!(head.contains(line), "{head}");
    }
    let (zipped_head, zipped) = server.request("GET / HTTP/1.1\r\nAccept-Encoding: br, gzip\r\n");
    assert!(zipped_head.contains("content-encoding: gzip") && zipped.len() < plain.len());
    let etag = head.lines().find_map(|line| line.strip_prefix("etag: w/")).unwrap();
    let (cached, body) = server.request(&format!("GET / HTTP/1.1\r\nIf-None-Match: W/{etag}\r\n"));
    assert!(cached.starts_with("http/1.1 304") && body.is_empty());
}

#[test]
fn the_files_that_the_page_names_by_their_hash_are_cached_for_good() {
    let server = Server::start(&[]);
    let (_, page) = server.get("/");
    let files: Vec<_> = page.split('"').filter(|text| text.starts_with("assets/")).collect();
    assert!(!files.is_empty());
    for file in files {
        let (head, _) = server.request(&format!("GET /{file} HTTP/1.1\r\n"));
        assert!(head.starts_with("http/1.1 200") && head.contains("immutable"), "{head}");
    }
    let (head, _) = server.request("GET /assets/main-00000000.js HTTP/1.1\r\n");
    assert!(head.starts_with("http/1.1 404") && head.contains("no-store"), "{head}");
}

#[test]
fn gzip_is_sent_to_whoever_accepts_it() {
    let server = Server::start(&[]);
    for (accepted, zipped) in [
        ("gzip;q=1.0", true),
        ("br, GZIP ; q=0.5", true),
        ("*", true),
        ("gzip;q=0, *", false),
        ("identity", false),
    ] {
        let (head, _) =
            server.request(&format!("GET / HTTP/1.1\r\nAccept-Encoding: {accepted}\r\n"));
        assert_eq!(head.contains("content-encoding: gzip"), zipped, "{accepted}");
    }
}

#[test]
fn each_route_answers_for_itself() {
    let server = Server::start(&[]);
    assert_eq!(server.get("/healthz"), (200, "ok\n".into()));
    assert!(server.get("/schema.json").1.contains("toros_vacas"));
    let (head, _) = server.request("GET /schema.json HTTP/1.1\r\n");
    assert!(head.contains("access-control-allow-origin: *"), "{head}");
    assert!(server.get("/qr.svg?text=http%3A%2F%2Fa%2F").1.contains("<svg"));
    for (path, status) in
        [("/qr.svg", 400), ("/ws", 400), ("/../../Cargo.toml", 404), ("/nothing", 404)]
    {
        assert_eq!(server.get(path).0, status, "{path}");
    }
    assert!(server.request("POST / HTTP/1.1\r\n").0.starts_with("http/1.1 405"));
    let (head, _) = server.request("GET /ws HTTP/1.1\r\nSec-WebSocket-Version: 8\r\n");
    assert!(head.contains("sec-websocket-version: 13"), "{head}");
}

#[test]
fn the_log_says_once_that_a_proxy_passes_no_websockets() {
    let mut server = Server::start(&[]);
    let warnings = |server: &Server| server.log().matches("does not pass WebSockets").count();
    server.get("/ws");
    assert_eq!(warnings(&server), 0);
    for _ in 0..2 {
        server.request("GET /ws HTTP/1.1\r\nSec-WebSocket-Key: YWRpdmluYSBhZGl2aW5hIQ==\r\n");
    }
    eventually("the log has the cause", || warnings(&server) > 0);
    server.kill();
    assert_eq!(warnings(&server), 1);
}

#[test]
fn only_allowed_origins_connect_when_there_is_a_list() {
    let server = Server::start(&["--allowed-origin", "https://Example.org/"]);
    let connect =
        |origin| Client::connect_with(server.address, &[("Origin", origin)], PATIENCE).err();
    assert_eq!(connect("https://example.org"), None);
    assert_eq!(connect("https://example.org.test"), Some(Refused(403)));
    assert_eq!(server.connect().ask(simple("ping"))["type"], "pong");
}

#[test]
fn invites_follow_the_public_url() {
    let server = Server::start(&["--public-url", "https://example.org/juegos"]);
    let ana = create(&server, json!({"game": "hangman"}));
    let room = ana.room();
    assert_eq!(
        ana.joined["invite"],
        format!("https://example.org/juegos/?room={}", room.as_str().unwrap())
    );
}

#[test]
fn a_port_in_use_and_wrong_usage_say_what_to_do() {
    let server = Server::start(&[]);
    let taken = adivina().env("ADIVINA_LISTEN", server.address.to_string()).output().unwrap();
    assert_eq!(taken.status.code(), Some(1));
    assert!(String::from_utf8(taken.stderr).unwrap().contains("already in use. Stop the program"));
    assert_eq!(adivina().args(["--heartbeat", "0"]).output().unwrap().status.code(), Some(2));
}

#[test]
fn every_server_flag_has_a_variable_and_a_place_in_the_docs() {
    let help =
        String::from_utf8(adivina().args(["serve", "--help"]).output().unwrap().stdout).unwrap();
    let flags: Vec<&str> =
        help.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next()).collect();
    assert!(flags.contains(&"listen"));
    for flag in flags {
        assert!(
            help.contains(&format!("ADIVINA_{}", flag.to_uppercase().replace('-', "_"))),
            "{flag}"
        );
        assert!(include_str!("../../docs/limits.md").contains(&format!("`--{flag}")), "{flag}");
    }
}

#[cfg(unix)]
#[test]
fn a_signal_sends_clients_away_with_the_code_to_come_back() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start(&[]);
        let (_ana, mut beto) = hangman(&server, "ola");
        beto.guess("a");
        server.signal(signal);
        assert_eq!(beto.closed(), Some(1012));
        assert!(server.wait().success());
        server.restart();
        assert_eq!(resume(&server, &beto).state["board"]["mask"], "__a");
    }
}
