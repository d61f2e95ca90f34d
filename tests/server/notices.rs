//! What nodes tell each other by `NOTIFY`, and what happens when that is lost.

use super::cluster::{nodes, split_pair};
use super::common::postgres::Postgres;
use super::*;

/// A database that writes every notice in the table `lost`, and delivers none.
fn losing_notices() -> Postgres {
    let database = Postgres::start();
    database.sql(
        "CREATE TABLE lost (notice text);
        CREATE FUNCTION public.pg_notify(text, text) RETURNS void LANGUAGE plpgsql AS
            $$ BEGIN INSERT INTO lost VALUES ($2); END $$;
        ALTER ROLE adivina SET search_path = public, pg_catalog",
    );
    database
}

/// Whether there was a notice of the entry that a state shows.
fn was_announced(database: &Postgres, state: &Value) -> bool {
    let word = format!("{}:{}", state["room"].as_str().unwrap(), state["seq"]);
    database.sql("SELECT notice FROM lost").split_whitespace().any(|found| found == word)
}

#[test]
#[ignore = "needs PostgreSQL"]
fn moves_absences_and_erasures_get_through_with_every_notice_lost() {
    let database = losing_notices();
    let [a, b] = nodes(&database);
    let (mut ana, mut beto) = split_pair(&a, &b, json!({}));
    // By the second move, nothing but the entry itself is left for a poll to find.
    for (turn, letter) in [(1, "x"), (2, "o")] {
        assert!(was_announced(&database, &beto.guess(letter)));
        ana.until(|state| state["turn"] == turn);
    }
    let mut eva = enter(&b, "watch", ana.room(), "Eva");
    drop(beto);
    ana.until(|state| state["players"][1]["online"] == false);
    ana.ask(simple("close"));
    eva.next_of("removed");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_that_has_heard_nothing_still_answers_from_the_latest_version() {
    let database = losing_notices();
    let [a, b] = nodes(&database);
    let (mut ana, mut beto) = split_pair(&a, &b, json!({}));
    beto.guess("x");
    assert_eq!(resume(&a, &ana).state["turn"], 1);
    beto.guess("ola");
    assert_eq!(ana.ask(simple("history"))["rounds"][0]["secret"], "ola");
    ana.act(simple("rematch"));
    beto.act(simple("rematch"));
    beto.set("sol");
    assert_eq!(ana.guess("s")["board"]["mask"], "s__");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_move_is_announced_only_if_another_node_is_in_its_room_or_is_of_release_1() {
    let database = losing_notices();
    let [a, b] = nodes(&database);
    let (ana, mut beto) = hangman(&a, "ola");
    assert!(!was_announced(&database, &beto.guess("x")));

    let _eva = enter(&b, "watch", ana.room(), "Eva");
    assert!(was_announced(&database, &beto.guess("o")));

    let (_carla, mut dani) = hangman(&a, "sol");
    database.sql("INSERT INTO adivina_nodes VALUES (gen_random_uuid(), now() + interval '1 hour')");
    assert!(was_announced(&database, &dani.guess("x")));
}
