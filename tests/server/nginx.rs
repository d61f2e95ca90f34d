//! A server and a cluster behind nginx, set up and upgraded as the docs say.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};

use tempfile::TempDir;

use super::common::postgres::{Postgres, succeed};
use super::common::{PATIENCE, adivina, eventually};
use super::load::Route;
use super::system::{Daemon, free_address, program};
use super::*;

const DEPLOY: &str = include_str!("../../docs/deploy.md");

pub struct Nginx {
    pub plain: SocketAddr,
    secure: SocketAddr,
    _daemon: Daemon,
    folder: TempDir,
}

fn documented(page: &str) -> String {
    page.split("```nginx\n").nth(1).unwrap().split("```").next().unwrap().to_owned()
}

impl Nginx {
    pub fn before(nodes: &[Server; 3]) -> Self {
        let site = documented(include_str!("../../docs/cluster.md")) + &documented(DEPLOY);
        Self::start(
            site,
            &[
                ("10.0.0.11:8080", nodes[0].address.to_string()),
                ("10.0.0.12:8080", nodes[1].address.to_string()),
                ("10.0.0.13:8080", nodes[2].address.to_string()),
                ("http://127.0.0.1:8080/", "http://adivina/".into()),
            ],
        )
    }

    /// Runs a site, with each of some addresses in the place of the documented one.
    fn start(mut site: String, addresses: &[(&str, String)]) -> Self {
        let (folder, plain, secure) = (TempDir::new().unwrap(), free_address(), free_address());
        let own = [
            ("listen 443 ssl;", format!("listen {secure} ssl; listen {plain};")),
            ("/etc/ssl/adivina", folder.path().display().to_string()),
        ];
        for (written, here) in addresses.iter().chain(&own) {
            assert!(site.contains(written), "the docs no longer say {written}");
            site = site.replace(written, here);
        }
        let certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost \
            -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE -keyout privkey.pem -out fullchain.pem";
        succeed(program("openssl").args(certificate.split_whitespace()).current_dir(&folder));
        let paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        let whole = format!(
            "daemon off; master_process off; pid pid; error_log log; events {{ worker_connections 4096; }} http {{ access_log off; {paths} {site} }}"
        );
        std::fs::write(folder.path().join("nginx.conf"), whole).unwrap();
        let mut nginx = program("nginx");
        nginx.args(["-c", "nginx.conf", "-e", "log", "-p"]).arg(folder.path());
        Self { plain, secure, _daemon: Daemon::listening(&mut nginx, plain), folder }
    }

