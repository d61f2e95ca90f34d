//! A blocking client that speaks literal JSON and checks the order of what it is sent.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::{self, Error, HandshakeError, Message, WebSocket};

use super::PATIENCE;

/// The HTTP status that refused a handshake, or 0 if there was no answer.
#[derive(Debug, PartialEq)]
pub struct Refused(pub u16);

/// A read with a timeout fails when any signal comes, such as that of another test's child ending.
/// This one carries on.
pub struct Stream(TcpStream);

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                outcome => return outcome,
            }
        }
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub struct Client {
    pub socket: WebSocket<Stream>,
    /// The latest `joined`.
    pub joined: Value,
    /// The latest `state`.
    pub state: Value,
    /// Every frame so far.
    pub frames: Vec<Value>,
    pub close_code: Option<u16>,
}

impl Client {
    pub fn connect(address: SocketAddr) -> Self {
        Self::connect_with(address, &[], PATIENCE).unwrap()
    }

    pub fn connect_with(
        address: SocketAddr,
        headers: &[(&str, &str)],
        patience: Duration,
    ) -> Result<Self, Refused> {
        Self::connect_at(address, "/ws", headers, patience)
    }

    pub fn connect_at(
        address: SocketAddr,
        path: &str,
        headers: &[(&str, &str)],
        patience: Duration,
    ) -> Result<Self, Refused> {
        let stream = TcpStream::connect(address).map_err(|_| Refused(0))?;
        stream.set_read_timeout(Some(patience)).unwrap();
        stream.set_nodelay(true).unwrap();
        let request = ClientRequestBuilder::new(format!("ws://{address}{path}").parse().unwrap());
        let request = headers
            .iter()
            .fold(request, |request, &(name, value)| request.with_header(name, value));
        let config = tungstenite::protocol::WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) =
            tungstenite::client::client_with_config(request, Stream(stream), Some(config))
                .map_err(|error| match error {
                    HandshakeError::Failure(Error::Http(response)) => {
                        Refused(response.status().as_u16())
                    }
                    _ => Refused(0),
                })?;
        Ok(Self {
            socket,
            joined: Value::Null,
            state: Value::Null,
            frames: Vec::new(),
            close_code: None,
        })
    }

    pub fn send(&mut self, request: Value) {
        self.socket.send(Message::text(request.to_string())).unwrap();
    }

    /// The next frame, or `None` once the connection has ended or timed out.
    pub fn try_next(&mut self) -> Option<Value> {
        // Pings renew the socket's own timeout, and must not keep a hopeless wait going.
        let deadline = Instant::now() + PATIENCE;
        let frame: Value = loop {
            match self.socket.read().ok()? {
                Message::Text(text) => break serde_json::from_str(&text).unwrap(),
                Message::Close(frame) => self.close_code = frame.map(|frame| frame.code.into()),
                _ if Instant::now() > deadline => return None,
                _ => {}
            }
        };
        if frame["type"] == "joined" {
            (self.joined, self.state) = (frame.clone(), Value::Null);
        } else if frame["type"] == "state" {
            assert_eq!(frame["room"], self.joined["room"], "a state came before its `joined`");
            assert!(frame["seq"].as_u64() >= self.state["seq"].as_u64(), "`seq` went down");
            self.state = frame.clone();
        }
        self.frames.push(frame.clone());
        Some(frame)
    }

    #[track_caller]
    pub fn next(&mut self) -> Value {
        let frame = self.try_next();
        frame.unwrap_or_else(|| {
            panic!("nothing came; closed with {:?} at {}", self.close_code, self.state)
        })
    }

    /// The next frame of a type, passing over others.
    #[track_caller]
    pub fn next_of(&mut self, kind: &str) -> Value {
        loop {
            let frame = self.next();
            if frame["type"] == kind {
                return frame;
            }
        }
    }

    pub fn try_reply(&mut self) -> Option<Value> {
        let is_news =
            |frame: &Value| ["state", "chat", "removed"].iter().any(|news| frame["type"] == *news);
        std::iter::from_fn(|| self.try_next()).find(|frame| !is_news(frame))
    }

    pub fn try_ask(&mut self, request: Value) -> Option<Value> {
        self.socket.send(Message::text(request.to_string())).ok()?;
        self.try_reply()
    }

    #[track_caller]
    pub fn ask(&mut self, request: Value) -> Value {
        let reply = self.try_ask(request.clone());
        reply.unwrap_or_else(|| panic!("no reply to {request}; closed with {:?}", self.close_code))
    }

    /// Makes a request that must succeed, and returns the state that shows its effect.
    #[track_caller]
    pub fn act(&mut self, request: Value) -> Value {
        let reply = self.ask(request.clone());
        assert!(reply["type"] == "ok" || reply["type"] == "joined", "{request} got {reply}");
        self.until(|state| state["seq"].as_u64() >= reply["seq"].as_u64())
    }

    /// Makes a request that must be refused, and returns the error's code.
    #[track_caller]
    pub fn refusal(&mut self, request: Value) -> String {
        let reply = self.ask(request.clone());
        assert_eq!(reply["type"], "error", "{request} got {reply}");
        reply["code"].as_str().unwrap().to_owned()
    }

    /// The first state, from the one at hand on, of which something holds.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        while self.state.is_null() || !holds(&self.state) {
            self.next();
        }
        self.state.clone()
    }

    #[track_caller]
    pub fn until_phase(&mut self, phase: &str) -> Value {
        self.until(|state| state["phase"] == phase)
    }

    #[track_caller]
    pub fn set(&mut self, secret: &str) -> Value {
        self.act(json!({"type": "set_secret", "secret": secret}))
    }

    #[track_caller]
    pub fn guess(&mut self, guess: &str) -> Value {
        self.act(json!({"type": "guess", "guess": guess}))
    }

    /// Reads to the end of the connection, and returns its close code.
    pub fn closed(&mut self) -> Option<u16> {
        while self.try_next().is_some() {}
        self.close_code
    }

    pub fn room(&self) -> Value {
        self.joined["room"].clone()
    }

    /// The request that returns to this client's seat.
    pub fn resume(&self) -> Value {
        json!({"type": "resume", "room": self.room(), "token": self.joined["token"]})
    }
}
