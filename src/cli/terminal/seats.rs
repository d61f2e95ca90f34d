//! Seats saved on disk, so that a player whose terminal closed can return to them.
//!
//! Each is a file, locked while a process uses it. A second terminal therefore joins the same room
//! as someone new, and the lock of a process that was killed goes with it.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use crate::protocol::{Joined, RoomCode};
use crate::remote::Address;

const MAX_SAVED: usize = 20;
/// Since a seat was last used. A server keeps an idle room this long by default.
const MAX_AGE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub server: String,
    pub room: String,
    pub token: String,
}

/// A saved seat that this process holds.
pub struct SavedSeat {
    pub ticket: Ticket,
    path: PathBuf,
    lock: File,
}

impl SavedSeat {
    /// Gives `None` for a spectator, or if the disk refuses, which is no reason not to play.
    pub fn save(server: &Address, joined: &Joined) -> Option<Self> {
        let (room, token) = (joined.room.clone(), joined.token.clone()?);
        let ticket = Ticket { server: server.to_string(), room, token };
        let folder = folder()?;
        fs::create_dir_all(&folder).ok()?;
        let path = folder.join(format!("{}.json", uuid::Uuid::new_v4()));
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create_new(true).open(&path).ok()?;
        file.try_lock().ok()?;
        file.write_all(&serde_json::to_vec(&ticket).ok()?).ok()?;
        Some(Self { ticket, path, lock: file })
    }

    /// The seats that no process holds, newest first. The surplus is deleted on the way. An old seat is
    /// only passed over, since it may be the clock that is wrong.
    pub fn vacant() -> impl Iterator<Item = Self> {
        let entries = folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten();
        let mut files: Vec<_> = entries
            .flatten()
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        files.sort_by_key(|&(saved, _)| Reverse(saved));
        files.into_iter().enumerate().filter_map(|(newer, (saved, path))| {
            let seat = Self::open(&path)?;
            if newer >= MAX_SAVED {
                seat.forget();
                return None;
            }
            (saved.elapsed().unwrap_or_default() <= MAX_AGE).then_some(seat)
        })
    }

    pub fn find(server: &Address, typed_code: &str) -> Option<Self> {
        let room = RoomCode::parse(typed_code)?.to_string();
        let server = server.to_string();
        Self::vacant().find(|seat| seat.ticket.server == server && seat.ticket.room == room)
    }

    fn open(path: &Path) -> Option<Self> {
        let file = File::options().read(true).write(true).open(path).ok()?;
        file.try_lock().ok()?;
        let ticket = serde_json::from_reader(std::io::BufReader::new(&file)).ok()?;
        Some(Self { ticket, path: path.to_owned(), lock: file })
    }

    /// Counts the seat's age from now, so that a game played over weeks keeps it.
    pub fn renew(&self) {
        let _ = self.lock.set_modified(SystemTime::now());
    }

    pub fn link(&self) -> String {
        format!("{}?room={}", self.ticket.server, self.ticket.room)
    }

    /// A file that cannot be deleted costs one refused `resume` later on.
    pub fn forget(self) {
        let _ = fs::remove_file(&self.path);
    }
}

fn folder() -> Option<PathBuf> {
    Some(crate::store::data_folder()?.join("seats"))
}
