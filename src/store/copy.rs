//! `adivina copy`: every room of a SQLite database into PostgreSQL.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::engine::{Engine, Row};
use super::postgres::Postgres;
use super::{Durability, Location, StoreError};
use crate::clock;
use crate::room::{Room, RoomCode};

/// The rows that go in one statement, give or take a room: each room goes in whole.
const BATCH: usize = 5000;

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
    let from = args.from.map_or_else(|| Location::parse(None), |path| Ok(Location::File(path)))?;
    ensure!(matches!(&from, Location::File(path) if path.exists()), "there is no file {from}");
    let Location::Postgres(url) = Location::parse(Some(&args.to))? else {
        bail!("--to must be a postgres:// URL");
    };
    let source = Engine::open(&from, Durability::Crash).await?;
    let target = std::sync::Arc::new(Postgres::open(&url).await.context("cannot open PostgreSQL")?);

    // Clocks stand still from the source's last beat until a node first runs on the target.
    let now = clock::now();
    for outage in source.beat(now, 0, 0).await? {
        target.import_outage(outage).await?;
    }
    target.beat(now, now, now).await?;
    target.retire().await?;

    source.close().await?;
    let rooms = source.rooms(None, u32::MAX).await?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} rooms, {eta} left")?;
    let progress = ProgressBar::new(rooms.len() as u64).with_style(style);
    let (mut batch, mut left_out) = (Vec::new(), 0);
    for (done, &(room, _)) in (1_usize..).zip(&rooms) {
        match missing_rows(&source, &target, room).await? {
            Ok(rows) => batch.extend(rows),
            Err(cause) => {
                left_out += 1;
                progress.suspend(|| writeln!(io::stderr(), "room {room} is left out: {cause}"))?;
            }
        }
        if batch.len() >= BATCH || done == rooms.len() {
            target.import(&std::mem::take(&mut batch)).await?;
            if progress.is_hidden() {
                writeln!(io::stderr(), "{done}/{} rooms", rooms.len())?;
            }
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    writeln!(io::stdout(), "Copied {} of {} rooms.", rooms.len() - left_out, rooms.len())?;
    ensure!(left_out == 0, "some rooms were left out; they are still in {from}");
    Ok(())
}

/// The rows of a room that the target lacks, or why the room cannot be copied.
async fn missing_rows(
    source: &Engine,
    target: &std::sync::Arc<Postgres>,
    room: RoomCode,
) -> anyhow::Result<Result<Vec<Row>, String>> {
    let mut rows = match sound_rows(source, room).await {
        Err(StoreError::Damaged(damage)) => return Ok(Err(damage.to_string())),
        rows => rows?,
    };
    let present = all_rows(&Engine::Postgres(target.clone()), room).await?;
    if rows.iter().zip(&present).any(|(ours, theirs)| ours != theirs) {
        return Ok(Err("PostgreSQL has a different room with that code".into()));
    }
    Ok(Ok(rows.split_off(present.len().min(rows.len()))))
}

async fn sound_rows(source: &Engine, room: RoomCode) -> super::Result<Vec<Row>> {
    let rows = all_rows(source, room).await?;
    Room::restore(room, &rows.iter().map(Row::entry).collect::<super::Result<Vec<_>>>()?)?;
    Ok(rows)
}

async fn all_rows(engine: &Engine, room: RoomCode) -> super::Result<Vec<Row>> {
    let (mut reader, mut rows) = (super::Reader::new(engine, room, 0), Vec::new());
    while let Some(piece) = reader.next_rows().await? {
        rows.extend(piece);
    }
    Ok(rows)
}
