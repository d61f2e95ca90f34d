//! mDNS and the choice of a LAN address, on networks that exist only inside each test.

#![cfg(target_os = "linux")]

use std::os::unix::fs::MetadataExt;

use portable_pty::CommandBuilder;

use crate::term::*;

/// A host with a container bridge, a VPN and Wi-Fi, and on that Wi-Fi a second host, `phone`.
const NETWORK: &str = r#"
    set -e
    PATH="$PATH:/usr/sbin:/sbin"
    mount -t tmpfs tmpfs /run
    ip link set lo up
    ip netns add phone
    ip netns add elsewhere
    cable() {
        ip link add "$1" type veth peer name "to-$1" netns "$3"
        ip address add "$2" dev "$1"
        ip link set "$1" up
        ip -n "$3" link set "to-$1" up
        until ip link show "$1" | grep -q 'state UP'; do sleep 0.05; done
    }
    cable docker0 172.17.0.1/16 elsewhere
    cable tun0 10.8.0.2/24 elsewhere
    cable wlan0 192.168.1.20/24 phone
    ip -n phone address add 192.168.1.30/24 dev to-wlan0
    until ip -n phone link show to-wlan0 | grep -q 'state UP'; do sleep 0.05; done

    # Starts a server, and waits for its first line.
    serve() {
        out=$(mktemp -p /run)
        "$ADIVINA" serve --database :memory: "$@" >"$out" 2>/dev/null &
        until [ -s "$out" ]; do sleep 0.05; done
    }
"#;

/// Runs a script in new namespaces, which end with it and take its processes with them.
fn on_a_lan(script: &str) -> Term {
    let mut command = CommandBuilder::new("unshare");
    if std::fs::metadata("/proc/self").unwrap().uid() != 0 {
        command.arg("--map-root-user");
    }
    command.args(["--net", "--mount", "--pid", "--fork", "--kill-child"]);
    command.args(["sh", "-c", &format!("{NETWORK}{script}")]);
    command.env("ADIVINA", ADIVINA);
    command.env("HOME", "/run");
    command.env_remove("XDG_DATA_HOME");
    Term::spawn(command)
}

#[test]
#[ignore = "needs unshare, ip and the right to make network namespaces"]
fn another_host_discovers_the_servers_that_announce_themselves_and_plays_in_a_namespace() {
    let mut phone = on_a_lan(
        r#"
        serve --listen 0.0.0.0:8080 --announce
        serve --listen 0.0.0.0:8081
        serve --listen 192.168.1.20:8082 --announce
        found=$(ip netns exec phone "$ADIVINA" play --discover)
        echo "found:" $found.
        read -r go
        ip netns exec phone "$ADIVINA" play --lang en $(echo "$found" | head -n 1)
        "#,
    );
    phone.sees("found: http://192.168.1.20:8080/ http://192.168.1.20:8082/.").press("\r");
    phone.choose("Play a friend").sees("http://192.168.1.20:8080/?room=");
}

#[test]
#[ignore = "needs unshare, ip and the right to make network namespaces"]
fn a_search_that_finds_nothing_says_so_in_a_namespace() {
    let mut phone = on_a_lan(r#"ip netns exec phone "$ADIVINA" play --lang en --discover"#);
    assert_eq!(phone.sees("no server is announced").exit_code(), 1);
}

#[test]
#[ignore = "needs unshare, ip and the right to make network namespaces"]
fn the_wifi_address_is_printed_and_invites_even_from_localhost_in_a_namespace() {
    let mut host = on_a_lan(
        r#"
        serve --listen 0.0.0.0:8080
        cat "$out"; echo "end of output"
        read -r go
        "$ADIVINA" play --lang en localhost:8080
        "#,
    );
    let printed = host.sees("end of output").screen();
    assert!(printed.contains("http://192.168.1.20:8080/"), "{printed}");
    assert!(!printed.contains("172.17.") && !printed.contains("10.8."), "{printed}");
    assert!(!printed.contains('█'), "a QR code went to a file:\n{printed}");
    host.press("\r").choose("Play a friend").sees("http://192.168.1.20:8080/?room=");
}

#[test]
#[ignore = "needs unshare, ip and the right to make network namespaces"]
fn a_terminal_gets_a_qr_code_and_a_public_url_overrides_the_address_in_a_namespace() {
    let serve = r#""$ADIVINA" serve --database :memory: --listen 0.0.0.0:8080 2>/dev/null"#;
    on_a_lan(serve).sees("http://192.168.1.20:8080/").sees("▀▀▀▀▀");

    let mut host = on_a_lan(&format!("{serve} --public-url https://example.org/juegos/"));
    host.sees("https://example.org/juegos/").sees("▀▀▀▀▀");
    assert!(!String::from_utf8_lossy(&host.written).contains("192.168."));
}
