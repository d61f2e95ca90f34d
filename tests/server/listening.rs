//! Which addresses a server takes and which it gives out, on networks that exist only in each test.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::common::adivina;
use super::common::postgres::succeed;
use super::system::{Daemon, unshared};

const PRELUDE: &str = r#"
    mount -t tmpfs tmpfs /run
    mount -t tmpfs tmpfs /sys/class/net
    ip link set lo up
    cable() {
        ip link add "$1" type veth peer name "to-$1"
        ip address add "$2" dev "$1"
        ip link set "$1" up
        ip link set "to-$1" up
        until ip link show "$1" | grep -q 'state UP'; do sleep 0.05; done
    }
    # Prints the greeting, and the hosts among $HOSTS at which the server answers.
    serve() {
        "$ADIVINA" serve --database :memory: "$@" >/run/out 2>/run/log &
        until [ -s /run/out ]; do kill -0 $! || { cat /run/log >&2; exit 1; }; sleep 0.05; done
        for host in $HOSTS; do (: <"/dev/tcp/$host/8080") 2>/dev/null && echo "answers at $host"; done
        kill $! && wait $!
        cat /run/out && rm /run/out
    }
"#;

fn on_its_own_network(script: &str) -> String {
    succeed(&mut unshared(&["--net", "--mount"], &format!("{PRELUDE}{script}")))
}

#[test]
#[ignore = "needs unshare, ip and the right to make namespaces"]
fn the_default_and_localhost_take_both_families_in_a_namespace() {
    let both = "HOSTS='127.0.0.1 ::1 10.1.0.2'; cable wlan0 10.1.0.2/24
        printf '::1 localhost\n127.0.0.1 localhost\n' >/run/hosts; mount --bind /run/hosts /etc/hosts";
    let no_ipv6 = "echo 1 >/proc/sys/net/ipv6/conf/all/disable_ipv6";
    let answering = |script: String| -> Vec<String> {
        let output = on_its_own_network(&script);
        output.lines().filter_map(|line| line.strip_prefix("answers at ")).map(Into::into).collect()
    };
    assert_eq!(answering(format!("{both}; serve")), ["127.0.0.1", "::1", "10.1.0.2"]);
    assert_eq!(answering(format!("{both}; serve --listen localhost:8080")), ["127.0.0.1", "::1"]);
    assert_eq!(answering(format!("{both}; {no_ipv6}; serve")), ["127.0.0.1", "10.1.0.2"]);
    assert_eq!(
        answering(format!("{both}; {no_ipv6}; serve --listen localhost:8080")),
        ["127.0.0.1"]
    );
}

#[test]
#[ignore = "needs unshare, ip and the right to make namespaces"]
fn invites_take_the_address_of_the_default_route_in_a_namespace() {
    let greeting = on_its_own_network(
        "cable wlan0 192.168.56.1/24; cable usb0 192.168.1.20/24; cable tun0 10.8.0.2/24
        ip route add default via 192.168.1.1 metric 100; ip route add default dev tun0 metric 50
        serve",
    );
    assert!(greeting.contains("On other devices, open http://192.168.1.20:8080/"), "{greeting}");
}

#[test]
#[ignore = "needs unshare, ip and the right to make namespaces"]
fn a_container_never_gives_out_its_bridge_address_in_a_namespace() {
    let container =
        "touch /run/.containerenv; cable eth0 172.17.0.2/16; ip route add default via 172.17.0.1";
    let greeting = on_its_own_network(&format!("{container}; serve"));
    assert!(!greeting.contains("172.17.") && greeting.contains("--public-url"), "{greeting}");

    let real_card = "mkdir -p /sys/class/net/eth0/device";
    let greeting = on_its_own_network(&format!("{container}; {real_card}; serve"));
    assert!(greeting.contains("http://172.17.0.2:8080/"), "{greeting}");
}

#[test]
#[ignore = "needs unshare, ip and the right to make namespaces"]
fn a_port_that_is_taken_on_ipv6_alone_is_in_use_in_a_namespace() {
    let output = on_its_own_network(
        r#""$ADIVINA" serve --database :memory: --listen [::1]:8080 >/run/other &
        until [ -s /run/other ]; do kill -0 $!; sleep 0.05; done
        (serve) 2>&1 || true"#,
    );
    assert!(output.contains("port 8080 is already in use"), "{output}");
}

#[test]
fn the_greeting_says_in_both_languages_where_to_go_and_how_to_stop() {
    let mut command = adivina();
    command.args(["--database=:memory:", "--listen=127.0.0.1:0", "--public-url=https://a.test/"]);
    let mut server = Daemon(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = lines.next().unwrap();
    let own = first.strip_prefix("Adivina is ready. Open ").unwrap();
    // The server finishes its greeting before it heeds the signal.
    succeed(Command::new("sh").args(["-c", &format!("kill -INT {}", server.0.id())]));
    assert_eq!(
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>(),
        [
            "On other devices, open https://a.test/",
            "To stop the server, press Ctrl+C.",
            &format!("Adivina está listo. Abre {own}"),
            "En otros dispositivos, abre https://a.test/",
            "Para detener el servidor, pulsa Ctrl+C.",
        ]
    );
    assert!(server.0.wait().unwrap().success());
}
