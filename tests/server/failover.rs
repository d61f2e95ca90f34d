//! Nodes follow a primary's standby when it takes over, though no connection to the first closes.

use super::common::eventually;
use super::common::postgres::{PASSWORD, Postgres};
use super::*;

fn both(first: &Postgres, second: &Postgres) -> String {
    let hosts = format!("127.0.0.1:{},127.0.0.1:{}", first.port, second.port);
    format!("postgres://adivina:{PASSWORD}@{hosts}/postgres?target_session_attrs=primary")
}

/// A game across two nodes goes on after `fail` has put the primary out of use.
fn play_through<T>(fail: impl FnOnce(&Postgres) -> T) {
    let primary = Postgres::start();
    let standby = primary.standby();
    let [a, b] = [(); 2].map(|()| Server::start(&["--database", &both(&primary, &standby)]));
    let (mut ana, mut beto) = cluster::split_pair(&a, &b, json!({}));
    beto.guess("a");
    let written = primary.sql("SELECT pg_current_wal_lsn()");
    let has_caught_up = format!("SELECT pg_last_wal_replay_lsn() >= '{written}'");
    eventually("the standby has the move", || standby.sql(&has_caught_up) == "t");

    let _failure = fail(&primary);
    standby.sql("SELECT pg_promote()");
    // Each node must have written its beat there, and moved the connection that listens and probes.
    let followers = "SELECT (SELECT count(*) FROM adivina_nodes), count(*) FROM pg_stat_activity
        WHERE query = 'SHOW transaction_read_only'";
    eventually("both nodes have followed", || standby.sql(followers) == "2|2");
    eventually("both are healthy", || [&a, &b].iter().all(|node| node.get("/healthz").0 == 200));

    assert_eq!(beto.guess("o")["board"]["guessed"], json!(["a", "o"]));
    ana.until(|state| state["turn"] == 2 && state["players"][1]["online"] == true);
    assert_eq!(standby.sql("SELECT count(*) FROM adivina_entries"), "5");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn nodes_leave_a_primary_that_turns_read_only() {
    play_through(|primary| {
        primary.configure("default_transaction_read_only = on");
        primary.sql("SELECT pg_reload_conf()");
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn nodes_leave_a_primary_that_freezes() {
    play_through(Postgres::freeze);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_starts_though_its_first_host_is_frozen() {
    let (first, second) = (Postgres::start(), Postgres::start());
    let _frozen = first.freeze();
    // Longer than a request may wait, which must not cut it short.
    let url = both(&first, &second) + "&connect_timeout=5";
    hangman(&Server::start(&["--database", &url]), "ola");
    assert_eq!(second.sql("SELECT count(*) FROM adivina_entries"), "3");
}
