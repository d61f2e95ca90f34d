//! The library's client, over a connection that breaks at the worst moments.

use std::net::SocketAddr;
use std::sync::Arc;

use adivina::protocol::request::{Guess, Leave, Rematch, SetSecret};
use adivina::protocol::{Board, ErrorCode, MatchReason, Message, Phase, State};
use adivina::remote::{Client, Error, Event};
use parking_lot::Mutex;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::common::Server;
use crate::peer::Peer;

/// What befalls the client's next request.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    /// It never arrives, and the connection closes.
    LostRequest,
    /// It takes effect, and the connection closes in place of the reply.
    LostReply,
    /// It never arrives, nor does anything after it, and nothing closes.
    Silence,
}

/// A relay between a client and the server.
struct Wire {
    address: SocketAddr,
    fault: Arc<Mutex<Option<Fault>>>,
}

impl Wire {
    async fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let wire = Self { address: listener.local_addr().unwrap(), fault: Arc::default() };
        let fault = wire.fault.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(client, server, fault.clone()));
            }
        });
        wire
    }

    fn next(&self, fault: Fault) {
        *self.fault.lock() = Some(fault);
    }
}

async fn relay(
    mut client: TcpStream,
    server: SocketAddr,
    fault: Arc<Mutex<Option<Fault>>>,
) -> std::io::Result<()> {
    const TEXT_FRAME: u8 = 0x81;
    let mut server = TcpStream::connect(server).await?;
    let (mut up, mut down, mut loses_reply) = ([0; 4096], [0; 4096], false);
    loop {
        tokio::select! {
            count = client.read(&mut up) => {
                let count @ 1.. = count? else { return Ok(()) };
                let fault = fault.lock().take_if(|_| up[0] == TEXT_FRAME);
                match fault {
                    Some(Fault::LostRequest) => return Ok(()),
                    Some(Fault::Silence) => std::future::pending().await,
                    Some(Fault::LostReply) => loses_reply = true,
                    None => {}
                }
                server.write_all(&up[..count]).await?;
            }
            count = server.read(&mut down) => {
                let count @ 1.. = count? else { return Ok(()) };
                if loses_reply && down[..count].windows(4).any(|bytes| bytes == br#""id""#) {
                    return Ok(());
                }
                client.write_all(&down[..count]).await?;
            }
        }
    }
}

fn guesses(state: &State) -> Vec<&str> {
    let Some(Board::TorosVacas(board)) = &state.board else { return Vec::new() };
    board.history.iter().map(|answer| answer.guess.as_str()).collect()
}

fn code(reply: Result<Message, Error>) -> ErrorCode {
    let Err(Error::Refused(refusal)) = reply else { panic!("not refused: {reply:?}") };
    refusal.code
}

#[tokio::test]
async fn a_join_whose_reply_is_lost_gets_the_same_seat() {
    let server = Server::start(&[]);
    let (ana, wire) =
        (Peer::setter(server.address, "hangman", "sol").await, Wire::to(server.address).await);
    wire.next(Fault::LostReply);
    let mut beto = Peer::join(wire.address, &ana.joined.room, "Beto").await;
    assert_eq!(beto.client.next().await, Some(Event::Offline));
    let state = beto.state(|_| true).await;
    assert_eq!((state.phase, state.players.len()), (Phase::Guessing, 2));
}

#[tokio::test]
async fn a_guess_with_its_turn_is_played_once_whatever_is_lost() {
    let server = Server::start(&[]);
    let ana = Peer::setter(server.address, "toros_vacas", "4341").await;
    let wire = Wire::to(server.address).await;
    let mut beto = Peer::join(wire.address, &ana.joined.room, "Beto").await;
    let turn = beto.state(|_| true).await.turn;
    let guess = |code: &str, turn: u64| json!({"type": "guess", "guess": code, "turn": turn});

    wire.next(Fault::LostRequest);
    beto.send(guess("1111", turn)).await;
    wire.next(Fault::LostReply);
    assert_eq!(code(beto.client.request(guess("2222", turn + 1)).await), ErrorCode::StaleTurn);
    wire.next(Fault::Silence);
    beto.send(guess("3333", turn + 2)).await;

    let state = beto.state(|state| state.turn == turn + 3).await;
    assert_eq!(guesses(&state), ["1111", "2222", "3333"]);
}

