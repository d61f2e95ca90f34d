//! One WebSocket: frames in, replies and news out, heartbeats, and the close.

use std::convert::Infallible;
use std::pin::pin;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message, Utf8Bytes};

use super::App;
use super::close::Close;
use super::limits::timed;
use super::metrics::Counted;
use super::session::Session;

/// tungstenite allocates this at once and zeroes it before each read. Most requests fit.
const READ_BUFFER: usize = 512;
/// tungstenite writes only pings, their answers and the close, and each is flushed at once.
const MAX_WRITE_BUFFER: usize = 1024;
/// Frames are copied together up to this size. A larger one is not kept twice for a slow reader.
const MAX_GATHERED: usize = 16 * 1024;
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

pub async fn serve(socket: &mut Socket, mut session: Session) {
    let _counted = Counted::new(&session.app.metrics.connections);
    tracing::debug!("opened");
    let account = session.account.clone();
    let Err(close) = timed(pin!(exchange(socket, &mut session)), &account).await;
    tracing::debug!(?close, "closed");
    // The room hears at once, however long the goodbye takes.
    drop(session);
    let _ = timeout(CLOSE_TIME, say_goodbye(socket, close)).await;
}

async fn exchange(socket: &mut Socket, session: &mut Session) -> Result<Infallible, Close> {
    let stopping = session.app.stopping.clone();
    let mut stopping = pin!(stopping.cancelled());
    let period = session.app.config.times.heartbeat;
    let mut heartbeat = pin!(sleep(period));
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
                heartbeat.set(sleep(period));
                patiently(&session.app, socket.send(Message::Ping(Bytes::new()))).await?;
                continue;
            }
        };
        awaits_answer &= frame.is_none();
        // Boxed, so that a connection at rest does not carry the largest request's state.
        Box::pin(respond(socket, session, frame)).await?;
    }
}

/// Sends the reply to a frame, if one has come, and the room's news.
async fn respond(
    socket: &mut Socket,
    session: &mut Session,
    frame: Option<Message>,
) -> Result<(), Close> {
    let reply = match frame {
        Some(Message::Close(_)) => return Err(Close::Gone),
        Some(frame) => {
            let admitted = session.admit_frame().await;
            if admitted.is_err() {
                sleep(FLOOD_PAUSE).await;
            }
            match frame {
                Message::Text(text) => Some(session.answer(&text, admitted).await?),
                Message::Binary(_) => Some(session.answer_binary()),
                // The answer to a ping must be out before any frame that goes past tungstenite.
                _ => patiently(&session.app, socket.flush()).await.map(|()| None)?,
            }
        }
        None => {
            // States are gathered meanwhile.
            session.account.pace().await;
            None
        }
    };
    send(socket.get_mut(), session, reply).await
}

/// Writes a reply and all the room's news, as a rule in one system call. They go past tungstenite,
/// whose buffer would stay as large as its largest frame: with `feed` and `flush`, a connection
/// takes a fifth more memory in a room of two, and twice as much in a class.
async fn send(
    stream: &mut TcpStream,
    session: &mut Session,
    reply: Option<Utf8Bytes>,
) -> Result<(), Close> {
    let mut gathered = Vec::new();
    let mut next = if reply.is_some() { Ok(reply) } else { session.take_news() };
    while let Ok(Some(text)) = &next {
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        header.format(text.len() as u64, &mut gathered)?;
        if gathered.len() + text.len() <= MAX_GATHERED {
            gathered.extend_from_slice(text.as_bytes());
        } else {
            write(stream, session, &std::mem::take(&mut gathered)).await?;
            write(stream, session, text.as_bytes()).await?;
        }
        next = session.take_news();
    }
    // What was to be sent before the room closed the connection still is.
    write(stream, session, &gathered).await.and(next.map(drop))
}

async fn write(stream: &mut TcpStream, session: &Session, bytes: &[u8]) -> Result<(), Close> {
    session.account.traffic.charge(bytes.len() as u64);
    patiently(&session.app, stream.write_all(bytes)).await
}

/// Waits for a write, for as long as a silent client would be waited for.
async fn patiently<E>(app: &App, write: impl Future<Output = Result<(), E>>) -> Result<(), Close> {
    match timeout(2 * app.config.times.heartbeat, write).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(Close::Gone),
    }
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
