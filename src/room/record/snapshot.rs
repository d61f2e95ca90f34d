//! A room, or a page of its history, in one piece, which is quicker to load than its record.
//!
//! These are a cache and not a format. Their checksum covers [`VERSION`], so one that is damaged, or
//! was written in another shape, is passed over and the record is folded instead. They hold secrets,
//! as the record does.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::room::Room;
use crate::room::model::own_pace::OwnPace;
use crate::room::record::history_page::HistoryPage;

/// Raise this when a room's fields change, which a test notices, or when an event comes to be folded
/// into other values, which no test can.
pub const VERSION: usize = 1;
const CHECKSUM_BYTES: usize = 32;

impl Room {
    pub fn snapshot(&self) -> Option<Vec<u8>> {
        pack(self)
    }

    pub fn from_snapshot(bytes: &[u8]) -> Option<Self> {
        unpack(bytes)
    }

    /// The room's page of history. It is whole in the last room to have its number.
    pub fn pack_history_page(&self) -> Option<Vec<u8>> {
        pack(&self.recent)
    }

    pub fn unpack_history_page(bytes: &[u8]) -> Option<HistoryPage> {
        unpack(bytes)
    }

    /// Roughly how much work a snapshot is, in entries that could be folded for the same.
    pub fn snapshot_cost(&self) -> u64 {
        self.own_pace
            .iter()
            .flat_map(OwnPace::rounds)
            .map(|round| round.plays.len() as u64)
            .sum::<u64>()
            / 4
    }
}

fn pack(value: &impl Serialize) -> Option<Vec<u8>> {
    let json = serde_json::to_vec(value).ok()?;
    Some([&checksum(&json), &json[..]].concat())
}

fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (sum, json) = bytes.split_first_chunk()?;
    (*sum == checksum(json)).then(|| serde_json::from_slice(json).ok())?
}

fn checksum(json: &[u8]) -> [u8; CHECKSUM_BYTES] {
    Sha256::new_with_prefix(VERSION.to_string()).chain_update(json).finalize().into()
}