#[tokio::test]
async fn chat_is_neither_said_nor_heard_twice() {
    let server = Server::start(&[]);
    let wire = Wire::to(server.address).await;
    let mut ana = Peer::setter(wire.address, "hangman", "sol").await;
    let say = |text: &str| json!({"type": "chat", "text": text});
    ana.send(say("uno")).await;
    wire.next(Fault::LostReply);
    assert_eq!(ana.client.request(say("dos")).await, Err(Error::Unanswered));
    ana.send(say("tres")).await;
    assert_eq!([ana.chat().await, ana.chat().await, ana.chat().await], ["uno", "dos", "tres"]);
}

#[tokio::test]
async fn a_client_whose_seat_went_meanwhile_is_told_and_carries_on() {
    let server = Server::start(&[]);
    let ana = Peer::setter(server.address, "hangman", "sol").await;
    let wire = Wire::to(server.address).await;
    let mut beto = Peer::join(wire.address, &ana.joined.room, "Beto").await;
    wire.next(Fault::LostReply);
    assert_eq!(code(beto.client.request(json!({"type": "leave"})).await), ErrorCode::NotInRoom);
    let why = beto.event(|event| if let Event::ShutOut(why) = event { Some(why) } else { None });
    assert_eq!(why.await.code, ErrorCode::BadToken);
    beto.send(json!({"type": "watch", "room": ana.joined.room})).await;
}

#[tokio::test]
async fn what_cannot_be_sent_fails_at_once() {
    let server = Server::start(&[]);
    let address = server.address.to_string().parse().unwrap();
    let client = Client::connect(&address).await.unwrap();
    assert_eq!(code(client.request(json!("ping")).await), ErrorCode::BadRequest);
    let long = json!({"type": "chat", "text": "a".repeat(20_000)});
    assert_eq!(code(client.request(long).await), ErrorCode::BadRequest);

    let mut pings: Vec<_> = (0..33).map(|_| client.request(json!({"type": "ping"}))).collect();
    assert_eq!(pings.pop().unwrap().await, Err(Error::Busy));
    assert!(matches!(pings.pop().unwrap().await, Ok(Message::Pong { .. })));

    let elsewhere = format!("{}/no/such/path", server.address).parse().unwrap();
    let error = Client::connect(&elsewhere).await.unwrap_err();
    assert!(matches!(&error, Error::Unreachable(cause) if cause.contains("404")), "{error}");
}

#[tokio::test]
async fn a_stranger_who_wins_by_a_departure_is_carried_to_the_next_and_hides_a_secret_early() {
    let server = Server::start(&[]);
    let seek = json!({"type": "quick_match", "game": "hangman", "rounds": 2, "real_words": true});
    let seek = async || Peer::enter(server.address, seek.clone()).await;
    let (mut ana, beto) = (seek().await, seek().await);
    ana.client.send(SetSecret::new("luna")).await.unwrap();
    beto.client.send(Guess::new('a')).await.unwrap();
    beto.client.send(Leave::new()).await.unwrap();
    let ended = ana.state(|state| state.phase == Phase::Finished).await.progress.unwrap();
    assert_eq!((ended.winners, ended.reason), (vec![ana.joined.player], Some(MatchReason::Left)));

    let mut carla = seek().await;
    carla.client.send(SetSecret::new("sol")).await.unwrap();
    ana.client.send(Rematch::new()).await.unwrap();
    ana.state(|state| state.room == carla.joined.room).await;
    ana.client.send(Guess::new("sol")).await.unwrap();
    ana.client.send(Rematch::new().secret("mares").round(1)).await.unwrap();
    carla.client.send(Rematch::new().round(1)).await.unwrap();
    assert_eq!(carla.state(|state| state.round == 2).await.phase, Phase::Guessing);
}
