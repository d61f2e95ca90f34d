//! `adivina copy`: every room of a SQLite database into PostgreSQL, a piece at a time.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::engine::{Engine, PIECE, Row};
use super::postgres::Postgres;
use super::sqlite::Sqlite;
use super::{Durability, Location, Reader, StoreError};
use crate::clock;
use crate::protocol::RoomCode;
use crate::room::Room;

/// What goes in one statement: little enough to cross a slow link in the time that one has.
const BATCH_BYTES: u64 = 256 << 10;

#[derive(clap::Args)]
pub struct Args {
    /// The SQLite file, with its server stopped [default: the one in the user's data folder]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The postgres:// URL
    #[arg(long, value_name = "URL", env = "ADIVINA_DATABASE", hide_env_values = true)]
    to: String,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: Args) -> anyhow::Result<()> {
    // The store logs the damage that it can put no room's name to.
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_max_level(tracing::Level::WARN)
        .with_ansi(false)
        .without_time()
        .with_target(false)
        .init();
    let from = args.from.as_ref().map(|path| path.to_string_lossy());
    let (Location::File(file), Location::Postgres(url)) =
        (Location::parse(from.as_deref())?, Location::parse(Some(&args.to))?)
    else {
        bail!("--from must be a SQLite file, and --to a postgres:// URL");
    };
    let file = args.from.unwrap_or(file);
    let from = file.display();
    ensure!(file.exists(), "there is no file {from}");
    let source =
        Sqlite::open(&file, Durability::Crash).with_context(|| format!("cannot open {from}"))?;
    let target = Arc::new(Postgres::open(&url).await.context("cannot open PostgreSQL")?);

    // Clocks stand still from the source's last beat until a node first runs on the target.
    let now = clock::now();
    for outage in source.run(move |log| log.outages_until(now)).await? {
        target.import_outage(outage).await?;
    }
    target.beat(now, now, now).await?;
    target.retire().await?;

    let source = Engine::Sqlite(source);
    let rooms = all_rooms(&source).await?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} rooms, {eta} left")?;
    let progress = ProgressBar::new(rooms.len() as u64).with_style(style);
    let (mut import, mut left_out) = (Import { target: &target, batch: Vec::new(), bytes: 0 }, 0);
    for (done, &room) in (1_usize..).zip(&rooms) {
        if let Some(cause) = import.room(&source, room).await? {
            left_out += 1;
            progress.suspend(|| writeln!(io::stderr(), "room {room} is left out: {cause}"))?;
        }
        progress.inc(1);
        if progress.is_hidden() && (done % PIECE == 0 || done == rooms.len()) {
            writeln!(io::stderr(), "{done}/{} rooms", rooms.len())?;
        }
    }
    import.flush().await?;
    progress.finish_and_clear();
    writeln!(io::stdout(), "Copied {} of {} rooms.", rooms.len() - left_out, rooms.len())?;
    ensure!(left_out == 0, "some rooms were left out; they are still in {from}");
    Ok(())
}

async fn all_rooms(source: &Engine) -> super::Result<Vec<RoomCode>> {
    let mut rooms = Vec::new();
    loop {
        let page = source.rooms(rooms.last().copied(), PIECE).await?;
        if page.is_empty() {
            return Ok(rooms);
        }
        rooms.extend(page.into_iter().map(|(room, _)| room));
    }
}

struct Import<'a> {
    target: &'a Postgres,
    batch: Vec<Row>,
    bytes: u64,
}

impl Import<'_> {
    /// Sends the rows of a room that the target lacks, or tells why the room cannot be copied.
    async fn room(&mut self, source: &Engine, room: RoomCode) -> super::Result<Option<String>> {
        match check(source, room).await {
            Err(StoreError::Damaged(damage)) => return Ok(Some(damage.to_string())),
            checked => checked?,
        }
        let (mut reader, mut after, mut may_be_there) = (Reader::new(source, room, 0), 0, true);
        while let Some(rows) = reader.next_rows().await? {
            let present =
                if may_be_there { self.target.load(room, after).await? } else { Vec::new() };
            if rows.iter().zip(&present).any(|(ours, theirs)| ours != theirs) {
                return Ok(Some("PostgreSQL has a different room with that code".into()));
            }
            may_be_there = present.len() >= rows.len();
            after += rows.len() as u64;
            for row in rows.into_iter().skip(present.len()) {
                self.bytes += row.size();
                self.batch.push(row);
                if self.bytes >= BATCH_BYTES {
                    self.flush().await?;
                }
            }
        }
        Ok(None)
    }

    async fn flush(&mut self) -> super::Result<()> {
        self.bytes = 0;
        self.target.import(&std::mem::take(&mut self.batch)).await
    }
}

/// Folds a room's whole record, so that none of a damaged one is copied.
async fn check(source: &Engine, code: RoomCode) -> super::Result<()> {
    let (mut reader, mut room) = (Reader::new(source, code, 0), None::<Room>);
    while let Some(entries) = reader.next().await? {
        match &mut room {
            Some(room) => entries.iter().try_for_each(|entry| room.apply(entry))?,
            None => room = Room::restore(code, &entries)?,
        }
    }
    Ok(())
}
