//! The client's side of Colyseus 0.16: HTTP matchmaking, and MessagePack behind a short header.

use std::net::SocketAddr;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use super::http;
use super::wire::{Frame, Kind, Request};

/// The server's first frame opens with this, and the client sends it back.
pub const JOIN_ROOM: u8 = 10;
const ROOM_DATA: u8 = 13;
/// MessagePack's mark for a short string, to which its length is added.
const FIXSTR: u8 = 0xa0;

/// Reserves a seat, and returns the path of the WebSocket that takes it.
pub async fn reserve(address: SocketAddr, request: Request<'_>) -> Result<String> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Reservation {
        room: Listing,
        session_id: String,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Listing {
        process_id: String,
        room_id: String,
    }
    let path = match request {
        Request::Create { game, .. } => format!("/matchmake/create/{game}"),
        Request::Join { room, .. } => format!("/matchmake/joinById/{room}"),
        _ => bail!("the Colyseus peer has no `{}`", request.kind()),
    };
    let body = http(address, "POST", &path, &serde_json::to_string(&request)?).await?;
    let Reservation { room, session_id } =
        serde_json::from_str(&body).with_context(|| format!("{path} answered {body}"))?;
    Ok(format!("/{}/{}?sessionId={session_id}", room.process_id, room.room_id))
}

pub fn encode(request: Request<'_>) -> Result<Vec<u8>> {
    let kind = request.kind();
    let mut bytes = Vec::with_capacity(64);
    bytes.extend([ROOM_DATA, FIXSTR + kind.len() as u8]);
    bytes.extend(kind.as_bytes());
    rmp_serde::encode::write_named(&mut bytes, &request)?;
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> Result<Frame> {
    let [ROOM_DATA, mark @ FIXSTR..=0xbf, rest @ ..] = bytes else { return Ok(Frame::default()) };
    let (kind, fields) = rest.split_at_checked(usize::from(mark - FIXSTR)).context("no type")?;
    let kind = match kind {
        b"joined" => Kind::Joined,
        b"ok" => Kind::Ok,
        b"state" => Kind::State,
        _ => Kind::Unexpected,
    };
    Ok(Frame { kind, ..rmp_serde::from_slice(fields)? })
}
