//! Disk space that is set aside in a file of its own, so that a full disk can heal.
//!
//! Deleting a room takes space in the write-ahead log, and emptying that takes space in the main
//! file. So the database grows only as far as the reserve has room for both. When the disk is full
//! the reserve gives way, and new rows get only the pages that deleted ones have left.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::pragma;
use crate::store::{Result, StoreError};

/// Given to the write-ahead log each time that it finds the disk full: enough for one commit.
const WORKING_BYTES: u64 = 256 << 10;
/// Enough to give way once, and again at a start if another program has taken what was given.
const SPARE_BYTES: u64 = 2 * WORKING_BYTES;
/// How far the database may grow between two looks at the reserve.
const STEP_BYTES: u64 = 256 << 10;
/// With fewer free pages than this the disk counts as full, and not as full at every other move.
const LEAST_BYTES: u64 = 32 << 10;

#[derive(Default)]
pub struct Reserve {
    /// The reserve's file and the database's path. A database in memory needs no reserve.
    files: Option<(File, PathBuf)>,
    /// What may be added to the database before the next look.
    allowance: u64,
    /// Whether the last look found the disk too full for the database to grow.
    is_short: bool,
}

impl Reserve {
    pub fn empty(file: File, database: &Path) -> io::Result<Self> {
        file.set_len(0)?;
        Ok(Self { files: Some((file, database.to_owned())), ..Self::default() })
    }

    /// Sets space aside for rows of this many bytes, or fails if the disk is full.
    pub fn claim(&mut self, connection: &Connection, bytes: u64) -> Result<()> {
        // At worst a row leaves half of its page empty.
        let bytes = 2 * bytes;
        if self.allowance < bytes && !self.is_short {
            self.look(connection, bytes.max(STEP_BYTES))?;
        }
        self.allowance = self.allowance.checked_sub(bytes).ok_or_else(disk_full)?;
        Ok(())
    }

    /// Finds out whether rows can be stored, and frees what a checkpoint has made needless.
    pub fn review(&mut self, connection: &Connection, is_quiet: bool) -> Result<()> {
        if self.is_short || self.allowance == 0 {
            self.look(connection, STEP_BYTES)?;
        } else if is_quiet {
            self.shrink_to(self.owed(connection)? + self.allowance)?;
        }
        if self.allowance == 0 { Err(disk_full()) } else { Ok(()) }
    }

    /// Lets the write-ahead log into the main file, and leaves it room to work in.
    pub fn give_way(&mut self, connection: &Connection) -> Result<()> {
        self.shrink_to(0)?;
        let emptied = connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        let held = self.grow_to(self.owed(connection)?)?;
        self.shrink_to(held.saturating_sub(WORKING_BYTES))?;
        if !self.is_short {
            self.allowance = 0;
        }
        Ok(emptied?)
    }

    /// Holds on to what the next start needs.
    pub fn close(&mut self) -> io::Result<()> {
        self.shrink_to(SPARE_BYTES)?;
        self.grow_to(SPARE_BYTES).map(drop)
    }

    fn look(&mut self, connection: &Connection, step: u64) -> Result<()> {
        // The first try may fail only because the write-ahead log has taken the space.
        for _ in 0..2 {
            let needed = self.owed(connection)? + step;
            if self.grow_to(needed)? >= needed {
                (self.allowance, self.is_short) = (step, false);
                return Ok(());
            }
            self.give_way(connection)?;
        }
        let free = pragma(connection, "freelist_count")? * pragma(connection, "page_size")?;
        (self.allowance, self.is_short) = (if free < LEAST_BYTES { 0 } else { free }, true);
        Ok(())
    }

    /// What the reserve must hold for the database as it stands.
    fn owed(&self, connection: &Connection) -> Result<u64> {
        let Some((_, database)) = &self.files else { return Ok(0) };
        let size = pragma(connection, "page_count")? * pragma(connection, "page_size")?;
        Ok(SPARE_BYTES + size.saturating_sub(database.metadata()?.len()))
    }

    /// Returns how much it holds, which is less if the disk has no more.
    fn grow_to(&mut self, wanted: u64) -> io::Result<u64> {
        // Noise, because some file systems store zeros in no space.
        static NOISE: std::sync::LazyLock<Vec<u8>> =
            std::sync::LazyLock::new(|| rand::random_iter::<u8>().take(64 << 10).collect());
        let Some((file, _)) = &mut self.files else { return Ok(wanted) };
        let mut held = file.seek(SeekFrom::End(0))?;
        while held < wanted
            && let Ok(written @ 1..) = file.write(&NOISE)
        {
            held += written as u64;
        }
        Ok(held)
    }

    fn shrink_to(&self, most: u64) -> io::Result<()> {
        match &self.files {
            Some((file, _)) if file.metadata()?.len() > most => file.set_len(most),
            _ => Ok(()),
        }
    }
}

fn disk_full() -> StoreError {
    StoreError::Unavailable("the disk is full".into())
}
