//! `adivina rooms`: the operator's commands.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use bytes::Bytes;
use http_body_util::{BodyExt, Empty, Limited};
use hyper::header::{AUTHORIZATION, HOST, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use url::{Position, Url};

use crate::protocol::admin::{Deleted, NO_SUCH_ROOM, RoomLine, RoomPage};
use crate::protocol::{Game, RoomCode};
use crate::remote::{self, Address};

/// A server answers within ten seconds.
const ANSWER_TIME: Duration = Duration::from_secs(15);
/// Above a page of full classes with the longest names.
const MAX_ANSWER_BYTES: usize = 4 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// The server, or any node of a cluster
    #[arg(
        long,
        global = true,
        env = "ADIVINA_SERVER",
        value_name = "URL",
        default_value = "localhost:8080"
    )]
    server: Address,
    /// The server's token. The variable keeps it out of the list of processes
    #[arg(
        long,
        global = true,
        env = "ADIVINA_ADMIN_TOKEN",
        value_name = "TOKEN",
        hide_env_values = true
    )]
    admin_token: Option<String>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print each room's code, game, last change and players
    List,
    /// Erase a room and all that it stored, and send its players away
    Delete {
        #[arg(value_parser = |text: &str| RoomCode::parse(text).ok_or("a room's code has six letters and digits"))]
        code: RoomCode,
    },
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: Args) -> anyhow::Result<()> {
    let token = args.admin_token.filter(|token| !token.trim().is_empty());
    let token = token.context("set ADIVINA_ADMIN_TOKEN to the server's --admin-token")?;
    let credentials = HeaderValue::from_bytes(format!("Bearer {}", token.trim()).as_bytes());
    let credentials = credentials.context("the admin token has a control character in it")?;
    let server = Server { base: args.server.to_string().parse()?, credentials };
    match args.command {
        Command::List => server.list().await,
        Command::Delete { code } => server.delete(code).await,
    }
}

struct Server {
    base: Url,
    credentials: HeaderValue,
}

impl Server {
    async fn list(&self) -> anyhow::Result<()> {
        let mut page: RoomPage = self.ask(Method::GET, "admin/rooms").await?;
        writeln!(io::stdout(), "CODE    GAME         LAST CHANGE           NAMES")?;
        loop {
            for RoomLine { room, game, names, changed_at } in &page.rooms {
                let game = match game {
                    Some(Game::Hangman) => "hangman",
                    Some(Game::TorosVacas) => "toros_vacas",
                    None => "unreadable",
                };
                let line = format!("{room}  {game:11}  {changed_at}  {}", names.join(", "));
                writeln!(io::stdout(), "{}", printable(&line))?;
            }
            let Some(after) = page.next else { return Ok(()) };
            page = self.ask(Method::GET, &format!("admin/rooms?after={after}")).await?;
            ensure!(
                page.next.as_ref().is_none_or(|next| *next > after),
                "the server's pages go round in a circle"
            );
        }
    }

    async fn delete(&self, code: RoomCode) -> anyhow::Result<()> {
        let Deleted { wiped, .. } =
            self.ask(Method::DELETE, &format!("admin/rooms/{code}")).await?;
        let pending = if wiped { "" } else { " Its text will leave the database's file shortly." };
        Ok(writeln!(io::stdout(), "Room {code} is erased.{pending}")?)
    }

    async fn ask<T: DeserializeOwned>(&self, method: Method, path: &str) -> anyhow::Result<T> {
        let base = &self.base;
        let answer = tokio::time::timeout(ANSWER_TIME, self.send(method, &base.join(path)?)).await;
        let answer = answer.context("it did not answer in time").flatten();
        let answer = answer.with_context(|| format!("cannot reach {base}"))?;
        let text = String::from_utf8_lossy(answer.body());
        match answer.status() {
            StatusCode::OK => serde_json::from_str(&text)
                .ok()
                .with_context(|| format!("{base} is not an Adivina server")),
            StatusCode::NOT_FOUND if text.trim() == NO_SUCH_ROOM => bail!("no room has that code"),
            StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED => {
                bail!(
                    "{base} has no operator's routes: check the address, and start the server with --admin-token"
                )
            }
            status => {
                // A proxy's answer is a page, which says no more than its status.
                let cause = text.lines().next().filter(|line| !line.starts_with('<'));
                bail!("{base} answered {status}. {}", printable(cause.unwrap_or_default()))
            }
        }
    }

    async fn send(&self, method: Method, url: &Url) -> anyhow::Result<Response<Bytes>> {
        let request = Request::builder()
            .method(method)
            .uri(&url[Position::BeforePath..])
            .header(HOST, &url[Position::BeforeHost..Position::AfterPort])
            .header(AUTHORIZATION, &self.credentials)
            .body(Empty::new())?;
        let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']).to_owned();
        let stream =
            TcpStream::connect((&*host, url.port_or_known_default().unwrap_or_default())).await?;
        if url.scheme() == "http" {
            return exchange(stream, request).await;
        }
        let tls = tokio_rustls::TlsConnector::from(remote::tls::config()?);
        exchange(tls.connect(host.try_into()?, stream).await?, request).await
    }
}

async fn exchange(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    request: Request<Empty<Bytes>>,
) -> anyhow::Result<Response<Bytes>> {
    let (mut sender, connection) =
        hyper::client::conn::http1::handshake(TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    let (head, body) = sender.send_request(request).await?.into_parts();
    let body =
        Limited::new(body, MAX_ANSWER_BYTES).collect().await.map_err(anyhow::Error::from_boxed)?;
    Ok(Response::from_parts(head, body.to_bytes()))
}

/// Whatever a server sends, it does not get to steer the terminal.
fn printable(text: &str) -> String {
    text.trim_end().replace(char::is_control, "\u{fffd}")
}
