//! A host's `close`, and the operator's commands.

use std::fs;

use super::common::postgres::Postgres;
use super::common::{adivina, eventually};
use super::*;

pub const TOKEN: &str = "open-sésame";
pub const ADMIN: &str = "--admin-token=open-sésame";

/// Runs `adivina rooms`, and gives its output or its error.
fn rooms(server: &Server, token: &str, arguments: &[&str]) -> Result<String, String> {
    let mut command = adivina();
    command.arg("rooms").args(arguments).args(["--server", &server.url()]);
    let output = command.env("ADIVINA_ADMIN_TOKEN", token).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn code(client: &Client) -> String {
    client.room().as_str().unwrap().to_owned()
}

fn is_in_the_files(server: &Server, text: &str) -> bool {
    let holds = |extension| {
        let bytes = fs::read(server.database().with_extension(extension)).unwrap();
        String::from_utf8_lossy(&bytes).contains(text)
    };
    holds("db") || holds("db-wal")
}

fn lobby(server: &Server) -> Value {
    column(&server.connect().ask(simple("list_rooms"))["rooms"], "room")
}

/// A public party, whose every word has `feo` in it: its host, a guesser and a spectator.
fn rude_room(servers: [&Server; 2]) -> [Client; 3] {
    let request =
        json!({"game": "hangman", "name": "Anafeo", "public": true, "rules": {"guessers": 5}});
    let mut ana = create(servers[0], request);
    let mut beto = enter(servers[1], "join", ana.room(), "Betofeo");
    let eva = enter(servers[1], "watch", ana.room(), "Evafeo");
    ana.act(json!({"type": "set_secret", "secret": "trofeo", "hint": "feo"}));
    beto.act(chat("qué feo"));
    eventually("the room is in the lobby", || lobby(servers[1]) == json!([ana.room()]));
    [ana, beto, eva]
}

fn are_sent_away(people: [Client; 3], server: &Server) {
    for mut person in people {
        assert_eq!(person.next_of("removed")["reason"], "closed");
        let room = person.room();
        assert_eq!(person.refusal(json!({"type": "join", "room": room})), "room_not_found");
    }
    eventually("the room has left the lobby", || lobby(server) == json!([]));
}

#[test]
fn a_host_closes_a_room_and_its_text_leaves_the_files() {
    let mut server = Server::start(&[]);
    let (_carla, dani) = hangman(&server, "bonito");
    let [mut ana, mut beto, mut eva] = rude_room([&server; 2]);
    assert_eq!(beto.refusal(simple("close")), "wrong_role");
    assert_eq!(eva.refusal(simple("close")), "wrong_role");
    assert!(is_in_the_files(&server, "feo"));

    assert_eq!(ana.ask(simple("close"))["type"], "ok");
    eventually("the text is gone", || !is_in_the_files(&server, "feo"));
    let seat = ana.resume();
    are_sent_away([ana, beto, eva], &server);
    server.restart();
    assert_eq!(server.connect().refusal(seat), "room_not_found");
    assert_eq!(resume(&server, &dani).guess("bonito")["phase"], "finished");
}

#[test]
fn an_operator_lists_rooms_and_deletes_one() {
    let server = Server::start(&[ADMIN, "--no-client-limits", "--log-level=trace"]);
    let people = rude_room([&server; 2]);
    let rude = code(&people[0]);
    let mut codes: Vec<String> =
        (0..120).map(|_| code(&create(&server, json!({"game": "toros_vacas"})))).collect();
    codes.push(rude.clone());
    codes.sort();

    let list = rooms(&server, TOKEN, &["list"]).unwrap();
    assert_eq!(list.lines().skip(1).map(|line| &line[..6]).collect::<Vec<_>>(), codes);
    let line = list.lines().find(|line| line.starts_with(&rude)).unwrap();
    assert!(line.contains("  hangman  ") && line.ends_with("Z  Anafeo, Betofeo"), "{line}");
    assert!(
        !list.contains("trofeo") && !list.contains(people[0].joined["token"].as_str().unwrap())
    );

    let deleted = rooms(&server, TOKEN, &["delete", &rude.to_lowercase()]).unwrap();
    assert!(deleted.starts_with(&format!("Room {rude} is erased.")), "{deleted}");
    assert!(deleted.contains("shortly") || !is_in_the_files(&server, "feo"));
    are_sent_away(people, &server);
    assert!(
        rooms(&server, TOKEN, &["delete", &rude]).unwrap_err().contains("no room has that code")
    );
    assert!(!server.log().contains("sésame"));
}

#[test]
fn text_that_release_1_deleted_or_stored_is_erased_too() {
    let folder = storage::format_1();
    let litter =
        "PRAGMA secure_delete = OFF; CREATE TABLE IF NOT EXISTS snapshots (room TEXT, bytes BLOB);
        INSERT INTO snapshots SELECT room, CAST(events AS BLOB) FROM log; DROP TABLE snapshots";
    rusqlite::Connection::open(folder.path().join("adivina.db"))
        .unwrap()
        .execute_batch(litter)
        .unwrap();
    let server = Server::start_in(folder, &[ADMIN, "--keep=100years"]);
    for (room, text) in [("W2QM84", "Beto"), ("5G4G2P", "red panda")] {
        assert!(is_in_the_files(&server, text));
        rooms(&server, TOKEN, &["delete", room]).unwrap();
        eventually("the text is gone", || !is_in_the_files(&server, text));
    }
}

#[test]
fn the_routes_need_the_flag_and_the_token_and_wrong_tokens_are_limited() {
    for flags in [&[][..], &["--admin-token="]] {
        let server = Server::start(flags);
        assert_eq!(server.get("/admin/rooms"), server.get("/no-such-page"));
        assert!(
            rooms(&server, TOKEN, &["delete", "K7QM2X"]).unwrap_err().contains("--admin-token")
        );
    }
    for command in ["serve", "rooms"] {
        let help =
            adivina().args([command, "--help"]).env("ADIVINA_ADMIN_TOKEN", TOKEN).output().unwrap();
        let help = String::from_utf8(help.stdout).unwrap();
        assert!(help.contains("ADIVINA_ADMIN_TOKEN") && !help.contains(TOKEN), "{help}");
    }

    let server = Server::start(&[ADMIN, "--log-level=trace"]);
    let mut ana = create(&server, json!({"game": "hangman"}));
    assert!(rooms(&server, "open-sésam", &["delete", &code(&ana)]).unwrap_err().contains("401"));
    assert!(rooms(&server, "", &["list"]).unwrap_err().contains("set ADIVINA_ADMIN_TOKEN"));
    let statuses: Vec<u16> = (0..15).map(|_| server.get("/admin/rooms").0).collect();
    assert_eq!((statuses[8], statuses[14]), (401, 429));
    assert!(!server.log().contains("sésam"));
    ana.act(chat("sigo aquí"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_room_is_erased_on_every_node() {
    let database = Postgres::start();
    let [a, b, c] = [(); 3].map(|()| Server::start(&[ADMIN, "--database", &database.url()]));
    let rows =
        "SELECT (SELECT count(*) FROM adivina_entries) + (SELECT count(*) FROM adivina_cache)
        + (SELECT count(*) FROM adivina_attendance)";
    for is_by_the_host in [true, false] {
        let mut people = rude_room([&a, &b]);
        let code = code(&people[0]);
        database.sql(&format!("INSERT INTO adivina_cache VALUES ('{code}', 9, 'feo')"));
        assert!(rooms(&c, TOKEN, &["list"]).unwrap().contains("Anafeo, Betofeo"));
        match is_by_the_host {
            true => assert_eq!(people[0].ask(simple("close"))["type"], "ok"),
            false => drop(rooms(&c, TOKEN, &["delete", &code]).unwrap()),
        }
        are_sent_away(people, &c);
        eventually("nothing is left", || database.sql(rows) == "0");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_line_that_is_being_stored_does_not_outlive_its_room() {
    let database = Postgres::start();
    let [a, b] = [(); 2].map(|()| Server::start(&["--database", &database.url()]));
    let [mut ana, mut beto, _] = rude_room([&a, &b]);
    // A write now waits, once it has found the entry before it, until the room is gone.
    database.sql(
        "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            WHILE EXISTS (SELECT FROM adivina_entries) LOOP PERFORM pg_sleep(0.01); END LOOP;
            RETURN NEW; END $$;
        CREATE TRIGGER stall BEFORE INSERT ON adivina_entries FOR EACH ROW EXECUTE FUNCTION stall()",
    );
    beto.send(chat("lo último y más feo"));
    let stalled = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
    eventually("the line is on its way", || database.sql(stalled) == "1");
    assert_eq!(ana.ask(simple("close"))["type"], "ok");
    assert_eq!(beto.next_of("removed")["reason"], "closed");
    assert_eq!(database.sql("SELECT count(*) FROM adivina_entries"), "0");
}
