//! `adivina rooms`: the operator's commands.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use axum::body::Body;
use hyper::header::{AUTHORIZATION, HeaderValue};
use hyper::{Method, Request, StatusCode};
use serde::de::DeserializeOwned;

use super::fetch::fetch;
use crate::game::text::printable;
use crate::protocol::admin::{Deleted, NO_SUCH_ROOM, RoomLine, RoomPage};
use crate::protocol::{Game, RoomCode};
use crate::remote::Address;

/// A server answers within ten seconds.
const ANSWER_TIME: Duration = Duration::from_secs(15);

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

pub fn run(args: Args) -> anyhow::Result<()> {
    let token = args.admin_token.filter(|token| !token.trim().is_empty());
    let token = token.context("set ADIVINA_ADMIN_TOKEN to the server's --admin-token")?;
    let credentials = HeaderValue::from_bytes(format!("Bearer {}", token.trim()).as_bytes());
    let credentials = credentials.context("the admin token has a control character in it")?;
    let server = AdminClient { base: args.server, credentials };
    match args.command {
        Command::List => server.list(),
        Command::Delete { code } => server.delete(code),
    }
}

struct AdminClient {
    base: Address,
    credentials: HeaderValue,
}

impl AdminClient {
    fn list(&self) -> anyhow::Result<()> {
        let mut page: RoomPage = self.ask(Method::GET, "admin/rooms")?;
        writeln!(io::stdout(), "CODE    GAME         LAST CHANGE           NAMES")?;
        loop {
            for RoomLine { room, game, names, changed_at } in &page.rooms {
                let game = match game {
                    Some(Game::Hangman) => "hangman",
                    Some(Game::TorosVacas) => "toros_vacas",
                    None => "unreadable",
                };
                let line = format!("{room}  {game:11}  {changed_at}  {}", names.join(", "));
                // Whatever a server sends, it does not get to steer the terminal.
                writeln!(io::stdout(), "{}", printable(line.trim_end()))?;
            }
            let Some(after) = page.next else { return Ok(()) };
            page = self.ask(Method::GET, &format!("admin/rooms?after={after}"))?;
            ensure!(
                page.next.as_ref().is_none_or(|next| *next > after),
                "the server's pages go round in a circle"
            );
        }
    }

    fn delete(&self, code: RoomCode) -> anyhow::Result<()> {
        let Deleted { wiped, .. } = self.ask(Method::DELETE, &format!("admin/rooms/{code}"))?;
        let pending = if wiped { "" } else { " Its text will leave the database's file shortly." };
        Ok(writeln!(io::stdout(), "Room {code} is erased.{pending}")?)
    }

    fn ask<T: DeserializeOwned>(&self, method: Method, path: &str) -> anyhow::Result<T> {
        let base = &self.base;
        let request = Request::builder().method(method).uri(format!("{base}{path}"));
        let request = request.header(AUTHORIZATION, &self.credentials).body(Body::empty())?;
        let (status, text) =
            fetch(request, ANSWER_TIME).with_context(|| format!("cannot reach {base}"))?;
        match status {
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
}