    /// The status of a request, and the whole of its answer.
    fn ask(&self, method_and_path: &str, body: &str) -> (String, String) {
        let mut stream = TcpStream::connect(self.plain).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        write!(
            stream,
            "{method_and_path} HTTP/1.0\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        assert!(head.to_lowercase().contains(&format!("content-length: {}", body.len())), "{head}");
        (head[9..12].to_owned(), body.to_owned())
    }
}

/// A server with the variables of the documented systemd unit, behind the documented site.
fn deployed() -> (Server, Nginx) {
    let variables = DEPLOY.lines().filter_map(|line| line.strip_prefix("Environment=ADIVINA_"));
    let flag = |(name, value): (&str, &str)| {
        format!("--{}={value}", name.to_lowercase().replace('_', "-"))
    };
    let flags: Vec<String> = variables.filter_map(|line| line.split_once('=')).map(flag).collect();
    let server = Server::start(&Vec::from_iter(flags.iter().map(String::as_str)));
    let upstream = ("127.0.0.1:8080", server.address.to_string());
    (server, Nginx::start(documented(DEPLOY), &[upstream]))
}

#[test]
#[ignore = "needs nginx and openssl"]
fn the_picture_of_an_invite_is_under_the_sub_path_of_nginx() {
    let (_server, nginx) = deployed();
    let (_, page) = nginx.ask("GET /juegos/?room=K7QM2X", "");
    assert!(page.contains(r#""https://example.org/juegos/pictures/invite.png""#), "{page}");
}

#[test]
#[ignore = "needs nginx and openssl"]
fn the_largest_list_gets_through_nginx() {
    let (_server, nginx) = deployed();
    let list = format!("gato\n# {}", "x".repeat((4 << 20) - 7));
    let (status, answer) = nginx.ask("POST /juegos/word-list", &list);
    assert!(status == "200" && answer.contains("gato"), "{status} {answer}");
}

fn upgrade(node: &mut Server) {
    node.signal("TERM");
    node.wait();
    node.restart();
    eventually("the node is healthy", || node.get("/healthz").0 == 200);
}

#[test]
#[ignore = "needs PostgreSQL, nginx and openssl"]
fn a_room_is_kept_on_one_node_and_the_rest_are_spread_and_matches_outlast_an_upgrade() {
    let database = Postgres::start();
    let mut nodes = cluster::nodes(&database);
    let nginx = Nginx::before(&nodes);
    let shares = |query: fn(usize) -> String| {
        let counts = || nodes.each_ref().map(|node| node.metric("connections"));
        eventually("nobody is connected", || counts() == [0; 3]);
        let connect = |nth| {
            let path = format!("/juegos/ws{}", query(nth));
            let mut client = Client::connect_at(nginx.plain, &path, &[], PATIENCE).unwrap();
            client.ask(simple("list_rooms"));
            client
        };
        let _clients: Vec<Client> = (0..60).map(connect).collect();
        let mut shares = counts();
        shares.sort();
        shares
    };
    assert_eq!(shares(|_| "?room=K7QM2X".into()), [0, 0, 60]);
    assert_eq!(shares(|_| String::new()), [20; 3]);
    assert!(shares(|nth| format!("?room=K7{}", load::code(nth)))[0] > 0);

    load::play_through(&mut nodes, Route::Balancer(nginx.plain), 30, |nodes, load| {
        for node in nodes {
            load.progress(200);
            upgrade(node);
        }
        load.progress(200);
    });
}

#[test]
#[ignore = "needs PostgreSQL, nginx and openssl"]
fn a_rolling_upgrade_fails_no_request_and_the_operator_gets_in_by_https() {
    let database = Postgres::start();
    let flags = [erasing::ADMIN, "--database", &database.url(), "--trusted-proxy=127.0.0.1"];
    let mut nodes = [(); 3].map(|()| Server::start(&flags));
    let nginx = Nginx::before(&nodes);
    let (ana, mut beto) = hangman(&nodes[0], "ola");

    let is_over = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let requests = [("GET /juegos/", ""), ("POST /juegos/word-list?language=es", "sol\nmar")];
        let visitors = requests.map(|(request, body)| {
            scope.spawn(|| {
                let is_going_on = || (!is_over.load(Ordering::Relaxed)).then_some(());
                std::iter::from_fn(is_going_on)
                    .map(|()| nginx.ask(request, body).0)
                    .collect::<Vec<_>>()
            })
        });
        let upgrading = scope.spawn(|| {
            nodes.iter_mut().for_each(upgrade);
        });
        let upgraded = upgrading.join();
        is_over.store(true, Ordering::Relaxed);
        upgraded.unwrap();
        for statuses in visitors.map(|visitor| visitor.join().unwrap()) {
            assert!(
                statuses.len() > 1 && statuses.iter().all(|status| status == "200"),
                "{statuses:?}"
            );
        }
    });
    assert_eq!(beto.closed(), Some(1012));
    assert_eq!(resume(&nodes[1], &beto).guess("ola")["phase"], "finished");

    let mut delete = adivina();
    delete.args(["rooms", "delete", ana.room().as_str().unwrap(), "--server"]);
    delete
        .arg(format!("https://localhost:{}/juegos/", nginx.secure.port()))
        .env("ADIVINA_ADMIN_TOKEN", erasing::TOKEN);
    assert!(String::from_utf8(delete.output().unwrap().stderr).unwrap().contains("certificate"));
    assert!(
        succeed(delete.env("SSL_CERT_FILE", nginx.folder.path().join("fullchain.pem")))
            .contains("is erased")
    );
}
