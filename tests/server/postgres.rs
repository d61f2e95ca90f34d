//! One node's dealings with PostgreSQL: TLS, its settings, damage, commits in doubt, and copying.

use std::process::{Command, Output};

use super::common::postgres::{PASSWORD, Postgres, succeed};
use super::common::{adivina, eventually};
use super::*;

fn refused_start(url: &str) -> String {
    let output = adivina()
        .args(["--listen=127.0.0.1:0", "--log-level=trace", "--database", url])
        .output()
        .unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(!error.contains(PASSWORD), "{error}");
    error
}

#[test]
#[ignore = "needs PostgreSQL and openssl"]
fn tls_follows_the_sslmode_and_the_password_is_never_shown() {
    let database = Postgres::start();
    let url = |query: &str| format!("{}?{query}", database.url());
    assert!(refused_start(&url("sslmode=require")).contains("TLS"));
    assert!(refused_start(&url("sslmode=sometimes")).contains("`sslmode` must be"));
    assert!(refused_start(&url("colour=red")).contains("`colour`"));
    assert!(
        refused_start(&database.url().replace('@', "x@"))
            .contains("password authentication failed")
    );

    let folder = database.folder();
    for name in ["server", "stranger"] {
        let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db \
            -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE -keyout - -out";
        let key = succeed(
            Command::new("openssl").args(request.split_whitespace()).arg(folder.join(name)),
        );
        database.write(&format!("{name}.key"), &key);
    }
    database.configure("ssl = on\nssl_cert_file = '../server'\nssl_key_file = '../server.key'");
    database.crash();
    database.resume();

    let verified = |mode: &str, root: &str| {
        url(&format!("sslmode={mode}&sslrootcert={}", folder.join(root).display()))
    };
    assert!(refused_start(&verified("verify-ca", "stranger")).contains("certificate"));
    assert!(refused_start(&verified("verify-full", "server")).contains("not valid for name"));
    for (url, encrypted) in [
        (url("sslmode=disable"), "f"),
        (url(""), "t"),
        (url("sslmode=require"), "t"),
        (verified("verify-ca", "server"), "t"),
        (verified("verify-full", "server").replace("127.0.0.1", "localhost"), "t"),
    ] {
        let server = Server::start(&["--log-level=trace", "--database", &url]);
        hangman(&server, "ola");
        let sql = "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
            WHERE application_name = 'adivina'";
        eventually("only this node is connected", || database.sql(sql) == encrypted);
        assert!(!server.log().contains(PASSWORD));
    }

    database.sql("UPDATE adivina_meta SET format = 99");
    assert!(refused_start(&database.url()).contains("format 99, from a newer Adivina"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn only_an_encoding_that_holds_any_text_is_taken() {
    let database = Postgres::start();
    let encoded = |encoding: &str| {
        database.sql(&format!("CREATE DATABASE {encoding} ENCODING {encoding} TEMPLATE template0"));
        format!("{}?dbname={encoding}", database.url())
    };
    assert!(refused_start(&encoded("latin1")).contains("its encoding is LATIN1"));

    let mut server = Server::start(&["--database", &encoded("sql_ascii")]);
    let mut ana = create(&server, json!({"game": "hangman", "name": "Iñaki 🐮", "public": true}));
    assert_eq!(server.connect().ask(simple("list_rooms"))["rooms"][0]["room"], ana.room());
    ana.act(chat("語"));
    server.restart();
    assert_eq!(resume(&server, &ana).state["players"][0]["name"], "Iñaki 🐮");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_default_isolation_makes_no_difference() {
    let database = Postgres::start();
    database.sql("ALTER DATABASE postgres SET default_transaction_isolation = serializable");
    let options = "options=-c%20default_transaction_isolation%3Dserializable";
    let [a, b] = [database.url(), format!("{}?{options}", database.url())]
        .map(|url| Server::start(&["--database", &url]));
    // Each write now reports the isolation that it had.
    database.sql("ALTER TABLE adivina_entries ADD isolation text DEFAULT current_setting('transaction_isolation')");
    cluster::split_pair(&a, &b, json!({})).1.guess("a");
    assert_eq!(database.sql("SELECT DISTINCT isolation FROM adivina_entries"), "read committed");
}

/// A database of 300 rooms from long ago, a few to a page, whose codes are in no order.
fn with_old_rooms() -> Postgres {
    let database = Postgres::start();
    drop(Server::start(&["--database", &database.url()]));
    database.sql(
        "INSERT INTO adivina_entries
        SELECT upper(left(md5(n::text), 6)), 1, 1000, repeat('x', 1800) FROM generate_series(1, 300) AS n",
    );
    database
}

/// Runs `work` while a page of a table or an index is nonsense, and then puts the page back.
fn with_damaged_page(database: &Postgres, relation: &str, page: usize, work: impl FnOnce()) {
    let file = database.sql(&format!("SELECT pg_relation_filepath('{relation}')"));
    let file = database.folder().join("data").join(file);
    let swap = |other: &mut [u8; 8192]| {
        database.sql("CHECKPOINT");
        database.crash();
        let mut bytes = std::fs::read(&file).unwrap();
        bytes[page * 8192..][..8192].swap_with_slice(other);
        std::fs::write(&file, bytes).unwrap();
        database.resume();
    };
    let mut spare = [0xFF; 8192];
    swap(&mut spare);
    work();
    swap(&mut spare);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_damaged_page_keeps_only_its_own_rooms_from_expiring() {
    let database = with_old_rooms();
    let rooms = "SELECT string_agg(room, ' ' ORDER BY room) FROM adivina_entries";
    let damaged = database.sql(&format!("{rooms} WHERE ctid >= '(7,0)' AND ctid < '(8,0)'"));
    with_damaged_page(&database, "adivina_entries", 7, || {
        let server = Server::start(&["--database", &database.url(), "--keep=1s"]);
        let others = format!("{rooms} WHERE ctid < '(7,0)' UNION {rooms} WHERE ctid >= '(8,0)'");
        eventually("the other rooms have expired", || database.sql(&others).is_empty());
        eventually("the log names the damaged ones", || {
            damaged.split(' ').all(|room| server.log().contains(room))
        });
    });
    assert_eq!(database.sql(rooms), damaged);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn expiry_gets_past_a_damaged_page_of_the_index() {
    let database = with_old_rooms();
    // The first leaf now has the lowest tenth of the codes, or so.
    database.sql("ALTER INDEX adivina_entries_pkey SET (fillfactor = 10); REINDEX INDEX adivina_entries_pkey");
    with_damaged_page(&database, "adivina_entries_pkey", 1, || {
        let _server = Server::start(&["--database", &database.url(), "--keep=1s"]);
        let later = "SELECT count(*) FROM adivina_entries WHERE room >= '8'";
        eventually("the later rooms have expired", || database.sql(later) == "0");
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_commit_in_doubt_closes_the_connection_and_the_client_finds_out_by_resuming() {
    let database = Postgres::start();
    let server = Server::start(&["--database", &database.url()]);
    let (mut ana, mut beto) = hangman(&server, "ola");
    // A commit now waits, already durable, for a standby that does not exist.
    database.sql(
        "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS
            $$ BEGIN SET LOCAL synchronous_commit = on; RETURN NEW; END $$;
        CREATE TRIGGER stall AFTER INSERT ON adivina_entries FOR EACH ROW EXECUTE FUNCTION stall()",
    );
    database.configure("synchronous_commit = local\nsynchronous_standby_names = 'nobody'");
    database.sql("SELECT pg_reload_conf()");
    eventually("the setting holds", || database.sql("SHOW synchronous_standby_names") == "nobody");
    beto.send(guess("a"));
    let cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
    eventually("the commit is cut off", || database.sql(cut) == "t");

    assert_eq!((beto.try_reply(), beto.close_code), (None, Some(1011)));
    assert_eq!(resume(&server, &beto).state["board"]["guessed"], json!(["a"]));
    ana.until(|state| state["turn"] == 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn one_command_copies_every_room_and_can_be_run_again() {
    let database = Postgres::start();
    let mut source = Server::start_in(storage::format_1(), &["--keep", "100years"]);
    let (_ana, mut beto) = hangman(&source, "ola");
    let file = source.database();
    let copy = || -> Output {
        adivina().args(["copy", "--to", &database.url(), "--from"]).arg(&file).output().unwrap()
    };
    assert!(
        String::from_utf8(copy().stderr).unwrap().contains("another Adivina server has it open")
    );
    for letter in ["a", "o"] {
        source.restart();
        beto = resume(&source, &beto);
        beto.guess(letter);
        source.kill();
        let output = copy();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), "Copied 5 of 5 rooms.\n");
        assert!(String::from_utf8(output.stderr).unwrap().contains("5/5 rooms"));
    }
    let node = Server::start(&["--database", &database.url(), "--keep", "100years"]);
    storage::holds_format_1(&node);
    assert_eq!(resume(&node, &beto).guess("l")["result"]["winner"], "guesser");

    source.restart();
    resume(&source, &beto).guess("x");
    source.kill();
    let output = copy();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("a different room with that code"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_large_room_is_copied_in_pieces_and_an_interrupted_copy_goes_on() {
    let database = Postgres::start();
    let mut source = Server::start(&["--no-client-limits"]);
    let mut ana = create(&source, json!({"game": "hangman"}));
    (0..1200).for_each(|_| drop(ana.act(chat(&"語".repeat(200)))));
    source.kill();
    let copy = || {
        succeed(adivina().args(["copy", "--to", &database.url(), "--from"]).arg(source.database()))
    };
    copy();
    let largest_commit = "SELECT max(bytes) < 300000 FROM
        (SELECT sum(octet_length(events)) AS bytes FROM adivina_entries GROUP BY xmin::text) AS commits";
    assert_eq!(database.sql(largest_commit), "t");
    database.sql("DELETE FROM adivina_entries WHERE seq > 700");
    copy();
    assert_eq!(resume(&Server::start(&["--database", &database.url()]), &ana).state["seq"], 1201);
}
