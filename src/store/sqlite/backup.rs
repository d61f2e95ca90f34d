//! A whole, private copy of a SQLite database, even while a server is using it.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use rusqlite::{Connection, OpenFlags};

use super::file::{beside, check_length, format_of, open_private};

/// How the name of an unfinished copy ends.
const DRAFT: &str = ".adivina.partial";

pub fn back_up(from: &Path, to: &Path) -> anyhow::Result<()> {
    let from = from.canonicalize()?;
    check_length(File::open(&from)?, &from)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let source = Connection::open_with_flags(&from, flags)?;
    ensure!(format_of(&source)? > 0, "it is empty");

    ensure!(!to.is_dir(), "{} is a folder; name a file in it", to.display());
    let is_own =
        |to: PathBuf| ["", "-wal", "-shm"].iter().any(|suffix| to == beside(&from, suffix));
    ensure!(!to.canonicalize().is_ok_and(is_own), "the copy must be another file");
    ensure!(!beside(to, "-wal").exists(), "{} is a database in use", to.display());

    let draft = std::path::absolute(beside(to, &format!(".{}{DRAFT}", std::process::id())))?;
    let _writing = clear_folder(draft.parent().context("the copy needs a name")?, to);
    let written = write_draft(&source, &draft).and_then(|()| Ok(fs::rename(&draft, to)?));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written
}

/// Removes the drafts of backups that were stopped, since they hold names and chat. Each backup
/// shares a lock on the folder while it writes, so that no other takes its draft for one of those.
/// Windows has no such lock, but does not let a file that is being written be removed.
fn clear_folder(folder: &Path, to: &Path) -> Option<File> {
    let lock = File::open(folder).ok();
    if !matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock))) {
        let copy = to.file_name().unwrap_or_default().to_string_lossy();
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if is_draft(&entry.file_name().to_string_lossy(), &copy) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
    lock.filter(|lock| lock.try_lock_shared().is_ok())
}

fn is_draft(name: &str, copy: &str) -> bool {
    let name = name.strip_suffix("-journal").unwrap_or(name);
    // Release 2 wrote `COPY.PID.partial`, which only the copy's name tells from another program's.
    let old = name.strip_suffix(".partial").and_then(|name| name.rsplit_once('.'));
    name.ends_with(DRAFT) || old.is_some_and(|(of, pid)| of == copy && pid.parse::<u32>().is_ok())
}

fn write_draft(source: &Connection, draft: &Path) -> anyhow::Result<()> {
    let file = open_private(draft)?;
    file.set_len(0)?;
    // Or the copy would have stray copies of rows, which erasing their room would not find.
    source.pragma_update(None, "secure_delete", true)?;
    source.execute("VACUUM INTO ?", [draft.to_str().context("the copy's name is not UTF-8")?])?;
    Ok(file.sync_all()?)
}
