//! A class whose moves reach the room at the same time, and are stored together.

use std::collections::BTreeSet;

use rusqlite::Connection;

use super::common::postgres::Postgres;
use super::*;

/// A party in play, whose pupils take the nodes in turn.
fn class(nodes: &[&Server], size: usize) -> (Client, Vec<Client>) {
    let mut ana = create(nodes[0], json!({"game": "hangman", "rules": {"guessers": size}}));
    ana.set("murcia");
    let join = |node: &&Server| enter(node, "join", ana.room(), "Beto");
    let mut pupils: Vec<Client> = nodes.iter().cycle().take(size).map(join).collect();
    ana.act(simple("start"));
    pupils.iter_mut().for_each(|pupil| drop(pupil.until_phase("guessing")));
    (ana, pupils)
}

/// Sends every request before it reads any reply.
fn at_once(pupils: &mut [Client], request: impl Fn(usize) -> Value) -> Vec<Value> {
    pupils.iter_mut().enumerate().for_each(|(index, pupil)| pupil.send(request(index)));
    pupils.iter_mut().map(|pupil| pupil.try_reply().unwrap()).collect()
}

fn each_gets_their_own_answer(nodes: &[&Server]) {
    let (mut ana, mut pupils) = class(nodes, 30);
    let (start, mut versions) = (ana.state["seq"].as_u64().unwrap(), BTreeSet::new());
    for letter in ["m", "u", "r", "c", "i"] {
        let replies =
            at_once(&mut pupils, |index| guess(if index % 3 == 0 { "?" } else { letter }));
        for (index, reply) in replies.iter().enumerate() {
            match index % 3 {
                0 => assert_eq!(reply["code"], "invalid_guess"),
                _ => assert!(versions.insert(reply["seq"].as_u64().unwrap()), "{reply}"),
            }
        }
    }
    assert!(versions.into_iter().eq(start + 1..=start + 100));
    ana.until(|state| state["seq"] == start + 100);
    for (index, pupil) in pupils.iter().enumerate() {
        let mask = if index % 3 == 0 { "______" } else { "murci_" };
        assert_eq!(resume(nodes[0], pupil).state["board"]["mask"], mask);
    }
}

#[test]
fn thirty_who_guess_at_once_each_get_their_own_answer() {
    each_gets_their_own_answer(&[&Server::start(&[])]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn so_do_thirty_who_race_each_other_from_three_nodes() {
    let database = Postgres::start();
    let [a, b, c] = cluster::nodes(&database);
    each_gets_their_own_answer(&[&a, &b, &c]);
}

#[test]
fn none_of_them_is_shown_or_acknowledged_if_the_store_fails() {
    let server = Server::start(&[]);
    let (ana, mut pupils) = class(&[&server], 10);
    let other = Connection::open(server.database()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    for reply in at_once(&mut pupils, |_| guess("murcia")) {
        assert_eq!(reply["code"], "unavailable");
    }
    other.execute_batch("END").unwrap();
    assert!(pupils.iter().all(|pupil| !json!(pupil.frames).to_string().contains("murcia")));
    assert_eq!(resume(&server, &ana).state["seq"], ana.state["seq"]);
}
