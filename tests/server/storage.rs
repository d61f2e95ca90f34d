//! The SQLite file: failures, damage, formats and old rooms.

use std::path::Path;

use rusqlite::Connection;
use tempfile::TempDir;

use super::common::{adivina, eventually};
use super::*;

pub fn refused_start(database: &Path) -> String {
    let output =
        adivina().args(["--listen", "127.0.0.1:0", "--database"]).arg(database).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

/// While `fail` holds, a move is refused and nothing changes; after `mend`, play goes on.
fn survives(server: &Server, fail: impl FnOnce(), mend: impl FnOnce()) {
    let (ana, mut beto) = hangman(server, "ola");
    fail();
    assert_eq!(beto.refusal(guess("a")), "unavailable");
    assert_eq!(
        server.connect().refusal(json!({"type": "create", "game": "hangman"})),
        "unavailable"
    );
    assert_eq!(server.get("/healthz").0, 503);
    assert_eq!(health(server), Some(1));
    assert_eq!(resume(server, &ana).state["board"]["guessed"], json!([]));
    mend();
    eventually("the store is healthy", || server.get("/healthz").0 == 200);
    assert_eq!(health(server), Some(0));
    assert_eq!(beto.guess("a")["board"]["guessed"], json!(["a"]));
}

/// The exit code of `adivina health`.
fn health(server: &Server) -> Option<i32> {
    let mut command = adivina();
    command.arg("health").env("ADIVINA_LISTEN", server.address.to_string());
    command.output().unwrap().status.code()
}

#[test]
fn a_store_that_cannot_be_written_changes_nothing() {
    let server = Server::start(&[]);
    let other = Connection::open(server.database()).unwrap();
    survives(
        &server,
        || other.execute_batch("BEGIN IMMEDIATE").unwrap(),
        || other.execute_batch("END").unwrap(),
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_changes_nothing() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let mut server = Server::start(&[]);
    let limit = |current| {
        let limits = Rlimit { current, maximum: None };
        prlimit(Pid::from_raw(server.pid() as i32), Resource::Fsize, limits).unwrap();
    };
    survives(&server, || limit(Some(1000)), || limit(None));
    let (_ana, beto) = hangman(&server, "mar");
    server.restart();
    assert_eq!(resume(&server, &beto).state["phase"], "guessing");
}

#[test]
fn downtime_is_not_counted_against_a_clock() {
    let mut server = Server::start(&[]);
    let (mut ana, beto) = duel(&server, "hangman", json!({"turn_seconds": 60}));
    ana.set("ola");
    server.kill();
    // The server has now been down for an hour.
    let rewind = "UPDATE meta SET alive_at = alive_at - 3600000; DELETE FROM outages;
        UPDATE heads SET at = at - 3600000;
        UPDATE log SET at = at - 3600000, events = json_replace(events, '$[2].board_dealt.deadline',
            json_extract(events, '$[2].board_dealt.deadline') - 3600000)";
    Connection::open(server.database()).unwrap().execute_batch(rewind).unwrap();
    server.restart();
    let mut beto = resume(&server, &beto);
    assert!(
        (30_000..=60_000).contains(&beto.state["clock_ms"].as_u64().unwrap()),
        "{}",
        beto.state
    );
    assert_eq!(beto.state["seq"], 4, "the extra time is stored");
    assert_eq!(beto.guess("a")["seq"], 5, "and is given once");
}

#[test]
fn an_outage_of_the_store_does_not_use_up_the_grace() {
    let server = Server::start(&["--grace", "2s"]);
    let (mut ana, beto) = hangman(&server, "ola");
    let other = Connection::open(server.database()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    drop(beto);
    ana.until(|state| state["claim_in_ms"].is_u64());
    // Each of these waits a second for the lock, so together they outlast the grace.
    for _ in 0..3 {
        assert_eq!(ana.refusal(chat("¿Beto?")), "unavailable");
    }
    other.execute_batch("END").unwrap();
    assert_eq!(ana.refusal(simple("claim")), "wrong_phase");
}

#[test]
fn a_damaged_room_is_reported_and_never_becomes_an_empty_one() {
    let mut server = Server::start(&[]);
    let rooms = [(); 5].map(|()| hangman(&server, "murcielago").0);
    server.kill();
    let database = Connection::open(server.database()).unwrap();
    let damage = [
        "UPDATE log SET events = '[\"murcielago\"]' WHERE seq = 3 AND room = ?",
        "UPDATE log SET seq = -1 WHERE seq = 3 AND room = ?",
        "UPDATE log SET at = -1 WHERE seq = 2 AND room = ?",
        "DELETE FROM log WHERE seq = 2 AND room = ?",
    ];
    for (sql, ana) in damage.iter().zip(&rooms) {
        assert_eq!(database.execute(sql, [ana.room().as_str()]).unwrap(), 1);
    }
    server.restart();
    for ana in &rooms[..4] {
        let reply = server.connect().ask(ana.resume());
        assert_eq!(
            (&reply["code"], &reply["message"]),
            (&json!("unavailable"), &json!("this room's record is damaged"))
        );
        assert!(server.log().contains(ana.room().as_str().unwrap()));
    }
    assert!(!server.log().contains("murcielago"));
    assert_eq!(resume(&server, &rooms[4]).state["secret"], "murcielago");
}

#[test]
fn a_room_loads_from_its_snapshot_and_later_entries_or_else_from_its_record() {
    let mut server = Server::start(&[]);
    let (ana, mut beto) = hangman(&server, "abcdefghijklmnopqrstuvwxyz");
    ('a'..='p').for_each(|letter| drop(beto.guess(&letter.to_string())));
    let request = beto.resume();
    drop((ana, beto));
    eventually("the room has left memory", || server.metric("live_rooms") == 0);
    let mut beto = server.connect();
    beto.act(request);
    let board = beto.guess("q")["board"].clone();

    let database = Connection::open(server.database()).unwrap();
    let hide_an_early_entry = "UPDATE log SET seq = -seq WHERE abs(seq) = 2";
    let spoil_the_snapshot = format!("{hide_an_early_entry}; UPDATE cache SET bytes = x'00'");
    for sql in [hide_an_early_entry, &spoil_the_snapshot] {
        server.kill();
        database.execute_batch(sql).unwrap();
        server.restart();
        beto = resume(&server, &beto);
        assert_eq!(beto.state["board"], board);
    }
}

#[test]
fn a_database_in_use_of_a_newer_format_or_of_another_program_is_refused() {
    let mut server = Server::start(&[]);
    assert!(refused_start(&server.database()).contains("another Adivina server has it open"));
    server.kill();
    let database = Connection::open(server.database()).unwrap();
    database.pragma_update(None, "user_version", 99).unwrap();
    assert!(refused_start(&server.database()).contains("format 99, from a newer Adivina"));
    database.pragma_update(None, "application_id", 1).unwrap();
    assert!(refused_start(&server.database()).contains("belongs to another program"));
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_database() {
    use std::os::unix::fs::PermissionsExt;
    let server = Server::start(&[]);
    for extension in ["db", "db-wal", "db-shm"] {
        let mode =
            server.database().with_extension(extension).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600);
    }
}

#[test]
fn old_rooms_leave_the_disk_unless_someone_is_in_them() {
    let server = Server::start(&["--keep", "1ms"]);
    let (_ana, mut beto) = hangman(&server, "ola");
    let gone = create(&server, json!({"game": "hangman"})).resume();
    let database = Connection::open(server.database()).unwrap();
    let rows =
        || database.query_row("SELECT count(*) FROM log", [], |row| row.get::<_, i64>(0)).unwrap();
    eventually("the empty room is deleted", || rows() == 3);
    assert_eq!(server.connect().refusal(gone), "room_not_found");
    beto.guess("a");
}

#[test]
fn a_move_waits_for_another_programs_short_lock() {
    let server = Server::start(&[]);
    let (_ana, mut beto) = hangman(&server, "ola");
    let other = Connection::open(server.database()).unwrap();
    // Heads that are saved must be read, and a transaction that has read cannot wait.
    let saved = || other.prepare("SELECT 1 FROM heads WHERE seq = 3").unwrap().exists([]).unwrap();
    eventually("the room's head is saved", saved);
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    beto.send(guess("a"));
    std::thread::sleep(std::time::Duration::from_millis(100));
    other.execute_batch("END").unwrap();
    assert_eq!(beto.try_reply().unwrap()["type"], "ok");
}

#[test]
fn a_backup_of_a_running_server_replaces_the_last_one_and_restores() {
    let mut server = Server::start(&[]);
    let (_ana, mut beto) = hangman(&server, "ola");
    let folder = TempDir::new().unwrap();
    let (file, backup) = (server.database(), folder.path().join("backup.db"));
    let back_up = |from: &Path, to: &Path| {
        let output = adivina().arg("backup").arg(to).arg("--database").arg(from).output().unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    for letter in ["a", "o"] {
        beto.guess(letter);
        assert_eq!(back_up(&file, &backup), (true, String::new()));
    }
    beto.guess("x");
    assert!(back_up(&file, &file).1.contains("must be another file"));
    assert!(back_up(&backup, &file).1.contains("is a database in use"));
    let harmed = folder.path().join("harmed.db");
    let mut bytes = std::fs::read(&backup).unwrap();
    bytes[2048..].fill(0);
    std::fs::write(&harmed, bytes).unwrap();
    assert!(!back_up(&harmed, &backup).0, "and the last good backup stays");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);

    server.kill();
    for log in ["db-wal", "db-shm"] {
        std::fs::remove_file(file.with_extension(log)).unwrap();
    }
    std::fs::copy(backup, file).unwrap();
    server.restart();
    assert_eq!(resume(&server, &beto).state["board"]["guessed"], json!(["a", "o"]));
}

#[cfg(unix)]
#[test]
fn a_backup_removes_what_stopped_ones_left_unless_another_is_running() {
    let (source, folder) = (format_1(), TempDir::new().unwrap());
    let back_up = || {
        let mut command = adivina();
        command.args(["backup", "copy.db", "--database"]).arg(source.path().join("adivina.db"));
        assert!(command.current_dir(&folder).status().unwrap().success());
    };
    let drafts =
        ["copy.db.7.adivina.partial", "monday.db.8.adivina.partial-journal", "copy.db.9.partial"];
    let others = ["film.1.partial", "copy.db.old.partial"];
    let is_there = |name: &str| folder.path().join(name).exists();
    for name in drafts.iter().chain(&others) {
        std::fs::write(folder.path().join(name), "chat").unwrap();
    }
    let running = std::fs::File::open(&folder).unwrap();
    running.lock_shared().unwrap();
    back_up();
    assert_eq!(drafts.map(is_there), [true; 3]);
    running.unlock().unwrap();
    back_up();
    assert_eq!((drafts.map(is_there), others.map(is_there)), ([false; 3], [true; 2]));
}

#[test]
fn a_database_cut_to_one_byte_is_refused_and_left_as_it_is() {
    let mut server = Server::start(&[]);
    hangman(&server, "ola");
    server.kill();
    std::fs::write(server.database(), "S").unwrap();
    assert!(refused_start(&server.database()).contains("cut short"));
    assert_eq!(std::fs::read(server.database()).unwrap(), b"S");
    assert!(server.database().with_extension("db-wal").metadata().unwrap().len() > 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_may_not_be_written_is_refused_for_that() {
    let file = format_1();
    let file = file.path().join("adivina.db");
    std::fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o400)).unwrap();
    let mut as_a_user = system::program("setpriv");
    as_a_user.args(system::is_root().then_some("--bounding-set=-dac_override"));
    as_a_user.args([env!("CARGO_BIN_EXE_adivina"), "--listen=127.0.0.1:0", "--database"]).arg(file);
    let refusal = String::from_utf8(as_a_user.output().unwrap().stderr).unwrap();
    assert!(refusal.contains("needs permission to read and write"), "{refusal}");
}

/// A folder with a copy of the database that the first release wrote. Never change the fixture.
pub fn format_1() -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("adivina.db"), include_bytes!("../fixtures/format-1.db"))
        .unwrap();
    folder
}

pub fn holds_format_1(server: &Server) {
    holds(server, include_str!("../fixtures/format-1.json"));
}

pub fn chat_heard_by(client: &Client) -> Value {
    let lines = client.frames.iter().filter(|frame| frame["type"] == "chat");
    lines.map(|line| line["text"].clone()).collect()
}

/// Checks that each seat of a fixture still has all that it had.
pub fn holds(server: &Server, seats: &str) {
    let seats: Vec<Value> = serde_json::from_str(seats).unwrap();
    assert!(!seats.is_empty());
    for seat in seats {
        let mut client = server.connect();
        let state = client.act(seat["resume"].clone());
        assert!(
            transcripts::covers(&state, &seat["state"]),
            "{state} lacks some of {}",
            seat["state"]
        );
        let history = client.ask(simple("history"));
        assert!(transcripts::covers(&history, &seat["history"]), "{history}");
        assert_eq!(chat_heard_by(&client), seat["chat"]);
    }
}

#[test]
fn a_database_of_format_1_opens_whole() {
    holds_format_1(&Server::start_in(format_1(), &["--keep", "100years"]));
}
