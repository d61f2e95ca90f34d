//! Running out of space, and a file that has been harmed.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

use rusqlite::Connection;

use super::common::postgres::Postgres;
use super::common::{adivina, eventually};
use super::storage::refused_start;
use super::*;

fn new_room() -> Value {
    json!({"type": "create", "game": "hangman"})
}

/// Says long lines that do not compress until one is refused, and returns why.
fn chat_until_refused(client: &mut Client) -> Value {
    use rand::{RngExt, SeedableRng};
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    loop {
        let line: String = (0..200).map(|_| rng.random_range('一'..='龥')).collect();
        let reply = client.ask(chat(&line));
        if reply["type"] == "error" {
            assert_eq!(reply["code"], "unavailable");
            return reply["message"].clone();
        }
    }
}

fn past_max_storage_rounds_go_on_until_expiry_makes_room(database: &[&str]) {
    let flags = ["--max-storage=512KiB", "--keep=1s", "--no-client-limits"];
    let server = Server::start(&[&flags, database].concat());
    let (mut ana, mut beto) = hangman(&server, "ola");
    let mut talker = create(&server, new_room());
    // Between two measurements the server goes by an estimate.
    eventually("the limit is measured", || {
        assert!(chat_until_refused(&mut talker).as_str().unwrap().contains("storage is full"));
        server.log().contains("--max-storage is reached")
    });
    assert!(server.metric("storage_bytes") < 2 << 20);
    assert_eq!(server.connect().refusal(new_room()), "unavailable");
    assert_eq!(ana.refusal(chat("hola")), "unavailable");
    assert_eq!(beto.guess("ola")["phase"], "finished");
    assert_eq!(server.get("/healthz").0, 200);

    drop(talker);
    eventually("there is room again", || server.connect().ask(new_room())["type"] == "joined");
    ana.act(chat("hola"));
}

