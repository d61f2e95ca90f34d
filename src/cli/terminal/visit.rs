//! One stay in a room, from connecting to leaving: the loop between keys, server and screen.

use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};

use super::room::{Exit, MAX_CHAT_LINES, RoomScreen};
use super::screen::{Screen, Stop};
use super::seats::{SavedSeat, Ticket};
use super::{Profile, draw, wording};
use crate::protocol::request::{Leave, Peek, Request, Resume};
use crate::protocol::{ErrorCode, Joined, Language, Message, State};
use crate::remote::{Address, Client, Error, Event};

const LOST_MATCH: &str = "lost_match";

/// A way into a room: a saved seat, or failing that a request.
pub struct WayIn {
    pub server: Address,
    pub seat: Option<SavedSeat>,
    pub request: Option<Request>,
}

/// How a visit ended, with what to tell the player.
pub enum Parting {
    NeverEntered(String),
    Out(String),
}

pub async fn run(
    screen: &mut Screen,
    profile: &mut Profile,
    mut way_in: WayIn,
) -> Result<Parting, Stop> {
    let language = profile.language;
    let connecting = tr!(language, "Conectando… (Esc cancela)", "Connecting… (Esc cancels)");
    let (mut client, joined, state, early) = match screen.wait(&connecting, way_in.enter()).await? {
        Some(Ok(entered)) => entered,
        Some(Err(error)) => return Ok(Parting::NeverEntered(explain(language, &error))),
        None => return Ok(Parting::Out(String::new())),
    };
    if state.can.is_empty() {
        // Release 1 does not say what a player can do. A seat that was just taken is given back.
        let notice = tr!(
            language,
            "Ese servidor es de una versión anterior. Abre el enlace en un navegador.",
            "That server runs an earlier version. Open the link in a browser."
        );
        if way_in.seat.is_none() {
            screen.wait(&connecting, client.send(Leave::new())).await?;
        }
        return Ok(Parting::NeverEntered(notice));
    }
    let server = way_in.server.with_room(None);
    profile.seat = way_in.seat;
    let invite = profile.remember(&server, joined);
    let mut room = RoomScreen::new(state, invite, language, profile.figure);
    early.into_iter().for_each(|event| room.hear(event));

    let moved = |joined| profile.remember(&server, joined);
    let exit = stay(screen, &mut client, &mut room, moved).await;
    (profile.language, profile.figure) = (room.language, room.chosen_figure);
    // Nobody waits in a room of one, so it is worth coming back to only for an open board.
    if room.is_solo() && room.state.result.is_some() {
        profile.seat.take().into_iter().for_each(SavedSeat::forget);
    }
    let (notice, is_seat_gone) = match exit? {
        Exit::Quit => return Err(Stop::Quit),
        Exit::Unseated(notice) => (notice, true),
        Exit::Displaced(notice) => (notice, false),
    };
    if let Some(seat) = profile.seat.take()
        && is_seat_gone
    {
        seat.forget();
    }
    Ok(Parting::Out(notice))
}

impl Profile {
    /// Saves the way back to a seat, unless it is saved already, and gives the link to share.
    fn remember(&mut self, server: &Address, joined: Joined) -> Option<String> {
        if self.is_offline && *server == self.server {
            return None;
        }
        if let Some(outdated) = self.seat.take_if(|seat| seat.ticket.room != joined.room) {
            outdated.forget();
        }
        self.seat =
            self.seat.take().inspect(SavedSeat::renew).or_else(|| SavedSeat::save(server, &joined));
        Some(joined.invite.unwrap_or_else(|| format!("{server}?room={}", joined.room)))
    }
}

/// `moved` is told of a seat in another room, and gives that room's invite.
async fn stay(
    screen: &mut Screen,
    client: &mut Client,
    room: &mut RoomScreen,
    mut moved: impl FnMut(Joined) -> Option<String>,
) -> Result<Exit, Stop> {
    let mut replies = FuturesUnordered::new();
    loop {
        for request in room.outbox.drain(..) {
            replies.push(client.send(request.clone()).map(|reply| (request, reply)));
        }
        if let Some(exit) = room.exit.take() {
            return Ok(exit);
        }
        screen.draw(|frame| draw::room(frame, room))?;
        tokio::select! {
            input = screen.input() => room.press(&input?),
            Some(event) = client.next() => {
                if let Event::Moved(joined) = &event {
                    room.invite = moved(joined.clone());
                }
                room.hear(event);
            }
            Some((request, reply)) = replies.next() => room.settle(&request, reply),
        }
    }
}

impl WayIn {
    /// Also gives the chat that came before the first state.
    async fn enter(&mut self) -> Result<(Client, Joined, Box<State>, Vec<Event>), Error> {
        let mut client = Client::connect(&self.server).await?;
        let Message::Joined(mut joined) = self.ask_for_seat(&client).await? else {
            return Err(Error::Unanswered);
        };
        let mut early = Vec::new();
        loop {
            match client.next().await {
                Some(Event::State(state)) => return Ok((client, joined, state, early)),
                Some(line @ Event::Chat(_)) if early.len() < MAX_CHAT_LINES => early.push(line),
                Some(Event::Moved(to)) => joined = to,
                Some(Event::Unreadable(cause)) => return Err(Error::Unreadable(cause)),
                Some(Event::Removed(_) | Event::ShutOut(_)) | None => {
                    return Err(Error::Unanswered);
                }
                Some(_) => {}
            }
        }
    }

    async fn ask_for_seat(&mut self, client: &Client) -> Result<Message, Error> {
        let mut former = None;
        if let Some(SavedSeat { ticket: Ticket { room, token, .. }, .. }) = &self.seat {
            match client.send(Resume::new(room, token)).await {
                Err(Error::Refused(refusal))
                    if matches!(refusal.code, ErrorCode::BadToken | ErrorCode::RoomNotFound) =>
                {
                    if let Ok(Message::Preview(preview)) =
                        client.send(Peek::new(room).token(token)).await
                    {
                        former = preview.former_seat;
                    }
                    self.seat.take().into_iter().for_each(SavedSeat::forget);
                }
                reply => return reply,
            }
        }
        let gone = ErrorCode::BadToken.because("the saved seat is gone");
        // Someone who has lost a match must hear of it, and not be seated afresh in silence.
        if former.is_some_and(|seat| seat.lost_match) {
            return Err(gone.caused_by(LOST_MATCH).into());
        }
        client.send(self.request.take().ok_or(gone)?).await
    }
}

fn explain(language: Language, error: &Error) -> String {
    let cause = wording::error(language, error);
    match error {
        Error::Refused(refusal) if refusal.code == ErrorCode::RoomFull => {
            tr!(language, "{cause} Prueba a mirar (--watch).", "{cause} Try watching (--watch).")
        }
        Error::Refused(refusal) if refusal.cause.as_deref() == Some(LOST_MATCH) => tr!(
            language,
            "{cause} Perdiste la partida mientras no estabas. Entra otra vez para jugar otra.",
            "{cause} You lost the match while you were away. Join again to play another."
        ),
        _ => cause,
    }
}
