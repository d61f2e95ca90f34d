//! One address that does costly things as fast as the server lets it.

use std::net::{Ipv4Addr, SocketAddr};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::runtime::Builder;
use tokio::sync::oneshot;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::connect_from;

/// After a connection is refused or closed.
const PAUSE: Duration = Duration::from_millis(100);
const READ_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy, Debug)]
pub enum Abuse {
    QrCodes,
    Pages,
    Lists,
    Spreadsheets,
    Pings,
    Chat,
    Audience,
    UselessGuesses,
    Bots,
    Reviews,
    ColdRooms,
}

impl Abuse {
    pub const ALL: [Self; 11] = [
        Self::QrCodes,
        Self::Pages,
        Self::Lists,
        Self::Spreadsheets,
        Self::Pings,
        Self::Chat,
        Self::Audience,
        Self::UselessGuesses,
        Self::Bots,
        Self::Reviews,
        Self::ColdRooms,
    ];

    /// How many do it side by side. An address may have 1,024 connections and 300 new rooms.
    fn copies(self) -> usize {
        match self {
            Self::Audience => 4,
            Self::Lists | Self::Spreadsheets => 12,
            Self::QrCodes | Self::Reviews => 50,
            Self::Chat | Self::UselessGuesses | Self::Bots | Self::ColdRooms => 290,
            Self::Pages | Self::Pings => 1000,
        }
    }
}

#[derive(Clone)]
pub struct Intruder {
    from: Ipv4Addr,
    server: SocketAddr,
    list: Arc<[u8]>,
    rows: Arc<[u8]>,
    served: Arc<AtomicUsize>,
}

impl Intruder {
    pub fn new(from: Ipv4Addr, server: SocketAddr, list: &[u8]) -> Self {
        let row = |row| Vec::from_iter((0..100).map(|column| format!("{row}:{column}")));
        let rows = json!({"sheets": [{"rows": Vec::from_iter((0..500).map(row))}]}).to_string();
        let (list, rows) = (post("/word-list", list), post("/spreadsheet", rows.as_bytes()));
        Self { from, server, list: list.into(), rows: rows.into(), served: Arc::default() }
    }

    /// The answers so far that were not refusals.
    pub fn served(&self) -> usize {
        self.served.load(Relaxed)
    }

