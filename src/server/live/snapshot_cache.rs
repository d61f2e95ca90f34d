//! Loading a room and its past at a cost that does not grow with its age.
//!
//! The store's cache keeps a snapshot of each room, and each full page of its history. Whatever is
//! missing there is folded from the record again.

use std::sync::Arc;

use super::recent_rooms::Loaded;
use super::registry::Shared;
use crate::protocol::RoomCode;
use crate::room::{Damage, Entry, HistoryPage, Room};
use crate::server::App;
use crate::server::failure::Failure;

/// Pages have the slots of their numbers, from 1.
const SNAPSHOT_SLOT: u32 = 0;

/// A slot of the cache, and its bytes.
type Packed = (u32, Vec<u8>);

pub async fn restore(app: &App, code: RoomCode) -> Result<Loaded, Failure> {
    let loaded = match app.rooms.recent.take(code) {
        Some(loaded) if is_current(app, &loaded.0).await? => loaded,
        _ => read(app, code).await?,
    };
    app.rooms.recent.put(&loaded);
    Ok(loaded)
}

/// Whether the record still ends with the entry that the room was made from.
async fn is_current(app: &App, room: &Room) -> Result<bool, Failure> {
    let end = app.store.read(room.code(), room.seq() - 1).next().await?.unwrap_or_default();
    Ok(matches!(&end[..], [last] if (last.seq, last.at) == (room.seq(), room.changed_at())))
}

async fn read(app: &App, code: RoomCode) -> Result<Loaded, Failure> {
    tracing::debug!("reading the room from the store");
    let snapshot = unpack(app, code, SNAPSHOT_SLOT, Room::from_snapshot).await?;
    let snapshot_seq = snapshot.as_ref().map_or(0, Room::seq);
    Ok((fold_record(app, code, snapshot, |_| {}).await?, snapshot_seq))
}

pub async fn history_page(
    app: &App,
    shared: &Shared,
    code: RoomCode,
    number: u32,
) -> Result<HistoryPage, Failure> {
    let cached = || unpack(app, code, number, Room::unpack_history_page);
    if let Some(page) = cached().await? {
        return Ok(page);
    }
    let _alone = shared.refolding.lock().await;
    if let Some(page) = cached().await? {
        return Ok(page);
    }
    // It is taken from the fold, since a full disk would not keep it.
    let mut wanted = None;
    let take = |(slot, bytes): &Packed| {
        if *slot == number {
            wanted = Some(bytes.clone());
        }
    };
    fold_record(app, code, None, take).await?;
    let page = off_thread(move || Room::unpack_history_page(&wanted?)).await?;
    page.ok_or_else(Failure::no_such_room)
}

/// Keeps a snapshot of `room`, and the page of `closing`, which is the last room to have it.
pub async fn keep(app: &App, room: Arc<Room>, closing: Option<Arc<Room>>) {
    let code = room.code();
    // Its copy would not know of this snapshot, and have another made after each look.
    app.rooms.recent.take(code);
    let packing = off_thread(move || {
        let snapshot = room.snapshot().map(|bytes| (SNAPSHOT_SLOT, bytes));
        closing.as_deref().and_then(packed_page).into_iter().chain(snapshot).collect()
    });
    app.store.cache(code, packing.await.unwrap_or_default()).await;
}

fn packed_page(room: &Room) -> Option<Packed> {
    Some((room.history_page(), room.pack_history_page()?))
}

/// Folds in all the entries that follow `room`, and keeps each page that they close, after
/// showing it to `closed`.
async fn fold_record(
    app: &App,
    code: RoomCode,
    mut room: Option<Room>,
    mut closed: impl FnMut(&Packed),
) -> Result<Room, Failure> {
    let mut record = app.store.read(code, room.as_ref().map_or(0, Room::seq));
    while let Some(piece) = record.next().await? {
        let (folded, pages) = off_thread(move || fold(code, room, &piece)).await??;
        pages.iter().for_each(&mut closed);
        app.store.cache(code, pages).await;
        room = folded;
    }
    room.ok_or_else(Failure::no_such_room)
}

fn fold(
    code: RoomCode,
    mut room: Option<Room>,
    entries: &[Entry],
) -> Result<(Option<Room>, Vec<Packed>), Damage> {
    let mut pages = Vec::new();
    for entry in entries {
        match &mut room {
            None => room = Room::restore(code, std::slice::from_ref(entry))?,
            Some(room) => {
                pages.extend(room.closes_history_page(entry).then(|| packed_page(room)).flatten());
                room.apply(entry)?;
            }
        }
    }
    Ok((room, pages))
}

async fn unpack<T: Send + 'static>(
    app: &App,
    code: RoomCode,
    slot: u32,
    unpack: fn(&[u8]) -> Option<T>,
) -> Result<Option<T>, Failure> {
    let Some(bytes) = app.store.cached(code, slot).await else { return Ok(None) };
    off_thread(move || unpack(&bytes)).await
}

async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Failure> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Failure::InDoubt)
}
