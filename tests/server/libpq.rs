//! A node takes the connection strings and certificates that libpq takes, or says what to change.

use std::process::Command;

use super::common::postgres::{PASSWORD, Postgres, succeed};
use super::common::{adivina, eventually};
use super::system::{Daemon, free_address, is_root, program};
use super::*;

/// Connects, by copying an empty file, and returns the error if that fails.
fn try_to_connect(to: &str, variables: &[(&str, &str)]) -> Result<(), String> {
    let empty = tempfile::tempdir().unwrap();
    std::fs::write(empty.path().join("db"), "").unwrap();
    let mut copy = adivina();
    copy.args(["copy", "--from", "db", "--to", to])
        .current_dir(&empty)
        .envs(variables.iter().copied());
    let output = copy.output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(!error.contains(PASSWORD), "{error}");
    if output.status.success() { Ok(()) } else { Err(error) }
}

#[track_caller]
fn is_refused(to: &str, cause: &str) {
    let error = try_to_connect(to, &[]).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn pairs_variables_and_the_parameters_of_hosted_databases_work() {
    let database = Postgres::start();
    let pairs = format!("host=127.0.0.1 port={} user=adivina dbname=postgres", database.port);
    let server = Server::start(&[
        "--log-level=trace",
        "--database",
        &format!("{pairs} password='{PASSWORD}'"),
    ]);
    hangman(&server, "ola");
    assert_eq!(database.sql("SELECT count(*) FROM adivina_entries"), "3");
    assert!(!server.log().contains(PASSWORD));

    is_refused(&pairs, "password");
    is_refused(&format!("{pairs} password=x{PASSWORD}"), "password authentication failed");
    is_refused(&database.url().replace("://", ":/"), "postgres:// URL");
    assert_eq!(try_to_connect(&pairs, &[("PGPASSWORD", PASSWORD)]), Ok(()));
    assert!(
        try_to_connect(&database.url(), &[("PGSSLMODE", "require")]).unwrap_err().contains("TLS")
    );
    let query = "gssencmode=disable&target_session_attrs=primary&connect_timeout=10";
    assert_eq!(try_to_connect(&format!("{}?{query}", database.url()), &[]), Ok(()));
    is_refused(&format!("{}?sslcrl=x", database.url()), "`sslcrl`");
}

#[test]
fn connect_timeout_limits_the_wait_for_a_host_that_accepts_and_says_nothing() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("postgres://adivina@{}?connect_timeout=1", silent.local_addr().unwrap());
    is_refused(&url, "does not answer within 1 s (`connect_timeout`)");
}