    /// Goes on until the result is dropped. Several abuses share the address's connections.
    ///
    /// It has a thread of its own, which runs only while the generator has nothing to do, so that
    /// the moves being timed wait for the server alone.
    pub fn start(&self, abuses: &[Abuse]) -> Result<impl Drop + use<>> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        for &abuse in abuses {
            for _ in 0..abuse.copies().div_ceil(abuses.len().min(4)) {
                let this = self.clone();
                runtime.spawn(async move {
                    loop {
                        if this.commit(abuse).await.is_err() {
                            tokio::time::sleep(PAUSE).await;
                        }
                    }
                });
            }
        }
        let (running, stopped) = oneshot::channel::<()>();
        let (tell, told) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            let _ = tell.send(run_only_when_idle());
            let _ = runtime.block_on(stopped);
        });
        told.recv()?.map(|()| running)
    }

    async fn commit(&self, abuse: Abuse) -> Result<()> {
        let largest = json!({"length": 5, "digits": "0-9", "max_guesses": null});
        let chat = json!({"type": "chat", "text": "ñ".repeat(300)});
        let simple = |kind| json!({"type": kind});
        let secret = |code: String| json!({"type": "set_secret", "secret": code});
        match abuse {
            Abuse::QrCodes => {
                let text = || String::from_iter((0..500).map(|_| fastrand::alphanumeric()));
                self.http(&pipeline(|| format!("/qr.svg?text={}", text()))).await
            }
            Abuse::Pages => self.http(&pipeline(|| "/schema.json".to_owned())).await,
            Abuse::Lists => self.http(&self.list).await,
            Abuse::Spreadsheets => self.http(&self.rows).await,
            Abuse::Pings => self.socket().await?.repeat(&simple("ping")).await,
            Abuse::Chat => {
                let (_host, joined) = self.create(json!({"game": "hangman"})).await?;
                let resume =
                    json!({"type": "resume", "room": joined["room"], "token": joined["token"]});
                loop {
                    let mut seat = self.socket().await?;
                    for request in [&resume].into_iter().chain([&chat; 8]) {
                        seat.ask(request).await?;
                    }
                }
            }
            Abuse::Audience => {
                let (_host, joined) = self.create(json!({"game": "hangman"})).await?;
                let watch = json!({"type": "watch", "room": joined["room"]});
                let spectate = async |_| {
                    let mut spectator = self.socket().await?;
                    spectator.enter(&watch).await?;
                    spectator.repeat(&chat).await
                };
                futures_util::future::try_join_all((0..200).map(spectate)).await.map(drop)
            }
            Abuse::UselessGuesses | Abuse::Reviews => {
                let (mut setter, joined) =
                    self.create(json!({"game": "toros_vacas", "rules": largest})).await?;
                let mut guesser = self.socket().await?;
                guesser.enter(&json!({"type": "join", "room": joined["room"]})).await?;
                // Each round's board is new, so no review is one that has been kept.
                let guesses = if matches!(abuse, Abuse::Reviews) { 5 } else { 1296 };
                for round in 1.. {
                    setter.ask(&secret("99999".to_owned())).await?;
                    for _ in 0..guesses {
                        let code = String::from_iter((0..5).map(|_| fastrand::char('0'..='4')));
                        guesser.ask(&json!({"type": "guess", "guess": code})).await?;
                    }
                    let replay = json!({"type": "replay", "round": round});
                    for request in [simple("resign"), replay, simple("history"), simple("rematch")]
                    {
                        guesser.ask(&request).await?;
                    }
                    setter.ask(&simple("rematch")).await?;
                    std::mem::swap(&mut setter, &mut guesser);
                }
                Ok(())
            }
            Abuse::Bots => {
                let room = json!({"game": "toros_vacas", "rules": largest, "bot": "perfect"});
                let (mut setter, _) = self.create(room).await?;
                setter.enter(&secret(format!("{:05}", fastrand::u32(..100_000)))).await?;
                loop {
                    setter.socket.next().await.context("the server hung up")??;
                }
            }
            Abuse::ColdRooms => {
                let party = json!({"game": "hangman", "rules": {"guessers": 100}});
                let (mut host, joined) = self.create(party).await?;
                let entry = json!({"secret": "ñ".repeat(10), "hint": "a".repeat(100)});
                host.ask(&json!({"type": "set_list", "secrets": vec![entry; 100]})).await?;
                drop(host);
                self.socket().await?.repeat(&json!({"type": "peek", "room": joined["room"]})).await
            }
        }
    }

    /// Sends requests, the last of which closes the connection, and reads all their answers.
    async fn http(&self, requests: &[u8]) -> Result<()> {
        let mut stream = connect_from(self.from, self.server).await?;
        let (mut reader, mut writer) = stream.split();
        let writing = async { Ok(writer.write_all(requests).await?) };
        let reading = async {
            let (mut buffer, mut is_served) = (vec![0; READ_BYTES], false);
            while reader.read(&mut buffer).await? > 0 {
                if buffer.starts_with(b"HTTP/1.1 200") {
                    is_served = true;
                    self.served.fetch_add(1, Relaxed);
                }
            }
            is_served.then_some(()).context("refused")
        };
        tokio::try_join!(writing, reading).map(drop)
    }

    async fn socket(&self) -> Result<Line> {
        let stream = connect_from(self.from, self.server).await?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let url = format!("ws://{}/ws", self.server);
        let (socket, _) = client_async_with_config(url, stream, Some(config)).await?;
        Ok(Line { socket, served: self.served.clone() })
    }

    async fn create(&self, mut request: Value) -> Result<(Line, Value)> {
        request["type"] = json!("create");
        let mut line = self.socket().await?;
        let joined = line.enter(&request).await?;
        Ok((line, joined))
    }
}

struct Line {
    socket: WebSocketStream<TcpStream>,
    served: Arc<AtomicUsize>,
}

impl Line {
    /// Gives the reply, unless it is a refusal.
    async fn ask(&mut self, request: &Value) -> Result<Option<Message>> {
        self.socket.send(Message::text(request.to_string())).await?;
        loop {
            let frame = self.socket.next().await.context("the server hung up")??;
            let kind =
                frame.to_text()?.strip_prefix(r#"{"type":""#).and_then(|t| t.split('"').next());
            match kind {
                None | Some("state" | "chat" | "removed") => {}
                Some("error") => return Ok(None),
                Some(_) => {
                    self.served.fetch_add(1, Relaxed);
                    return Ok(Some(frame));
                }
            }
        }
    }

    /// Makes a request without which there is no going on.
    async fn enter(&mut self, request: &Value) -> Result<Value> {
        Ok(serde_json::from_str(self.ask(request).await?.context("refused")?.to_text()?)?)
    }

    async fn repeat(&mut self, request: &Value) -> Result<()> {
        loop {
            self.ask(request).await?;
        }
    }
}

fn run_only_when_idle() -> Result<()> {
    let thread = nix::unistd::gettid().to_string();
    let status = Command::new("chrt").args(["--idle", "--pid", "0", &thread]).status()?;
    ensure!(status.success(), "chrt cannot lower the intruder's priority");
    Ok(())
}

fn pipeline(path: impl Fn() -> String) -> Vec<u8> {
    let get = |close| format!("GET {} HTTP/1.1\r\nHost: bench\r\n{close}\r\n", path());
    (0..20).map(|_| "").chain(["Connection: close\r\n"]).map(get).collect::<String>().into()
}

pub fn post(path: &str, body: &[u8]) -> Vec<u8> {
    let head = format!("POST {path} HTTP/1.1\r\nHost: bench\r\nConnection: close\r\n");
    [format!("{head}Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat()
}
