//! A database of each format from 2 on, with every kind of event, opens whole on both stores.
//!
//! Once a format is released its fixtures never change. Until then, and as the model for the next
//! format's, `WRITE_FORMAT_3=1 cargo test --test server write_the_fixtures -- --ignored` writes them.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tempfile::TempDir;

use super::common::postgres::{Postgres, succeed};
use super::common::{adivina, eventually};
use super::*;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

const FORMATS: [&str; 2] = ["format-2", "format-3"];

fn holds(server: &Server, format: &str) {
    storage::holds(server, &fs::read_to_string(fixture(&format!("{format}.json"))).unwrap());
}

#[test]
fn each_opens_whole_on_sqlite() {
    for format in FORMATS {
        let folder = TempDir::new().unwrap();
        fs::copy(fixture(&format!("{format}.db")), folder.path().join("adivina.db")).unwrap();
        holds(&Server::start_in(folder, &["--keep=100years"]), format);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn each_opens_whole_on_postgresql() {
    for format in FORMATS {
        let (database, dump) = (Postgres::start(), fixture(&format!("{format}-postgres.sql")));
        database.write("dump.sql", &fs::read_to_string(dump).unwrap());
        database.sql(r"\i dump.sql");
        holds(&Server::start(&["--database", &database.url(), "--keep=100years"]), format);
    }
}

/// Unless it is asked to replace the fixtures, this only shows that it still could.
#[test]
#[ignore = "needs PostgreSQL"]
fn write_the_fixtures() {
    let mut server = Server::start(&["--no-client-limits", "--bot-pace=1ms"]);
    let mut seats = a_timed_match_that_changes_game(&mut server);
    let stories = [
        duels,
        a_race,
        a_class,
        a_challenge,
        matches_cut_short,
        a_quick_match_that_moved,
        playing_alone,
        a_roster,
    ];
    for story in stories {
        seats.extend(story(&server));
    }
    server.restart();
    let seats: Vec<String> = seats.iter().map(|seat| survey(&server, seat).to_string()).collect();

    let scratch = TempDir::new().unwrap();
    let is_for_good = std::env::var_os("WRITE_FORMAT_3").is_some();
    let file = |name| if is_for_good { fixture(name) } else { scratch.path().join(name) };
    server.kill();
    let source = Connection::open(server.database()).unwrap();
    source.execute("DELETE FROM cache", []).unwrap();
    assert_eq!(kinds_missing_from(&source), [""; 0]);
    let database = Postgres::start();
    succeed(adivina().args(["copy", "--to", &database.url(), "--from"]).arg(server.database()));
    succeed(
        adivina().arg("backup").arg(file("format-3.db")).arg("--database").arg(server.database()),
    );
    fs::write(file("format-3-postgres.sql"), database.dump()).unwrap();
    fs::write(file("format-3.json"), format!("[\n{}\n]\n", seats.join(",\n"))).unwrap();
}

/// Of the variants of `Event` in the source, those that no entry has.
fn kinds_missing_from(database: &Connection) -> Vec<&'static str> {
    let source = include_str!("../../src/room/record/event.rs");
    let variants = source.split("pub enum Event {").nth(1).unwrap().split("\n}").next().unwrap();
    let words = variants
        .lines()
        .filter_map(|line| line.strip_prefix("    ")?.split([' ', '(', ',']).next());
    let kinds: Vec<&str> = words.filter(|word| word.starts_with(char::is_uppercase)).collect();
    assert!(kinds.contains(&"Created"));
    let sql = "SELECT 1 FROM log WHERE replace(events, '_', '') LIKE '%\"' || ? || '\"%'";
    kinds
        .into_iter()
        .filter(|kind| !database.prepare(sql).unwrap().exists([kind]).unwrap())
        .collect()
}

/// What a seat shows, but for what depends on who is connected and on the time.
fn survey(server: &Server, resume: &Value) -> Value {
    let mut client = server.connect();
    let mut state = client.act(resume.clone());
    let passing = ["can", "claim_in_ms", "claim_for", "at_risk", "exposed_in_ms"];
    state.as_object_mut().unwrap().retain(|field, _| !passing.contains(&field.as_str()));
    if state["phase"] == "setting" {
        // Each start gives the setter the time back, in an entry of its own.
        state.as_object_mut().unwrap().remove("seq");
    }
    for player in state["players"].as_array_mut().unwrap() {
        player.as_object_mut().unwrap().remove("online");
    }
    let history = client.ask(simple("history"));
    json!({"resume": resume, "state": state, "history": history, "chat": storage::chat_heard_by(&client)})
}

fn rematch(players: [&mut Client; 2]) {
    players.into_iter().for_each(|player| drop(player.act(simple("rematch"))));
}

fn list(words: &[&str]) -> Value {
    let secrets: Vec<Value> =
        words.iter().map(|word| json!({"secret": word, "hint": "ciencia"})).collect();
    json!({"type": "set_list", "secrets": secrets})
}

fn a_timed_match_that_changes_game(server: &mut Server) -> Vec<Value> {
    let mut ana = create(
        server,
        json!({"game": "hangman", "name": "Ana", "rules": {"turn_seconds": 3600, "rounds": 4}}),
    );
    enter(server, "join", ana.room(), "Fugaz").ask(simple("leave"));
    ana.set("año");
    ana.act(json!({"type": "set_secret", "secret": "¿Qué año?", "replace": true}));
    let beto = enter(server, "join", ana.room(), "Beto");
    server.restart();
    let (mut ana, mut beto) = (resume(server, &ana), resume(server, &beto));
    beto.guess("x");
    beto.guess("qué año");
    beto.act(chat("¡por fin!"));
    ana.act(json!({"type": "configure", "game": "toros_vacas", "rules": {"rounds": 4, "relaxed": true}}));
    rematch([&mut ana, &mut beto]);
    beto.set("1234");
    ana.guess("1243");
    ana.guess("1234");
    ana.act(json!({"type": "configure", "game": "hangman", "chat": false}));
    beto.act(simple("rematch"));
    vec![ana.resume(), beto.resume()]
}

fn duels(server: &Server) -> Vec<Value> {
    let (mut ana, mut beto) = duel(server, "hangman", json!({"format": "duel", "rounds": 3}));
    for guesses in [["mar", "x", "sol"], ["r", "x", "o"]] {
        ana.set("sol");
        beto.set("mar");
        ana.guess(guesses[0]);
        beto.guess(guesses[1]);
        if beto.guess(guesses[2])["phase"] == "finished" {
            rematch([&mut ana, &mut beto]);
        }
    }
    let (carla, mut leaver) = duel(server, "toros_vacas", json!({"format": "duel"}));
    leaver.set("1111");
    leaver.ask(simple("leave"));
    let mut dani = create(
        server,
        json!({"game": "hangman", "name": "Dani", "bot": "easy", "rules": {"format": "duel"}}),
    );
    dani.until(|state| state["players"][1]["ready"] == true);
    vec![ana.resume(), beto.resume(), carla.resume(), dani.resume()]
}

fn a_roster(server: &Server) -> Vec<Value> {
    let rules = json!({"format": "challenge"});
    let mut teacher = create(server, json!({"game": "hangman", "title": "Tema 4", "rules": rules}));
    teacher.act(list(&["cœur", "Straße"]));
    teacher.act(simple("start"));
    enter(server, "join", teacher.room(), "Fugaz").ask(simple("leave"));
    teacher.act(json!({"type": "set_roster", "names": ["Inés", "Beto", "Carla"]}));
    let [mut tablet, beto] =
        ["ines", "beto"].map(|name| enter(server, "join", teacher.room(), name));
    tablet.guess("e");
    teacher.act(json!({"type": "release", "player": tablet.joined["player"]}));
    let phone = enter(server, "join", teacher.room(), "Inés");
    teacher.act(json!({"type": "rename", "player": beto.joined["player"], "name": "Beto R."}));
    vec![teacher.resume(), phone.resume(), beto.resume()]
}

fn playing_alone(server: &Server) -> Vec<Value> {
    let mut ana = create(server, daily::request("hangman", &daily::today()));
    ana.guess("a");
    ana.act(simple("resign"));
    ana.act(simple("rematch"));
    let rules = json!({"format": "race", "guessers": 1, "words": "hard"});
    let beto = create(server, json!({"game": "hangman", "rules": rules}));
    let mut carla = create(server, daily::request("toros_vacas", &daily::today()));
    carla.guess("1123");
    vec![ana.resume(), beto.resume(), carla.resume()]
}

fn matches_cut_short(server: &Server) -> Vec<Value> {
    let (mut ana, mut beto) = duel(server, "hangman", json!({"rounds": 4, "real_words": "marked"}));
    ana.set("luna");
    beto.guess("luna");
    ana.act(json!({"type": "configure", "rules": {"rounds": 6, "real_words": "marked"}}));
    rematch([&mut ana, &mut beto]);
    beto.act(json!({"type": "set_secret", "secret": "xkqjw", "anyway": true}));
    ana.guess("xkqjw");
    ana.act(json!({"type": "rematch", "secret": "mares", "hint": "agua"}));

    let (mut carla, mut leaver) = duel(server, "toros_vacas", json!({"rounds": 2}));
    carla.set("1234");
    leaver.guess("1111");
    leaver.ask(simple("leave"));
    let mut dani = create(server, json!({"game": "hangman", "name": "Dani", "public": true}));
    dani.act(chat("¿hay alguien?"));
    let stranger = enter(server, "join", dani.room(), "Eli");
    [ana, beto, carla, dani, stranger].iter().map(Client::resume).collect()
}

fn a_race(server: &Server) -> Vec<Value> {
    let (mut ana, mut beto) =
        duel(server, "hangman", json!({"format": "race", "guessers": 3, "rounds": 1}));
    ana.act(simple("start"));
    beto.guess("e");
    ana.act(simple("end"));
    ana.act(simple("rematch"));
    ana.act(simple("start"));
    beto.guess("a");
    vec![ana.resume(), beto.resume()]
}

fn a_class(server: &Server) -> Vec<Value> {
    let mut profe = create(
        server,
        json!({"game": "hangman", "name": "Profe", "public": true, "rules": {"guessers": 30}}),
    );
    let [mut eli, mut fer, mut rude] =
        ["Eli", "Fer", "NOMBRE FEO"].map(|name| enter(server, "join", profe.room(), name));
    let eva = enter(server, "watch", profe.room(), "Eva");
    profe.act(list(&["mitosis", "enzima", "tejido"]));
    profe.act(simple("start"));
    rude.act(chat("algo feo"));
    eli.act(chat("hola"));
    rude.guess("mitosis");
    eli.guess("mitosis");
    fer.act(simple("resign"));
    for unwanted in [&rude, &eva] {
        profe.act(json!({"type": "remove", "player": unwanted.joined["player"]}));
    }
    profe.act(json!({"type": "rename", "player": eli.joined["player"], "name": "Elisa"}));
    profe.act(simple("rematch"));
    profe.ask(simple("leave"));
    vec![eli.resume(), fer.resume()]
}

fn a_challenge(server: &Server) -> Vec<Value> {
    let mut profe = create(
        server,
        json!({"game": "hangman", "name": "Profe", "rules": {"format": "challenge"}}),
    );
    profe.act(list(&["célula", "átomo"]));
    profe.act(simple("start"));
    let [mut gus, mut hugo] = ["Gus", "Hugo"].map(|name| enter(server, "join", profe.room(), name));
    gus.guess("celula");
    gus.act(simple("rematch"));
    gus.guess("o");
    hugo.guess("z");
    vec![profe.resume(), gus.resume(), hugo.resume()]
}

/// Its first seat leads to the second room.
fn a_quick_match_that_moved(server: &Server) -> Vec<Value> {
    let ask = |name| {
        let mut client = server.connect();
        client.act(json!({"type": "quick_match", "game": "toros_vacas", "name": name}));
        client
    };
    let is_idle = || server.metric("live_rooms") == 0;
    eventually("the other rooms are idle", is_idle);
    let ines = ask("Inés").resume();
    eventually("her room is idle", is_idle);
    let mut juan = ask("Juan");
    server.connect().act(ines.clone());
    juan.until(|state| state["phase"] != "waiting");
    vec![ines, juan.resume()]
}
