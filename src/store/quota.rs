//! `--max-storage`: what is turned away once the rooms take that much space.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::room::{Entry, Event};

pub struct Quota {
    pub limit: u64,
    /// The latest measurement, and what this node has stored since.
    used: AtomicU64,
    was_full: AtomicBool,
}

impl Quota {
    pub fn new(limit: u64) -> Self {
        Self { limit, used: AtomicU64::new(0), was_full: AtomicBool::new(false) }
    }

    pub fn used(&self) -> u64 {
        self.used.load(Relaxed)
    }

    pub fn is_full(&self) -> bool {
        self.used() >= self.limit
    }

    /// New rooms and chat can wait. Whatever else a room stores is needed to play on.
    pub fn admits(&self, entry: &Entry) -> bool {
        let is_chat = || entry.events.iter().all(|event| matches!(event, Event::Said { .. }));
        !(self.is_full() && (entry.seq == 1 || is_chat()))
    }

    pub fn add(&self, bytes: u64) {
        self.used.fetch_add(bytes, Relaxed);
    }

    /// Takes a measurement, and logs when it crosses the limit.
    pub fn set(&self, used: u64) {
        self.used.store(used, Relaxed);
        let (limit, is_full) = (self.limit, used >= self.limit);
        match (self.was_full.swap(is_full, Relaxed), is_full) {
            (false, true) => {
                tracing::warn!(used, limit, "--max-storage is reached: no new rooms and no chat")
            }
            (true, false) => tracing::info!(used, limit, "the rooms are under --max-storage again"),
            _ => {}
        }
    }
}
