//! The task behind a client: it sends one request at a time, reconnects, and re-enters the room.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::socket::{Broken, Socket};
use super::{Address, Error, Event, inbox};
use crate::protocol::{ErrorCode, Frame, Joined, Message};

const REPLY_TIME: Duration = Duration::from_secs(30);
const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);
/// The default limit of a server, which closes the connection over anything longer.
const MAX_REQUEST_BYTES: usize = 16 << 10;

type Reply = Result<Message, Error>;

/// A request, and who waits for its reply.
pub struct Call {
    request: Value,
    reply: oneshot::Sender<Reply>,
    pub deadline: Instant,
}

impl Call {
    pub fn new(mut request: Value) -> Result<(Self, oneshot::Receiver<Reply>), Error> {
        ErrorCode::BadRequest.unless(request.is_object(), "a request must be a JSON object")?;
        // One request is out at a time, so the id need only tell a reply from news.
        request["id"] = 0.into();
        if matches!(kind(&request), "join" | "quick_match") && request["token"].is_null() {
            request["token"] = hex::encode(rand::random::<[u8; 24]>()).into();
        }
        let fits = request.to_string().len() <= MAX_REQUEST_BYTES;
        ErrorCode::BadRequest.unless(fits, "a request must fit in 16 KiB")?;
        let (reply, receiver) = oneshot::channel();
        Ok((Self { request, reply, deadline: Instant::now() + REPLY_TIME }, receiver))
    }

    fn is_wanted(&self) -> bool {
        !self.reply.is_closed() && Instant::now() < self.deadline
    }

    /// `claim` is not, even with its round: a second one would free the opponent's seat.
    fn is_safe_to_repeat(&self) -> bool {
        match kind(&self.request) {
            "join" | "quick_match" | "watch" | "resume" | "leave" => true,
            "list_rooms" | "history" | "replay" | "random_word" | "ping" => true,
            "guess" => !self.request["turn"].is_null(),
            "set_secret" | "resign" | "rematch" | "start" | "end" => {
                !self.request["round"].is_null()
            }
            _ => false,
        }
    }
}

fn kind(request: &Value) -> &str {
    request["type"].as_str().unwrap_or_default()
}

pub struct Link {
    address: Address,
    calls: mpsc::Receiver<Call>,
    events: inbox::Sender,
    /// The request that is out.
    pending: Option<Call>,
    /// The request that returns to the room, while there is one.
    way_back: Option<Value>,
    /// The `seq` of the newest line of chat, since the recent ones come again on each return.
    chat_seen: u64,
}

impl Link {
    pub fn new(address: Address, calls: mpsc::Receiver<Call>, events: inbox::Sender) -> Self {
        Self { address, calls, events, pending: None, way_back: None, chat_seen: 0 }
    }

    /// Runs until the client is dropped.
    pub async fn run(mut self, mut socket: Socket) {
        let mut pause = SHORTEST_PAUSE;
        loop {
            let opened = Instant::now();
            let Err(Broken) = self.converse(socket).await else { return };
            self.pending.take_if(|call| !call.is_safe_to_repeat());
            self.events.send(Event::Offline);
            // A server that accepts only to hang up is backed away from, too.
            if opened.elapsed() > LONGEST_PAUSE {
                pause = SHORTEST_PAUSE;
            }
            socket = loop {
                sleep(pause.mul_f64(rand::random_range(0.5..1.0))).await;
                pause = LONGEST_PAUSE.min(pause * 2);
                if let Ok(Ok(socket)) = timeout(REPLY_TIME, self.reconnect()).await {
                    break socket;
                }
            };
            self.events.send(Event::Online);
        }
    }

    async fn reconnect(&mut self) -> Result<Socket, Broken> {
        let mut socket = Socket::open(&self.address).await.map_err(|_| Broken)?;
        let Some(way_back) = &self.way_back else { return Ok(socket) };
        socket.send(way_back).await?;
        loop {
            match socket.receive().await?.body {
                Message::Joined(_) => return Ok(socket),
                Message::Error(refusal) => {
                    if matches!(refusal.code, ErrorCode::RateLimited | ErrorCode::Unavailable) {
                        return Err(Broken);
                    }
                    self.way_back = None;
                    self.events.send(Event::ShutOut(refusal));
                    return Ok(socket);
                }
                _ => {}
            }
        }
    }

    async fn converse(&mut self, mut socket: Socket) -> Result<(), Broken> {
        if let Some(unanswered) = self.pending.take() {
            self.ask(&mut socket, unanswered).await?;
        }
        loop {
            let deadline = self.pending.as_ref().map(|call| call.deadline);
            tokio::select! {
                frame = socket.receive() => self.hear(frame?),
                call = self.calls.recv(), if deadline.is_none() => match call {
                    Some(call) => self.ask(&mut socket, call).await?,
                    None => return Ok(()),
                },
                // A late reply would be taken for the next request's.
                () = sleep_until(deadline.unwrap_or_else(Instant::now)), if deadline.is_some() => {
                    return Err(Broken);
                }
            }
        }
    }

    async fn ask(&mut self, socket: &mut Socket, call: Call) -> Result<(), Broken> {
        if !call.is_wanted() {
            return Ok(());
        }
        socket.send(&self.pending.insert(call).request).await
    }

    fn hear(&mut self, frame: Frame<Message>) {
        match frame.body {
            reply if frame.id.is_some() => self.settle(reply),
            Message::State(state) => self.events.send(Event::State(state)),
            Message::Chat(line) if line.seq > self.chat_seen => {
                self.chat_seen = line.seq;
                self.events.send(Event::Chat(line));
            }
            Message::Removed { reason } => {
                self.way_back = None;
                self.events.send(Event::Removed(reason));
            }
            _ => {}
        }
    }

    fn settle(&mut self, reply: Message) {
        let Some(call) = self.pending.take() else { return };
        match &reply {
            Message::Joined(Joined { room, token, .. }) => {
                self.chat_seen = 0;
                self.way_back = Some(match token {
                    Some(token) => json!({"type": "resume", "room": room, "token": token}),
                    None => call.request,
                });
            }
            Message::Ok { .. } if kind(&call.request) == "leave" => self.way_back = None,
            _ => {}
        }
        let _ = call.reply.send(match reply {
            Message::Error(refusal) => Err(refusal.into()),
            reply => Ok(reply),
        });
    }
}
