//! The floor: a server of bare sockets, and rooms that replay Adivina's traffic on it.
//!
//! A request opens with two lengths. The server writes that many bytes to the sender and to the
//! other player, in one write each, which is the least that any server could do.

use std::net::SocketAddr;
use std::rc::Rc;

use anyhow::{Context, Result};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use super::crowd::{Crowd, Match};
use super::room::Room;
use super::{Target, connect};
use crate::system::patiently;

const TAPE_MOVES: usize = 500;
const MAX_BYTES: usize = 2048;
static FILLER: [u8; MAX_BYTES] = [b'x'; MAX_BYTES];

/// The sizes of one request and of what it brought each player.
pub struct Exchange {
    is_guess: bool,
    side: usize,
    request: Vec<u8>,
    received: [usize; 2],
}

/// Plays against a real server, and notes the size of everything. The tape opens with a guess.
pub async fn record(target: &Target) -> Result<Rc<[Exchange]>> {
    let mut room = Room::open(target).await?;
    room.prepare().await?;
    let mut tape = Vec::new();
    let mut moves = 0;
    while moves < TAPE_MOVES || !room.guess_is_next() {
        let is_guess = room.guess_is_next();
        moves += usize::from(is_guess);
        for seat in &mut room.seats {
            (seat.sent, seat.received) = (0, 0);
        }
        room.step().await?;
        let side = usize::from(room.seats[1].sent > 0);
        let received = room.seats.each_ref().map(|seat| seat.received);
        let lengths = [received[side], received[1 - side]];
        let mut request = lengths.map(|length| (length as u16).to_le_bytes()).concat();
        request.resize(room.seats[side].sent, b'x');
        tape.push(Exchange { is_guess, side, request, received });
    }
    Ok(tape.into())
}

/// Opens rooms one at a time, because the server pairs connections as they come.
pub async fn gather(address: SocketAddr, tape: &Rc<[Exchange]>, rooms: usize) -> Result<Crowd> {
    let mut crowd = Crowd::new();
    for _ in 0..rooms {
        let sockets = [connect(address).await?, connect(address).await?];
        let position = fastrand::usize(..tape.len());
        let mut room = Replay { sockets, tape: tape.clone(), position, buffer: [0; MAX_BYTES] };
        room.prepare().await?;
        crowd.add(room);
    }
    Ok(crowd)
}

struct Replay {
    sockets: [TcpStream; 2],
    tape: Rc<[Exchange]>,
    position: usize,
    buffer: [u8; MAX_BYTES],
}

impl Match for Replay {
    fn guess_is_next(&self) -> bool {
        self.tape[self.position].is_guess
    }

    async fn step(&mut self) -> Result<()> {
        let exchange = &self.tape[self.position];
        self.position = (self.position + 1) % self.tape.len();
        patiently("the floor", async {
            self.sockets[exchange.side].write_all(&exchange.request).await?;
            for (socket, mut left) in self.sockets.iter_mut().zip(exchange.received) {
                while left > 0 {
                    let read = socket.read(&mut self.buffer).await?;
                    left = left.checked_sub(read).filter(|_| read > 0).context("wrong length")?;
                }
            }
            Ok(())
        })
        .await
    }

    async fn idle(&mut self) -> Result<()> {
        std::future::pending().await
    }
}

pub async fn serve() -> Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}/", listener.local_addr()?);
    loop {
        let sockets = [listener.accept().await?.0, listener.accept().await?.0];
        tokio::spawn(serve_room(sockets));
    }
}

/// A room has one small request in flight, so on loopback a read is a whole request.
async fn serve_room([mut first, mut second]: [TcpStream; 2]) -> Result<()> {
    first.set_nodelay(true)?;
    second.set_nodelay(true)?;
    let (mut first_buffer, mut second_buffer) = ([0; 128], [0; 128]);
    loop {
        let (request, sockets) = tokio::select! {
            read = first.read(&mut first_buffer) => (&first_buffer[..read?], [&mut first, &mut second]),
            read = second.read(&mut second_buffer) => (&second_buffer[..read?], [&mut second, &mut first]),
        };
        let &[a, b, c, d, ..] = request else { return Ok(()) };
        for (socket, length) in sockets.into_iter().zip([[a, b], [c, d]]) {
            let bytes = FILLER.get(..usize::from(u16::from_le_bytes(length)));
            socket.write_all(bytes.context("too long")?).await?;
        }
    }
}
