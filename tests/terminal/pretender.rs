//! A stand-in for a server, which says whatever a test tells it to.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::handshake::server::Request;

/// In an answer, closes the connection.
pub const HANG_UP: Value = Value::Null;

pub struct Pretender {
    /// An invite to the room `AAAAAA`.
    pub link: String,
    pub asked: UnboundedReceiver<Asked>,
}

pub struct Asked {
    pub path: String,
    pub request: Value,
    pub at: Instant,
}

impl Pretender {
    /// Answers each request, on whichever connection, with the next list of frames.
    pub async fn answering(answers: Vec<Vec<Value>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let link = format!("{}/?room=AAAAAA", listener.local_addr().unwrap());
        let (log, asked) = unbounded_channel();
        tokio::spawn(async move {
            let mut answers = answers.into_iter();
            'connections: while let Ok((stream, _)) = listener.accept().await {
                let mut path = String::new();
                #[allow(clippy::result_large_err, reason = "the library sets the type")]
                let note_path = |request: &Request, response| {
                    path = request.uri().to_string();
                    Ok(response)
                };
                let mut socket =
                    tokio_tungstenite::accept_hdr_async(stream, note_path).await.unwrap();
                while let Some(Ok(packet)) = socket.next().await {
                    let Ok(request) = serde_json::from_slice(&packet.into_data()) else { continue };
                    let _ = log.send(Asked { path: path.clone(), request, at: Instant::now() });
                    for frame in answers.next().unwrap_or_default() {
                        if frame == HANG_UP {
                            continue 'connections;
                        }
                        socket.send(frame.to_string().into()).await.unwrap();
                    }
                }
            }
        });
        Self { link, asked }
    }
}

/// A `joined` as release 1 sends it.
pub fn joined(room: &str) -> Value {
    let me = uuid::Uuid::nil();
    json!({"type": "joined", "id": 0, "room": room, "player": me, "token": "t", "seq": 1})
}

pub fn state_of(game: &str) -> Value {
    json!({
        "type": "state", "room": "AAAAAA", "seq": 1, "game": game, "round": 1, "turn": 0,
        "phase": "waiting", "rules": {}, "players": [],
        "you": {"player": uuid::Uuid::nil(), "role": "setter"},
    })
}
