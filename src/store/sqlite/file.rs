//! Opening the file safely: ours alone, private, whole, and in today's format.

use std::fs::{self, File, TryLockError};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use rusqlite::Connection;

use super::Sqlite;
use super::log::Log;
use super::reserve::Reserve;
use crate::store::Durability;
use crate::store::engine::migrations;

const SCRIPTS: [&str; 3] =
    [include_str!("format-1.sql"), include_str!("format-2.sql"), include_str!("format-3.sql")];
/// `ADIV`, in the file's header.
const APPLICATION_ID: i32 = 0x4144_4956;
/// How long a write waits for a lock that some other program holds.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
/// A quiet server writes a whole page for each short row, and a busy one pays four system calls for
/// each page. A file of release 1 keeps its pages of half this size.
const PAGE_BYTES: u32 = 2048;
/// The size at which a commit empties the write-ahead log itself, if checkpoints have fallen behind.
const MAX_WAL_PAGES: u32 = 100_000;
/// What an emptied write-ahead log is cut back to. Up to this, writing over it is the quicker.
const KEPT_WAL_BYTES: u32 = 64 << 20;

pub fn open(path: &Path, durability: Durability) -> anyhow::Result<Sqlite> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).context("cannot create its folder")?;
    }
    ensure!(!path.exists() || path.is_file(), "it is not a file");
    let file = open_private(path)?;
    let path = path.canonicalize()?;
    let lock = lock(&path)?;
    for companion in ["-wal", "-shm"].map(|suffix| beside(&path, suffix)) {
        // SQLite's own word for a file that it may not write is "unable to open database file".
        if companion.exists() {
            open_private(&companion)?;
        }
    }
    check_length(file, &path)?;
    // On a full disk, the room that this gives back is what SQLite needs to open the file.
    let reserve = Reserve::empty(open_private(&beside(&path, ".reserve"))?, &path)?;

    let mut connection = Connection::open(&path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    let format = format_of(&connection)?;
    #[cfg(unix)]
    for file in ["", "-wal", "-shm"].map(|suffix| beside(&path, suffix)) {
        if file.exists() {
            fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o600))
                .context("cannot make it private")?;
        }
    }
    connection.pragma_update(None, "page_size", PAGE_BYTES)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "wal_autocheckpoint", MAX_WAL_PAGES)?;
    connection.pragma_update(None, "journal_size_limit", KEPT_WAL_BYTES)?;
    connection.pragma_update(None, "secure_delete", true)?;
    set_durability(&connection, durability)?;
    migrate(&mut connection, format).context("cannot bring it to this release's format")?;

    let checkpointer = Connection::open(&path)?;
    // Commits may be waiting for it, so it does not wait for a backup.
    checkpointer.busy_timeout(Duration::ZERO)?;
    set_durability(&checkpointer, durability)?;
    Ok(Sqlite::new(Log::recover(connection, reserve)?, Some(checkpointer), Some(lock)))
}

pub fn in_memory() -> anyhow::Result<Sqlite> {
    let mut connection = Connection::open_in_memory()?;
    migrate(&mut connection, 0)?;
    Ok(Sqlite::new(Log::recover(connection, Reserve::default())?, None, None))
}

/// On macOS only a full sync reaches the disk, and a checkpoint without one can leave the file
/// unsound after a power cut.
fn set_durability(connection: &Connection, durability: Durability) -> rusqlite::Result<()> {
    let syncs_commits = durability == Durability::PowerCut;
    connection.pragma_update(None, "synchronous", if syncs_commits { "FULL" } else { "NORMAL" })?;
    connection.pragma_update(None, "fullfsync", syncs_commits)?;
    connection.pragma_update(None, "checkpoint_fullfsync", true)
}

fn migrate(connection: &mut Connection, format: i32) -> anyhow::Result<()> {
    let scripts = migrations(&SCRIPTS, format)?;
    if scripts.is_empty() {
        return Ok(());
    }
    // Release 1 left what it deleted in the file, where erasing a room would not find it.
    if format == 1 {
        tracing::info!("rewriting the database of release 1");
        let tidy = "DROP TABLE IF EXISTS snapshots; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)";
        if let Err(error) = connection.execute_batch(tidy) {
            tracing::warn!(%error, "cannot VACUUM: text that release 1 deleted stays in the file");
        }
    }
    let transaction = connection.transaction()?;
    scripts.iter().try_for_each(|script| transaction.execute_batch(script))?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(transaction.commit()?)
}

/// Refuses a database that is not ours to read, before writing to it. An empty one has format 0.
pub fn format_of(connection: &Connection) -> anyhow::Result<i32> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    if pragma("application_id")? == APPLICATION_ID {
        let format = pragma("user_version")?;
        return migrations(&SCRIPTS, format).map(|_| format);
    }
    let tables: i64 =
        connection.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    ensure!(tables == 0, "it belongs to another program");
    Ok(0)
}

/// SQLite reads the missing end of a page as zeros, and says nothing. This closes the file, which
/// would end the locks of any connection that this process had to it.
pub fn check_length(mut file: File, path: &Path) -> anyhow::Result<()> {
    let (mut header, length) = ([0; 32], file.metadata()?.len());
    // SQLite takes a file of one byte for a new database, and deletes its write-ahead log.
    ensure!(
        length == 0 || length >= header.len() as u64,
        "the file has been cut short, or is not a database: it ends at byte {length}. \
         Copy it again or restore a backup"
    );
    if file.read_exact(&mut header).is_err() || !header.starts_with(b"SQLite format 3\0") {
        return Ok(());
    }
    let [.., a, b, c, d] = header;
    let page_bytes = u16::from_be_bytes([header[16], header[17]]);
    let whole = u64::from(u32::from_be_bytes([a, b, c, d])) * u64::from(page_bytes);
    if length >= whole {
        return Ok(());
    }
    let cause = format!("the file has been cut short: it has {length} of its {whole} bytes");
    // A checkpoint that was interrupted leaves the same, with the rest in the write-ahead log.
    ensure!(
        beside(path, "-wal").metadata().is_ok_and(|wal| wal.len() > 0),
        "{cause}. Copy it again or restore a backup. To serve the rooms that are left instead, \
         pad it with zeros: truncate -s {whole} {}",
        path.display()
    );
    tracing::warn!("{cause}. Unless its write-ahead log holds the rest, some rooms are damaged");
    Ok(())
}

/// The lock is on a file of its own, so that a backup can still read the database.
fn lock(database: &Path) -> anyhow::Result<File> {
    let file = open_private(&beside(database, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!("another Adivina server has it open. Stop that one, or choose another --database")
        }
        Err(TryLockError::Error(error)) => Err(error).context("cannot lock it"),
    }
}

pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Opens a file to read and write, creating it for its owner alone if it is not there.
pub fn open_private(path: &Path) -> anyhow::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path).map_err(|error| {
        let advice = match error.kind() {
            std::io::ErrorKind::PermissionDenied => {
                ". This user needs permission to read and write it and its folder"
            }
            _ => "",
        };
        anyhow::anyhow!("cannot write to {}: {error}{advice}", path.display())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_checkpoint_asks_for_a_full_sync() {
        let folder = tempfile::tempdir().unwrap();
        let opened = open(&folder.path().join("db"), Durability::Crash).unwrap();
        let (log, checkpointer) = (opened.log, opened.checkpointer.unwrap());
        for connection in [&log.blocking_lock().connection, &checkpointer.blocking_lock()] {
            assert_eq!(super::super::pragma(connection, "checkpoint_fullfsync"), Ok(1));
        }
    }
}
