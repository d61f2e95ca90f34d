//! Bringing a list of words, and taking a spreadsheet away.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::common::PATIENCE;
use super::*;

fn post_bytes(server: &Server, path: &str, body: &[u8]) -> (u16, Vec<u8>) {
    let mut stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let length = body.len();
    write!(stream, "POST {path} HTTP/1.0\r\nContent-Length: {length}\r\n\r\n").unwrap();
    stream.write_all(body).unwrap();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).unwrap();
    let end = response.windows(4).position(|window| window == b"\r\n\r\n").unwrap();
    (str::from_utf8(&response[9..12]).unwrap().parse().unwrap(), response.split_off(end + 4))
}

fn post(server: &Server, path: &str, body: impl AsRef<[u8]>) -> (u16, Value) {
    let (status, body) = post_bytes(server, path, body.as_ref());
    (status, serde_json::from_slice(&body).unwrap())
}

#[test]
fn a_list_comes_back_as_understood_with_the_lines_that_were_skipped() {
    let server = Server::start(&[]);
    let (status, list) = post(&server, "/word-list?language=es", "pista,palabra\nave,ñandú\nx,123");
    assert_eq!(status, 200);
    assert_eq!(list["entries"], json!([{"secret": "ñandú", "hint": "ave", "line": 2}]));
    let message = "`123` cannot be a secret: it has no letter";
    assert_eq!(
        list["skipped"],
        json!([{"line": 3, "text": "x; 123", "secret": "123", "hint": "x", "cause": "no_letter",
                "message": message}])
    );
    assert_eq!((&list["language"], list.get("warnings")), (&json!("es"), None));
}

#[test]
fn a_doubt_is_put_to_the_person_and_the_choice_is_taken() {
    let (server, file) = (Server::start(&[]), "gato, animal\npera, fruta");
    let (status, doubt) = post(&server, "/word-list", file);
    assert_eq!((status, &doubt["cause"]), (422, &json!("ambiguous")));
    assert!(doubt["message"].as_str().unwrap().contains("could hold phrases or hints"));
    let choice = &doubt["choices"][0];
    let (_, list) =
        post(&server, &format!("/word-list?{}", choice["query"].as_str().unwrap()), file);
    assert_eq!(list["entries"], choice["entries"]);
    assert_eq!(column(&list["entries"], "hint"), json!(["animal", "fruta"]));
}

#[test]
fn each_refusal_names_its_cause() {
    let server = Server::start(&[]);
    let cells = json!({"sheets": [{"rows": vec![vec![1; 100]; 501]}]}).to_string();
    for (path, body, status, cause) in [
        ("/word-list", "a".repeat((4 << 20) + 1), 413, "too_large"),
        ("/word-list", "%PDF-1.7".into(), 422, "not_a_list"),
        ("/word-list", "123".into(), 422, "no_words"),
        ("/word-list?language=fr", String::new(), 400, "bad_request"),
        ("/spreadsheet", " ".repeat((1 << 20) + 1), 413, "too_large"),
        ("/spreadsheet", cells, 400, "bad_request"),
    ] {
        let (found, refusal) = post(&server, path, body);
        assert_eq!((found, &refusal["cause"]), (status, &json!(cause)), "{refusal}");
        assert!(refusal["message"].is_string());
    }
    assert!(server.request("GET /word-list HTTP/1.1\r\n").0.contains("allow: post"));
}

#[test]
fn an_upload_that_never_ends_is_cut_off() {
    let server = Server::start(&["--request-time", "1s"]);
    let (head, _) = server.request("POST /word-list HTTP/1.1\r\nContent-Length: 100\r\n");
    assert!(head.starts_with("http/1.1 408"), "{head}");
}

/// Sends a list at a word every 50 ms until an answer comes, and returns its status line.
fn post_slowly(server: &Server, words: usize) -> String {
    let mut stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(Duration::from_millis(50))).unwrap();
    write!(stream, "POST /word-list HTTP/1.0\r\nContent-Length: {}\r\n\r\n", 4 * words).unwrap();
    (0..words).find(|_| stream.write_all(b"sol\n").is_err() || stream.peek(&mut [0]).is_ok());
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    String::from_utf8_lossy(&status).into_owned()
}

#[test]
fn a_slow_upload_has_longer_than_a_request_but_not_for_ever() {
    assert_eq!(post_slowly(&Server::start(&["--request-time=3s"]), 70), "HTTP/1.0 200");
    assert_eq!(post_slowly(&Server::start(&["--request-time=500ms"]), 200), "HTTP/1.0 408");
}

#[test]
fn a_spreadsheet_keeps_text_that_looks_like_a_formula() {
    let server = Server::start(&[]);
    let rows = json!({"sheets": [{"name": "Notas", "rows": [["Ana", "=1+1"], ["Beto", 0.5]]}]});
    let (status, file) = post_bytes(&server, "/spreadsheet", rows.to_string().as_bytes());
    assert_eq!(status, 200);
    assert_eq!(
        column(&post(&server, "/word-list", file).1["entries"], "hint"),
        json!(["=1+1", "0.5"])
    );
}

#[test]
fn the_built_in_words_come_by_category() {
    let server = Server::start(&[]);
    for (language, word) in [("es", "perro"), ("en", "dog")] {
        let (_, words) = server.get(&format!("/words.json?language={language}"));
        let first = &serde_json::from_str::<Value>(&words).unwrap()["categories"][0];
        assert_eq!((&first["name"], &first["words"][0]), (&json!("Animal"), &json!(word)));
    }
}

#[test]
fn the_hosts_list_can_be_the_only_one() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "Categoria,Palabra\nCiencias,mitosis\nCocina,кот\n").unwrap();
    let server = Server::start(&["--words", file.path().to_str().unwrap(), "--words-only"]);
    let mut ana = server.connect();
    for _ in 0..20 {
        let word = ana.ask(simple("random_word"));
        assert_eq!(word, json!({"type": "word", "secret": "mitosis", "hint": "Ciencias"}));
    }
    assert!(server.log().contains("line 3 is skipped: `кот` cannot be a secret"));
}
