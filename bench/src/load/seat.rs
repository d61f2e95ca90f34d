//! One player's WebSocket, in either dialect, and the newest state that it has received.

use anyhow::{Context, Result, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::code::Code;
use super::wire::{Frame, Kind, Request};
use super::{Dialect, Target, colyseus, connect, connect_from};
use crate::system::patiently;

/// tungstenite zeroes its read buffer before every read, so it holds a state and little more.
const READ_BUFFER: usize = 2048;
const MASK_BYTES: usize = 4;

pub struct Seat {
    socket: WebSocketStream<TcpStream>,
    target: Target,
    pub state: Frame,
    /// Bytes on the wire, with their framing.
    pub sent: usize,
    pub received: usize,
}

impl Seat {
    /// Connects as the player on `side`, 0 or 1, and enters a room. Returns the `joined` too.
    pub async fn enter(
        target: &Target,
        side: usize,
        request: Request<'_>,
    ) -> Result<(Self, Frame)> {
        let mut seat;
        if target.dialect == Dialect::Colyseus {
            let path = colyseus::reserve(target.addresses[side], request).await?;
            seat = Self::open(target, side, &path).await?;
            let greeting = seat.socket.next().await.context("the server hung up")??.into_data();
            ensure!(greeting.first() == Some(&colyseus::JOIN_ROOM), "refused: {greeting:?}");
            seat.socket.send(Message::binary(vec![colyseus::JOIN_ROOM])).await?;
        } else {
            seat = Self::open(target, side, "/ws").await?;
            seat.send(request).await?;
        }
        let joined = seat.reply().await?;
        Ok((seat, joined))
    }

    pub async fn open(target: &Target, side: usize, path: &str) -> Result<Self> {
        let address = target.addresses[side];
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
        let url = format!("ws://{address}{path}");
        let stream = match target.source {
            Some(source) => connect_from(source, address).await?,
            None => connect(address).await?,
        };
        let (socket, _) = client_async_with_config(url, stream, Some(config)).await?;
        Ok(Self { socket, target: target.clone(), state: Frame::default(), sent: 0, received: 0 })
    }

    pub async fn send(&mut self, request: Request<'_>) -> Result<()> {
        let message = match self.target.dialect {
            Dialect::Adivina => Message::text(request.to_json()?),
            Dialect::Colyseus => Message::binary(colyseus::encode(request)?),
        };
        self.sent += framed(message.len()) + MASK_BYTES;
        Ok(self.socket.send(message).await?)
    }

    pub async fn reply(&mut self) -> Result<Frame> {
        loop {
            if let Some(reply) = self.read().await? {
                return Ok(reply);
            }
        }
    }

    /// Makes a request, and waits for the state that shows its effect.
    pub async fn act(&mut self, request: Request<'_>) -> Result<()> {
        patiently(request.kind(), async {
            self.send(request).await?;
            let seq = self.reply().await?.seq;
            self.catch_up(seq).await
        })
        .await
    }

    pub async fn guess(&mut self, guess: Code) -> Result<()> {
        self.act(Request::Guess { guess, turn: self.state.turn }).await?;
        let answered = self.state.board.history.last().map(|answer| answer.guess);
        ensure!(answered == Some(guess), "{guess} is not on the board");
        Ok(())
    }

    /// Reads until the state is at least version `seq`. It may be cancelled at any point.
    pub async fn catch_up(&mut self, seq: u64) -> Result<()> {
        while self.state.seq < seq {
            if let Some(reply) = self.read().await? {
                bail!("a reply to no request: {reply:?}");
            }
        }
        Ok(())
    }

    /// Reads one message, and returns it if it is a reply. Reading is also what answers pings.
    async fn read(&mut self) -> Result<Option<Frame>> {
        let traffic = &self.target.traffic;
        let message = self.socket.next().await.context("the server hung up")??;
        let frame: Frame = match &message {
            Message::Text(text) => serde_json::from_str(text)?,
            Message::Binary(bytes) => colyseus::decode(bytes)?,
            Message::Ping(_) => {
                traffic.pings.update(|pings| pings + 1);
                return Ok(None);
            }
            other => bail!("the server sent {other:?}"),
        };
        self.received += framed(message.len());
        match frame.kind {
            Kind::Joined | Kind::Ok | Kind::History | Kind::Report => Ok(Some(frame)),
            Kind::State => {
                traffic.states.update(|states| states + 1);
                traffic.state_bytes.update(|bytes| bytes + message.len());
                self.state = frame;
                Ok(None)
            }
            Kind::Unexpected => bail!("the server sent {:?}", message.into_data()),
        }
    }
}

/// The size of an unmasked WebSocket frame with a payload under 64 KiB.
fn framed(payload: usize) -> usize {
    payload + if payload < 126 { 2 } else { 4 }
}
