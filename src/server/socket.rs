//! One WebSocket: frames in, replies and news out, heartbeats, and the close.

use std::io::{Cursor, IoSlice};
use std::pin::pin;
use std::time::Duration;

use bytes::{Buf, Bytes};
use futures_util::{SinkExt, StreamExt};
use socket2::SockRef;
use tokio::io::{AsyncReadExt, AsyncWriteExt, Interest};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use super::App;
use super::close::Close;
use super::limits::timed;
use super::metrics::Counted;
use super::session::Session;

/// tungstenite allocates this at once and zeroes it before each read. Most requests fit.
const READ_BUFFER: usize = 512;
/// tungstenite writes only pings, their answers and the close, and each is flushed at once.
const MAX_WRITE_BUFFER: usize = 1024;
/// Of a frame with no mask.
const MAX_HEADER_BYTES: usize = 10;
/// Each frame over the rate costs its sender this long, so that a flood costs the server little.
const FLOOD_PAUSE: Duration = Duration::from_millis(2);
/// How long a client gets to take the close frame.
const CLOSE_TIME: Duration = Duration::from_secs(1);
const MAX_DRAIN_BYTES: u64 = 16 * 1024 * 1024;

pub type Socket = WebSocketStream<TcpStream>;

pub async fn open(app: &App, stream: TcpStream, already_read: Vec<u8>) -> Socket {
    let max_bytes = Some(app.config.limits.max_message_bytes.get() as usize);
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_write_buffer_size(MAX_WRITE_BUFFER)
        .max_message_size(max_bytes)
        .max_frame_size(max_bytes);
    WebSocketStream::from_partially_read(stream, already_read, Role::Server, Some(config)).await
}

pub async fn serve(mut socket: Box<Socket>, mut session: Session) {
    let _counted = Counted::new(&session.app.metrics.connections);
    tracing::debug!("opened");
    let account = session.account.clone();
    let Err(close) = {
        let exchanging = pin!(exchange(&mut socket, &mut session));
        timed(exchanging, |time| account.charge_cpu(time)).await
    };
    tracing::debug!(?close, "closed");
    // The room hears at once, however long the goodbye takes.
    drop(session);
    let _ = Box::pin(timeout(CLOSE_TIME, say_goodbye(&mut socket, close))).await;
}

async fn exchange(
    socket: &mut Socket,
    session: &mut Session,
) -> Result<std::convert::Infallible, Close> {
    let stopping = session.app.stopping.clone();
    let mut stopping = pin!(stopping.cancelled());
    let mut heartbeat = pin!(sleep_until(next_heartbeat(&session.app)));
    let mut awaits_answer = false;
    loop {
        let frame = tokio::select! {
            biased;
            () = &mut stopping => return Err(Close::Stopping),
            frame = socket.next() => Some(frame.ok_or(Close::Gone)??),
            () = session.news() => None,
            () = &mut heartbeat => {
                if std::mem::replace(&mut awaits_answer, true) {
                    return Err(Close::Silent);
                }
                heartbeat.as_mut().reset(next_heartbeat(&session.app));
                Box::pin(patiently(&session.app, socket.send(Message::Ping(Bytes::new())))).await?;
                continue;
            }
        };
        let reply = match frame {
            Some(Message::Close(_)) => return Err(Close::Gone),
            Some(frame) => {
                awaits_answer = false;
                let admitted = session.admit_frame().await;
                if admitted.is_err() {
                    Box::pin(sleep(FLOOD_PAUSE)).await;
                }
                match frame {
                    Message::Text(text) => Some(session.answer(&text, admitted).await?),
                    Message::Binary(_) => Some(session.answer_binary()),
                    // The answer to a ping must be out before any frame that goes past tungstenite.
                    _ => Box::pin(patiently(&session.app, socket.flush())).await.map(|()| None)?,
                }
            }
            None => {
                // States are gathered meanwhile.
                session.account.pace().await;
                None
            }
        };
        send(socket.get_mut(), session, reply).await?;
    }
}

/// Writes a reply and all the room's news, two frames at a time, so that a reply and its state take
/// one system call. They go past tungstenite, whose buffer would stay as large as its largest frame.
async fn send(
    stream: &mut TcpStream,
    session: &mut Session,
    mut reply: Option<Utf8Bytes>,
) -> Result<(), Close> {
    while let Some(first) =
        reply.take().map_or_else(|| session.take_news(), |reply| Ok(Some(reply)))?
    {
        // What was to be sent before the room closed the connection still is.
        let second = session.take_news();
        let mut frames = framed(Some(first)).chain(framed(second.clone().ok().flatten()));
        session.account.traffic.charge(frames.remaining() as u64);
        let mut slices = [IoSlice::new(&[]); 4];
        let count = frames.chunks_vectored(&mut slices);
        // As a socket and not as a file, which spares the kernel its checks on files.
        let send = || SockRef::from(&*stream).send_vectored(&slices[..count]);
        let written = stream.try_io(Interest::WRITABLE, send).unwrap_or(0);
        frames.advance(written);
        if frames.has_remaining() {
            Box::pin(patiently(&session.app, stream.write_all_buf(&mut frames))).await?;
        }
        if second?.is_none() {
            break;
        }
    }
    Ok(())
}

/// The bytes of a text frame, or none.
fn framed(text: Option<Utf8Bytes>) -> impl Buf {
    let mut header = Cursor::new([0; MAX_HEADER_BYTES]);
    if let Some(text) = &text {
        let kind = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        // There is room for it.
        let _ = kind.format(text.len() as u64, &mut header);
    }
    let length = header.position() as usize;
    Buf::take(Cursor::new(header.into_inner()), length)
        .chain(text.map(Bytes::from).unwrap_or_default())
}

/// Waits for a write, for as long as a silent client would be waited for.
async fn patiently<E>(app: &App, write: impl Future<Output = Result<(), E>>) -> Result<(), Close> {
    match timeout(2 * app.config.times.heartbeat, write).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(Close::Gone),
    }
}

/// Heartbeats fall on a coarse grid, so that thousands of idle connections share few wake-ups.
fn next_heartbeat(app: &App) -> Instant {
    let period = app.config.times.heartbeat;
    let step = period / 20;
    let past_grid = app.started.elapsed().as_nanos() % step.as_nanos();
    Instant::now() + period - Duration::from_nanos_u128(past_grid)
}

async fn say_goodbye(socket: &mut Socket, close: Close) -> Result<(), Error> {
    match close.frame() {
        Some(frame) => socket.close(Some(frame)).await?,
        // This sends the answer to the client's own close frame.
        None => return socket.flush().await,
    }
    // Closing with input unread would reset the connection, and the frame could be lost.
    let stream = socket.get_mut();
    stream.shutdown().await?;
    tokio::io::copy(&mut stream.take(MAX_DRAIN_BYTES), &mut tokio::io::sink()).await?;
    Ok(())
}
