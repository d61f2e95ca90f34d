//! A room in one piece, which is quicker to load than its record.
//!
//! A snapshot is a cache and not a format. Its checksum covers the source of the types in it, so
//! one that is damaged, or was taken by other code, is passed over and the record is folded instead.

use sha2::{Digest, Sha256};

use super::Room;

const CHECKSUM_BYTES: usize = 32;

impl Room {
    /// It holds the secret, as the record does.
    pub fn snapshot(&self) -> Option<Vec<u8>> {
        let room = serde_json::to_vec(self).ok()?;
        Some([&checksum(&room), &room[..]].concat())
    }

    pub fn from_snapshot(snapshot: &[u8]) -> Option<Self> {
        let (sum, room) = snapshot.split_first_chunk()?;
        (*sum == checksum(room)).then(|| serde_json::from_slice(room).ok())?
    }
}

fn checksum(room: &[u8]) -> [u8; CHECKSUM_BYTES] {
    Sha256::new_with_prefix(env!("ROOM_SOURCE_HASH")).chain_update(room).finalize().into()
}