#[test]
fn max_storage_on_sqlite() {
    past_max_storage_rounds_go_on_until_expiry_makes_room(&[]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn max_storage_on_postgresql() {
    let database = Postgres::start();
    past_max_storage_rounds_go_on_until_expiry_makes_room(&["--database", &database.url()]);
}

/// Runs itself again in a namespace of its own, with a disk of 2 MiB.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs unshare and the right to make namespaces"]
fn on_a_full_disk_a_server_starts_serves_and_heals_in_a_namespace() {
    let Ok(disk) = std::env::var("SMALL_DISK") else {
        let folder = tempfile::tempdir().unwrap();
        let script =
            r#"mount -t tmpfs -o size=2m tmpfs "$SMALL_DISK"; "$0" --ignored on_a_full_disk"#;
        let mut inside = system::unshared(&["--mount"], script);
        let output =
            inside.arg(std::env::current_exe().unwrap()).env("SMALL_DISK", folder.path()).output();
        let report = String::from_utf8(output.unwrap().stdout).unwrap();
        return assert!(report.contains("1 passed"), "{report}");
    };
    let file = format!("{disk}/adivina.db");
    let start = |keep| Server::start(&["--database", &file, "--keep", keep, "--no-client-limits"]);
    let take_the_rest = || {
        let mut filler = File::options().create(true).append(true).open(format!("{disk}/filler"));
        while filler.as_mut().unwrap().write_all(&[1; 4096]).is_ok() {}
    };

    let mut server = start("1day");
    let (_, beto) = hangman(&server, "ola");
    chat_until_refused(&mut create(&server, new_room()));
    assert!(fs::metadata(&file).unwrap().len() > 1 << 20, "it gave up with space left");
    assert!(server.log().contains("the disk is full"));
    for signal in ["KILL", "TERM"] {
        server.signal(signal);
        server.wait();
        take_the_rest();
        server = start("1day");
        assert_eq!(resume(&server, &beto).state["board"]["mask"], "___");
        assert_eq!(server.connect().refusal(new_room()), "unavailable");
        assert_eq!(server.get("/healthz").0, 503);
    }

    drop(server);
    let server = start("3s");
    eventually("old rooms have made room", || server.metric("storage_bytes") < 100_000);
    eventually("the store is healthy", || server.get("/healthz").0 == 200);
    assert_eq!(hangman(&server, "mar").1.guess("mar")["phase"], "finished");
}

/// A stopped server whose rooms were written one after another, each over several pages.
fn rooms_at_rest(count: usize) -> (Server, Vec<Value>) {
    let mut server = Server::start(&["--no-client-limits"]);
    let room = |number| {
        let mut ana = create(&server, new_room());
        (0..30).for_each(|line| {
            drop(ana.act(chat(&format!("{:.<150}", format!("<{number}:{line}>")))))
        });
        ana.resume()
    };
    let seats = (0..count).map(room).collect();
    server.signal("TERM");
    server.wait();
    (server, seats)
}

fn page_size(file: &Path) -> usize {
    let header = fs::read(file).unwrap();
    u16::from_be_bytes([header[16], header[17]]).into()
}

fn zero_page(file: &Path, number: usize) {
    let size = page_size(file);
    let mut file = File::options().write(true).open(file).unwrap();
    file.seek(SeekFrom::Start((size * number) as u64)).unwrap();
    file.write_all(&vec![0; size]).unwrap();
}

fn page_with(file: &Path, text: &str) -> Option<usize> {
    let bytes = fs::read(file).unwrap();
    let at = bytes.windows(text.len()).position(|window| window == text.as_bytes());
    at.map(|at| at / page_size(file))
}

fn answers(server: &Server, seats: &[Value]) -> Vec<Value> {
    let answer = |seat: &Value| server.connect().ask(seat.clone());
    seats
        .iter()
        .map(answer)
        .map(|reply| reply.get("code").unwrap_or(&reply["type"]).clone())
        .collect()
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_damaged_page_spoils_one_room_which_is_named_and_stops_neither_copy_nor_expiry() {
    let (mut server, seats) = rooms_at_rest(5);
    let (file, spoilt) = (server.database(), seats[2]["room"].as_str().unwrap());
    Connection::open(&file)
        .unwrap()
        .execute_batch("PRAGMA secure_delete = ON; DELETE FROM cache; VACUUM")
        .unwrap();
    zero_page(&file, page_with(&file, "<2:15>").unwrap());
    let expected = ["joined", "joined", "unavailable", "joined", "joined"];

    let database = Postgres::start();
    let copy =
        adivina().args(["copy", "--to", &database.url(), "--from"]).arg(&file).output().unwrap();
    assert_eq!(String::from_utf8(copy.stdout).unwrap(), "Copied 4 of 5 rooms.\n");
    assert!(
        String::from_utf8(copy.stderr).unwrap().contains(&format!("room {spoilt} is left out"))
    );

    server.restart();
    assert_eq!(answers(&server, &seats), expected);
    assert!(server.log().contains(spoilt) && server.log().contains("damaged page"));
    server.kill();

    let mut sweeper = Server::start(&["--keep=1ms", "--database", file.to_str().unwrap()]);
    let tables = Connection::open(&file).unwrap();
    let left = "SELECT 1 FROM heads UNION SELECT 1 FROM doomed";
    eventually("every room has expired", || !tables.prepare(left).unwrap().exists([]).unwrap());
    assert!(sweeper.log().contains(spoilt) && sweeper.log().contains("a deleted room was damaged"));
    // The next start wipes what expiry has deleted.
    sweeper.restart();
    eventually("the text is gone, on both sides of the damage", || {
        page_with(&file, ">.....").is_none()
    });
}

#[test]
fn a_damaged_index_is_built_again() {
    let (mut server, seats) = rooms_at_rest(3);
    let sql = "SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'heads'";
    let page = Connection::open(server.database()).unwrap().query_row(sql, [], |row| row.get(0));
    zero_page(&server.database(), page.unwrap());
    for _ in 0..2 {
        server.restart();
        assert_eq!(answers(&server, &seats), ["joined"; 3]);
        create(&server, new_room());
    }
    assert_eq!(server.log().matches("the index of rooms is damaged").count(), 1);
}

#[test]
fn a_damaged_page_among_the_newest_rows_does_not_stop_the_start() {
    let (mut server, seats) = rooms_at_rest(3);
    let as_after_a_crash =
        "DELETE FROM heads; DELETE FROM cache; UPDATE meta SET indexed_to = 0; VACUUM";
    Connection::open(server.database()).unwrap().execute_batch(as_after_a_crash).unwrap();
    zero_page(&server.database(), page_with(&server.database(), "<1:15>").unwrap());
    server.restart();
    assert_eq!(answers(&server, &seats), ["joined", "unavailable", "joined"]);
    assert!(server.log().contains("a page of the log is damaged"));
}

#[test]
fn a_cut_file_is_named_and_padding_it_serves_what_is_left() {
    let (mut server, seats) = rooms_at_rest(3);
    let file = File::options().write(true).open(server.database()).unwrap();
    let whole = file.metadata().unwrap().len();
    file.set_len(whole - 500).unwrap();
    let refusal = refused_start(&server.database());
    assert!(
        refusal.contains("cut short") && refusal.contains(&format!("truncate -s {whole}")),
        "{refusal}"
    );

    file.set_len(whole).unwrap();
    server.restart();
    assert_eq!(answers(&server, &seats[..2]), ["joined"; 2]);
}
