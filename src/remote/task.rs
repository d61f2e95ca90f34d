//! The task behind a client: it sends one request at a time, reconnects, and re-enters the room.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::call::{PendingRequest, REPLY_TIME, kind};
use super::socket::{Broken, Heard, Socket};
use super::{Address, Error, Event, inbox};
use crate::protocol::{ErrorCode, Joined, Message};

const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);
/// A server's limits are by the minute, so it never needs to ask for a longer wait.
const LONGEST_ASKED_PAUSE: Duration = Duration::from_secs(60);

pub struct ClientTask {
    address: Address,
    calls: mpsc::Receiver<PendingRequest>,
    events: inbox::Sender,
    /// The request that is out.
    pending: Option<PendingRequest>,
    place: Option<Place>,
    /// What the server asked us to wait before trying to return again.
    asked_pause: Duration,
}

/// The client's place in a room.
struct Place {
    joined: Joined,
    /// The request that first got it.
    entry: Value,
    /// The `seq` of the newest line of chat, since the recent ones come again on each return.
    chat_seen: u64,
}

impl Place {
    fn way_back(&self) -> Value {
        let Joined { room, token, pass, .. } = &self.joined;
        if token.is_some() {
            return json!({"type": "resume", "id": 0, "room": room, "token": token});
        }
        let mut watch = self.entry.clone();
        watch["pass"] = json!(pass);
        watch
    }

    /// Later releases give everyone a pass.
    fn is_on_release_1(&self) -> bool {
        self.joined.pass.is_none()
    }
}

impl ClientTask {
    pub fn new(
        address: Address,
        calls: mpsc::Receiver<PendingRequest>,
        events: inbox::Sender,
    ) -> Self {
        Self { address, calls, events, pending: None, place: None, asked_pause: Duration::ZERO }
    }

    /// Runs until the client is dropped.
    pub async fn run(mut self, mut socket: Socket) {
        let mut pause = SHORTEST_PAUSE;
        loop {
            let opened = Instant::now();
            let Err(Broken) = self.converse(socket).await else { return };
            let is_release_1 = self.place.as_ref().is_some_and(Place::is_on_release_1);
            self.pending.take_if(|call| !call.is_safe_to_repeat(is_release_1));
            self.events.send(Event::Offline);
            // A server that accepts only to hang up is backed away from, too.
            if opened.elapsed() > LONGEST_PAUSE {
                pause = SHORTEST_PAUSE;
            }
            let mut names_room = true;
            socket = loop {
                let asked = std::mem::take(&mut self.asked_pause).min(LONGEST_ASKED_PAUSE);
                sleep(asked + pause.mul_f64(rand::random_range(0.5..1.0))).await;
                pause = LONGEST_PAUSE.min(pause * 2);
                match timeout(REPLY_TIME, self.reconnect(names_room)).await {
                    Ok(Ok(socket)) => break socket,
                    Ok(Err(Broken)) => {}
                    // A balancer may be keeping the room on a node that has frozen.
                    Err(_) => names_room = !names_room,
                }
            };
            self.events.send(Event::Online);
        }
    }

    async fn reconnect(&mut self, names_room: bool) -> Result<Socket, Broken> {
        let room = self.place.as_ref().map(|place| place.joined.room.as_str());
        let address = self.address.with_room(room.or(self.address.room()).filter(|_| names_room));
        let mut socket = Socket::open(&address).await.map_err(|_| Broken)?;
        let Some(place) = &mut self.place else { return Ok(socket) };
        socket.send(&place.way_back()).await?;
        loop {
            match socket.receive().await?.message {
                Ok(Message::Joined(joined)) => {
                    if joined.room != place.joined.room {
                        place.chat_seen = 0;
                        self.events.send(Event::Moved(joined.clone()));
                    }
                    place.joined = joined;
                    return Ok(socket);
                }
                Ok(Message::Error(refusal)) => {
                    if matches!(refusal.code, ErrorCode::RateLimited | ErrorCode::Unavailable) {
                        self.asked_pause = Duration::from_millis(refusal.retry_in_ms.unwrap_or(0));
                        return Err(Broken);
                    }
                    self.place = None;
                    self.events.send(Event::ShutOut(refusal));
                    return Ok(socket);
                }
                Ok(_) => {}
                Err(cause) => self.events.send(Event::Unreadable(cause)),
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
                heard = socket.receive() => self.hear(heard?),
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

    async fn ask(&mut self, socket: &mut Socket, call: PendingRequest) -> Result<(), Broken> {
        if !call.is_wanted() {
            return Ok(());
        }
        socket.send(&self.pending.insert(call).request).await
    }

    fn hear(&mut self, Heard { is_reply, message }: Heard) {
        match (message, &mut self.place) {
            (reply, _) if is_reply => self.settle(reply.map_err(Error::Unreadable)),
            (Err(cause), _) => self.events.send(Event::Unreadable(cause)),
            (Ok(Message::State(state)), _) => self.events.send(Event::State(state)),
            (Ok(Message::Chat(line)), Some(place)) if line.seq > place.chat_seen => {
                place.chat_seen = line.seq;
                self.events.send(Event::Chat(line));
            }
            (Ok(Message::Removed { reason }), place) => {
                *place = None;
                self.events.send(Event::Removed(reason));
            }
            _ => {}
        }
    }

    fn settle(&mut self, reply: Result<Message, Error>) {
        let Some(call) = self.pending.take() else { return };
        match &reply {
            Ok(Message::Joined(joined)) => {
                self.place =
                    Some(Place { joined: joined.clone(), entry: call.request, chat_seen: 0 });
            }
            Ok(Message::Ok { .. }) if kind(&call.request) == "leave" => self.place = None,
            _ => {}
        }
        let _ = call.reply.send(match reply {
            Ok(Message::Error(refusal)) => Err(refusal.into()),
            reply => reply,
        });
    }
}
