//! Several nodes on one PostgreSQL.

use rand::{RngExt, SeedableRng};

use super::common::eventually;
use super::common::postgres::Postgres;
use super::load::Route;
use super::nginx::Nginx;
use super::*;

/// Starts the nodes at once, on a database that has no schema yet.
pub fn nodes<const N: usize>(database: &Postgres) -> [Server; N] {
    let flags = ["--database", &database.url(), "--no-client-limits", "--bot-pace", "20ms"];
    std::thread::scope(|scope| {
        [(); N].map(|()| scope.spawn(|| Server::start(&flags))).map(|node| node.join().unwrap())
    })
}

pub fn split_pair(a: &Server, b: &Server, rules: Value) -> (Client, Client) {
    let mut ana = create(a, json!({"game": "hangman", "name": "Ana", "rules": rules}));
    let mut beto = enter(b, "join", ana.room(), "Beto");
    ana.set("ola");
    beto.until(|state| state["phase"] != "setting");
    (ana, beto)
}

#[test]
#[ignore = "needs PostgreSQL"]
fn every_feature_works_across_nodes() {
    let database = Postgres::start();
    let [a, b, c] = nodes(&database);
    presence_chat_and_history(&a, &b, &c);
    clocks_and_bots_act_once(&a, &b);
    lobby_and_party(&a, &b, &c);
    lobby::a_hundred_make_fifty_matches(&[&a, &b, &c]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn quick_matches_keep_their_promises_across_nodes() {
    let database = Postgres::start();
    let [a, b] = nodes(&database);
    lobby::quick_matches_survive_lost_connections(&a, &b);
    lobby::a_crowd_that_asks_twice_gets_one_seat_each(&[&a, &b]);
}

fn presence_chat_and_history(a: &Server, b: &Server, c: &Server) {
    let (mut ana, mut beto) = split_pair(a, b, json!({}));
    let mut eva = enter(c, "watch", ana.room(), "Eva");
    assert_eq!(column(&eva.state["players"], "online"), json!([true, true]));
    eva.act(chat("hola"));
    assert_eq!(beto.next_of("chat")["name"], "Eva");
    beto.guess("ola");
    assert_eq!(eva.ask(simple("history"))["rounds"][0]["secret"], "ola");
    ana.until(|state| state["audience"][0]["name"] == "Eva");
    ana.act(json!({"type": "remove", "player": eva.joined["player"]}));
    eva.next_of("removed");
    drop(beto);
    ana.until(|state| state["players"][1]["online"] == false && state.get("spectators").is_none());
}

fn clocks_and_bots_act_once(a: &Server, b: &Server) {
    let (mut ana, mut beto) = split_pair(a, b, json!({"turn_seconds": 1}));
    for state in [ana.until_phase("finished"), beto.until_phase("finished")] {
        assert_eq!(column(&state["players"], "score"), json!([1, 0]));
    }
    let mut ana =
        create(a, json!({"game": "toros_vacas", "bot": "easy", "rules": {"max_guesses": 100}}));
    let mut other_tab = resume(b, &ana);
    ana.set("6536");
    let end = ana.until_phase("finished");
    assert_eq!(end["seq"], end["board"]["history"].as_array().unwrap().len() + 2);
    assert_eq!(other_tab.until_phase("finished")["board"], end["board"]);
}

fn lobby_and_party(a: &Server, b: &Server, c: &Server) {
    let mut ana = create(a, json!({"game": "hangman", "public": true, "rules": {"guessers": 12}}));
    assert_eq!(
        column(&b.connect().ask(simple("list_rooms"))["rooms"], "room"),
        json!([ana.room()])
    );
    let mut class: Vec<Client> =
        (0..12).map(|n| enter([a, b, c][n % 3], "join", ana.room(), "N")).collect();
    ana.set("ola");
    ana.act(simple("start"));
    for pupil in &mut class {
        ["x", "o", "l", "a"].into_iter().for_each(|letter| pupil.send(guess(letter)));
    }
    let ranking = ana.until_phase("finished")["result"]["ranking"].clone();
    assert_eq!(column(&ranking, "guesses"), json!([4; 12].to_vec()));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn every_format_works_across_nodes() {
    let database = Postgres::start();
    let [a, b, c] = nodes(&database);
    a_duel_that_changes_game(&a, &b, &c);
    a_race_between_strangers(&a, &b);
    a_bot_on_two_nodes_duels_once(&a, &b);
    a_challenge_with_its_host_away(&a, &b, &c);
}

fn a_duel_that_changes_game(a: &Server, b: &Server, c: &Server) {
    let mut ana = create(a, json!({"game": "hangman", "rules": {"format": "duel", "rounds": 2}}));
    let mut beto = enter(b, "join", ana.room(), "Beto");
    let mut eva = enter(c, "watch", ana.room(), "Eva");
    ana.set("ola");
    beto.set("sol");
    ana.guess("o");
    beto.until(|state| state["rival"]["board"]["mask"] == "_o_");
    beto.guess("x");
    beto.guess("ola");
    ana.guess("sol");
    assert_eq!(eva.until_phase("finished")["result"]["winners"], json!([ana.joined["player"]]));

    ana.act(json!({"type": "configure", "game": "toros_vacas"}));
    beto.until(|state| state["next"]["game"] == "toros_vacas");
    beto.act(simple("rematch"));
    ana.act(simple("rematch"));
    beto.set("1234");
    ana.set("4321");
    beto.guess("4321");
    ana.act(simple("resign"));
    let table = eva.until(|state| state["match"]["over"] == true)["table"].clone();
    assert_eq!((column(&table, "score"), column(&table, "solved")), (json!([1, 1]), json!([2, 1])));
    assert_eq!(table[0]["name"], "Beto");
}

fn a_race_between_strangers(a: &Server, b: &Server) {
    let mut racers = [a, b].map(|node| {
        let mut racer = node.connect();
        racer.act(json!({"type": "quick_match", "game": "toros_vacas", "format": "race"}));
        racer
    });
    let [one, other] = racers.each_mut().map(|racer| racer.until_phase("guessing"));
    assert_eq!((&one["room"], &one["commitment"]), (&other["room"], &other["commitment"]));
    racers.iter_mut().for_each(|racer| drop(racer.act(simple("resign"))));
    let [one, other] = racers.each_mut().map(|racer| racer.until_phase("finished"));
    assert!(one["secret"].is_string() && one["secret"] == other["secret"]);
}

fn a_bot_on_two_nodes_duels_once(a: &Server, b: &Server) {
    let rules = json!({"format": "duel", "max_guesses": 100});
    let mut ana = create(a, json!({"game": "toros_vacas", "bot": "easy", "rules": rules}));
    let mut other_tab = resume(b, &ana);
    ana.set("6536");
    let end = other_tab.until(|state| state["rival"]["salt"].is_string());
    // One version opened the room, and one holds each secret.
    assert_eq!(end["seq"], end["rival"]["board"]["history"].as_array().unwrap().len() + 3);
}

fn a_challenge_with_its_host_away(a: &Server, b: &Server, c: &Server) {
    let mut profe = create(a, json!({"game": "hangman", "rules": {"format": "challenge"}}));
    profe.act(json!({"type": "set_list", "secrets": [{"secret": "ola"}, {"secret": "sol"}]}));
    profe.act(simple("start"));
    let (room, way_back) = (profe.room(), profe.resume());
    drop(profe);

    let mut ana = enter(b, "join", room.clone(), "Ana");
    ana.guess("ola");
    let mut ana = resume(c, &ana);
    ana.act(simple("rematch"));
    ana.guess("x");
    assert_eq!(ana.guess("sol")["match"]["over"], true);
    let mut beto = enter(a, "join", room, "Beto");
    assert_eq!((&beto.state["round"], beto.state.get("secret")), (&json!(1), None));
    beto.act(simple("resign"));

    let mut profe = b.connect();
    profe.act(way_back);
    let report = profe.ask(simple("report"));
    assert_eq!(column(&report["players"], "score"), json!([2, 0]));
    assert_eq!(column(&report["words"], "played"), json!([2, 1]));
    assert_eq!(column(&report["words"], "misses"), json!([0, 1]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_players_of_a_dead_or_frozen_node_go_offline_and_resume_elsewhere() {
    let database = Postgres::start();
    let [a, mut b, c] = nodes(&database);
    let (mut ana, mut beto) = split_pair(&a, &b, json!({}));
    beto.guess("a");
    b.kill();
    ana.until(|state| state["turn"] == 1 && state["players"][1]["online"] == false);
    let mut frozen = resume(&c, &beto);
    ana.until(|state| state["players"][1]["online"] == true);

    c.signal("STOP");
    ana.until(|state| state["players"][1]["online"] == false);
    frozen.send(json!({"type": "guess", "guess": "x", "turn": 1}));
    resume(&a, &beto).guess("o");
    c.signal("CONT");
    assert_eq!(frozen.try_reply().unwrap()["code"], "stale_turn");
    assert_eq!(frozen.until(|state| state["turn"] == 2)["board"]["guessed"], json!(["a", "o"]));
    eventually("the woken node's player is online", || {
        resume(&a, &ana).state["players"][1]["online"] == true
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn nodes_refuse_while_the_database_is_down_and_recover_by_themselves() {
    let database = Postgres::start();
    let [a, b] = nodes(&database);
    let (mut ana, mut beto) = split_pair(&a, &b, json!({"turn_seconds": 3600}));
    database.crash();
    eventually("both nodes know", || [&a, &b].iter().all(|node| node.get("/healthz").0 == 503));
    assert_eq!(beto.refusal(guess("a")), "unavailable");
    assert_eq!(a.connect().refusal(ana.resume()), "unavailable");
    database.resume();
    eventually("both nodes are back", || [&a, &b].iter().all(|node| node.get("/healthz").0 == 200));
    beto.guess("a");
    ana.until(|state| {
        state["turn"] == 1 && column(&state["players"], "online") == json!([true, true])
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn someone_who_goes_while_the_database_fails_shows_as_offline_afterwards() {
    let database = Postgres::start();
    let [a, b] = nodes(&database);
    let (mut ana, beto) = split_pair(&a, &b, json!({}));
    ana.until(|state| state["players"][1]["online"] == true);
    database.sql("ALTER TABLE adivina_attendance RENAME TO hidden");
    drop(beto);
    let log = database.folder().join("log");
    eventually("the node has tried to tell", || {
        std::fs::read_to_string(&log).unwrap().contains("WITH gone AS")
    });
    database.sql("ALTER TABLE hidden RENAME TO adivina_attendance");
    ana.until(|state| state["players"][1]["online"] == false);
    eventually("the room has left memory", || b.metric("live_rooms") == 0);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_hundred_matches_survive_kills_freezes_and_a_database_restart() {
    let database = Postgres::start();
    play_through_faults(&database, &mut nodes(&database), Route::Direct);
}

#[test]
#[ignore = "needs PostgreSQL, nginx and openssl"]
fn a_hundred_matches_survive_the_same_with_nginx_keeping_each_room_on_one_node() {
    let database = Postgres::start();
    let mut nodes = nodes(&database);
    let nginx = Nginx::before(&nodes);
    play_through_faults(&database, &mut nodes, Route::Balancer(nginx.plain));
}

fn play_through_faults(database: &Postgres, nodes: &mut [Server; 3], route: Route) {
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(7);
    load::play_through(nodes, route, 100, |nodes, load| {
        let mut a_while = || load.progress(rng.random_range(100..400));
        for (index, node) in nodes.iter_mut().enumerate() {
            a_while();
            node.kill();
            a_while();
            node.restart();
            a_while();
            node.signal("STOP");
            // Until the others have given it up, and its players have moved.
            eventually("the frozen node is forgotten", || {
                database.sql("SELECT count(*) FROM adivina_nodes") == "2"
            });
            a_while();
            node.signal("CONT");
            a_while();
            if index == 1 {
                database.crash();
                database.resume();
            }
        }
        a_while();
    });
}
