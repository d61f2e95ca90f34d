//! A whole, private copy of a SQLite database, even while a server is using it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use rusqlite::{Connection, OpenFlags};

use super::file::{beside, check_length, format_of, open_private};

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

    let draft = std::path::absolute(beside(to, &format!(".{}.partial", std::process::id())))?;
    let written = write_draft(&source, &draft).and_then(|()| Ok(fs::rename(&draft, to)?));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written
}

fn write_draft(source: &Connection, draft: &Path) -> anyhow::Result<()> {
    let file = open_private(draft)?;
    file.set_len(0)?;
    // Or the copy would have stray copies of rows, which erasing their room would not find.
    source.pragma_update(None, "secure_delete", true)?;
    source.execute("VACUUM INTO ?", [draft.to_str().context("the copy's name is not UTF-8")?])?;
    Ok(file.sync_all()?)
}
