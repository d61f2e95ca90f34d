//! `wss`, through nginx ending TLS and serving the game under a sub-path.

use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use portable_pty::CommandBuilder;
use tempfile::TempDir;

use crate::common::Server;
use crate::people::*;
use crate::term::*;

/// Makes `NAME.pem` and `NAME.key`, for 127.0.0.1 and signed by itself.
fn certify(folder: &Path, name: &str) {
    let arguments = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 \
         -subj /CN={name} -keyout {name}.key -out {name}.pem \
         -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE"
    );
    let made = Command::new("openssl").args(arguments.split(' ')).current_dir(folder).output();
    assert!(made.expect("openssl is not installed").status.success());
}

fn start_nginx(folder: &Path, port: u16, server: &Server) -> Term {
    let upstream = server.address;
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    let config = format!(
        "daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {{}}
         http {{ access_log off; {temporary}
           server {{
             listen 127.0.0.1:{port} ssl; ssl_certificate ours.pem; ssl_certificate_key ours.key;
             location /juegos/ {{
               proxy_pass http://{upstream}/; proxy_http_version 1.1;
               proxy_set_header Host $http_host;
               proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;
         }} }} }}"
    );
    std::fs::write(folder.join("nginx.conf"), config).unwrap();
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", r#"PATH="$PATH:/usr/sbin"; exec nginx -e stderr -p "$PWD" -c nginx.conf"#]);
    command.cwd(folder);
    let mut nginx = Term::spawn(command);
    // It says this once it is listening.
    nginx.sees("event method");
    nginx
}

#[test]
#[ignore = "needs nginx and openssl"]
fn a_secure_link_through_nginx_plays_only_when_its_certificate_is_trusted() {
    let (server, folder) = (Server::start(&[]), TempDir::new().unwrap());
    let folder = folder.path();
    certify(folder, "ours");
    certify(folder, "theirs");
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let _nginx = start_nginx(folder, port, &server);

    let ana = setter(&server, "hangman", "sol");
    let link = format!("https://127.0.0.1:{port}/juegos/?room={}", code(&ana));
    let trusting = |root: &str| {
        let mut command = play_command(folder, &[&link]);
        command.env("SSL_CERT_FILE", folder.join(root));
        Term::spawn(command)
    };
    assert_eq!(trusting("theirs.pem").sees("invalid peer certificate").exit_code(), 1);
    trusting("ours.pem").sees("_ _ _").press("sol").sees("You won!");
}