#[test]
#[ignore = "needs PostgreSQL and openssl"]
fn the_certificates_of_postgresqls_manual_work_or_say_what_to_change() {
    let database = Postgres::start();
    let openssl = |arguments: String| {
        succeed(
            Command::new("openssl")
                .args(arguments.split_whitespace())
                .current_dir(database.folder()),
        )
    };
    let new_key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
    for name in ["root", "localhost"] {
        openssl(format!("req -x509 {new_key} -subj /CN={name} -keyout {name}.key -out {name}.crt"));
    }
    for (name, subject) in [("old", "localhost"), ("client", "adivina")] {
        openssl(format!(
            "req -new {new_key} -subj /CN={subject} -keyout {name}.key -out {name}.csr"
        ));
        openssl(format!("x509 -req -in {name}.csr -CA root.crt -CAkey root.key -out {name}.crt"));
    }
    let serve = |name: &str, settings: &str| {
        database.configure(&format!(
            "ssl = on\nssl_cert_file = '../{name}.crt'\nssl_key_file = '../{name}.key'\n{settings}"
        ));
        database.crash();
        database.resume();
    };
    let path = |name: &str| database.folder().join(name).display().to_string();
    let by_address = |query: &str| format!("{}?{}", database.url(), query.replace('~', &path("")));
    let by_name = |query: &str| by_address(query).replace("127.0.0.1", "localhost");

    serve("localhost", "");
    let pinned = "sslmode=verify-full&sslrootcert=~localhost.crt";
    assert_eq!(try_to_connect(&by_name(pinned), &[]), Ok(()));
    is_refused(&by_address(pinned), "NotValidForName");
    is_refused(&by_name("sslmode=require&sslrootcert=~root.crt"), "certificate");
    is_refused(&by_name("sslrootcert=system"), "certificate");
    is_refused(&by_name("sslrootcert=system&sslmode=prefer"), "needs `sslmode=verify-full`");

    let direct = by_name("sslmode=require&sslnegotiation=direct");
    match database.sql("SELECT current_setting('server_version_num')::int >= 170000").as_str() {
        "t" => assert_eq!(try_to_connect(&direct, &[]), Ok(())),
        _ => is_refused(&direct, "`sslnegotiation=direct` needs PostgreSQL 17"),
    }

    openssl(format!(
        "req -x509 {new_key} -subj /CN=db -addext subjectAltName=DNS:localhost \
        -addext basicConstraints=CA:FALSE -CA root.crt -CAkey root.key -keyout public.key -out public.crt"
    ));
    serve("public", "");
    let system = [("SSL_CERT_FILE", &*path("root.crt"))];
    for mode in ["require", "verify-ca", "verify-full"] {
        let query = format!("sslmode={mode}&sslrootcert=system");
        assert_eq!(try_to_connect(&by_name(&query), &system), Ok(()));
        let error = try_to_connect(&by_address(&query), &system).unwrap_err();
        assert!(error.contains("not valid for name"), "{error}");
    }

    for version in ["TLSv1.2", "TLSv1.3"] {
        serve("old", &format!("ssl_max_protocol_version = '{version}'"));
        assert_eq!(try_to_connect(&by_name("sslmode=require"), &[]), Ok(()));
    }
    // From 3.2 on, OpenSSL no longer makes such certificates.
    if openssl("x509 -in old.crt -text".into()).contains("Version: 1") {
        is_refused(
            &by_name("sslmode=verify-ca&sslrootcert=~root.crt"),
            "issue it again with a subjectAltName",
        );
    }

    database.write("data/pg_hba.conf", "hostssl all all 127.0.0.1/32 cert");
    serve("localhost", "ssl_ca_file = '../root.crt'");
    is_refused(&by_name(""), "requires a valid client certificate");
    is_refused(&by_name("sslcert=~client.crt"), "`sslkey`");
    assert_eq!(try_to_connect(&by_name("sslcert=~client.crt&sslkey=~client.key"), &[]), Ok(()));
}

#[test]
#[ignore = "needs PostgreSQL and PgBouncer"]
fn nodes_play_together_through_pgbouncer_in_session_mode() {
    let (database, address) = (Postgres::start(), free_address());
    database.write("users", &format!("\"adivina\" \"{PASSWORD}\""));
    let settings = format!(
        "[databases]\npostgres = host=127.0.0.1 port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {}\n\
        unix_socket_dir =\nauth_type = md5\nauth_file = users\npool_mode = session\ndefault_pool_size = 22\n",
        database.port,
        address.port()
    );
    database.write("pgbouncer.ini", &settings);
    let mut pgbouncer = program("pgbouncer");
    pgbouncer.args(is_root().then_some("--user=nobody")).args(["--quiet", "pgbouncer.ini"]);
    let _pgbouncer = Daemon::listening(pgbouncer.current_dir(database.folder()), address);

    let url = format!("postgres://adivina:{PASSWORD}@{address}/postgres");
    let [a, b] = [(); 2].map(|()| Server::start(&["--database", &url]));
    // Each write now reports the limit that its session has.
    database.sql("ALTER TABLE adivina_entries ADD patience text DEFAULT current_setting('statement_timeout')");
    let mut ana = create(&a, json!({"game": "hangman"}));
    let mut beto = enter(&b, "join", ana.room(), "Beto");
    ana.set("ola");
    beto.until_phase("guessing");
    beto.guess("ola");
    ana.until_phase("finished");
    assert_eq!(database.sql("SELECT DISTINCT patience FROM adivina_entries"), "3s");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_publication_of_all_tables_stops_nothing() {
    let database = Postgres::start();
    database.sql("CREATE PUBLICATION everything FOR ALL TABLES");
    let server = Server::start(&["--database", &database.url(), "--keep=1s"]);
    hangman(&server, "ola").1.guess("ola");
    eventually("the room has expired", || {
        database.sql("SELECT count(*) FROM adivina_entries") == "0"
    });
    assert!(!server.log().contains("failing"));
}
