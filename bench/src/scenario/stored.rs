//! CPU a move, start-up and resuming a room, with a full database and with an almost empty one.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, stream};

use super::{MAX_GROWTH, RACE_TIME};
use crate::load::crowd::Crowd;
use crate::load::http;
use crate::load::room::{Key, Room};
use crate::load::seat::Seat;
use crate::load::wire::{Phase, Request};
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::server::Server;
use crate::system::{patiently, scratch};

const ROUNDS_A_ROOM: u32 = 10;
const FILLING_AT_ONCE: usize = 250;
/// The rooms resumed in a run, which are all that the "empty" database holds.
const RESUMES: usize = 100;
const STARTS: usize = 5;

/// A database, and a key to each of the rooms that it was filled with.
struct Database {
    file: PathBuf,
    keys: Vec<Key>,
}

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let temporary = scratch()?;
    let folder = options.keep.as_deref().unwrap_or(temporary.path());
    let full = Database::at(machine, folder, options.rounds / ROUNDS_A_ROOM as usize).await?;
    let (mut cpu, mut start, mut resume) = <([Samples; 2], [Samples; 2], [Samples; 2])>::default();
    for run in 1..=options.runs {
        let folder = scratch()?;
        let empty = Database::at(machine, folder.path(), RESUMES).await?;
        for (size, database) in [&empty, &full].into_iter().enumerate() {
            // Both files are read from the kernel's cache, which may have dropped the large one.
            std::io::copy(&mut fs::File::open(&database.file)?, &mut std::io::sink())?;
            let start_ms = database.start_up_ms(machine).await?;
            let server = Server::adivina(machine, &database.file).await?;
            let resume_ms = database.resume_ms(&server).await?;
            let mut crowd = Crowd::gather(&server.target, options.rooms).await?;
            let race =
                crowd.race(options.rooms, options.time_or(RACE_TIME), server.clock()).await?;
            let rounds = database.rounds();
            eprintln!(
                "  run {run}, {rounds} rounds: start {start_ms:.1} ms, resume {resume_ms:.2} ms, {race}"
            );
            cpu[size].push(race.cpu[0]);
            start[size].push(start_ms);
            resume[size].push(resume_ms);
        }
    }
    let row = |what, [empty, filled]: &[Samples; 2], unit| {
        Row::ratio(format!("{what}, {} stored rounds to empty", full.rounds()), filled, empty, unit)
            .at_most(MAX_GROWTH)
    };
    Ok(vec![
        row("CPU a move", &cpu, "µs"),
        row("Start-up", &start, "ms"),
        row("Resume", &resume, "ms"),
    ])
}

impl Database {
    /// Reuses the database in `folder`, or fills one. The list of keys is written last, and so
    /// marks a fill that finished.
    async fn at(machine: &Machine, folder: &Path, rooms: usize) -> Result<Self> {
        let (file, list) = (folder.join("adivina.db"), folder.join("keys.json"));
        if !list.exists() {
            ensure!(!file.exists(), "{} was not filled to the end: remove it", file.display());
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
            let keys = fill(&Server::adivina(machine, &file).await?, rooms).await?;
            fs::write(&list, serde_json::to_vec(&keys)?)?;
            // Otherwise the kernel would still be writing the fill during the first runs.
            fs::File::open(&file)?.sync_all()?;
        }
        let keys = serde_json::from_slice(&fs::read(&list)?);
        Ok(Self { file, keys: keys.with_context(|| format!("cannot read {}", list.display()))? })
    }

    fn rounds(&self) -> usize {
        self.keys.len() * ROUNDS_A_ROOM as usize
    }

    /// The median time from starting the process until `/healthz` answers.
    async fn start_up_ms(&self, machine: &Machine) -> Result<f64> {
        let mut millis = Samples::default();
        for _ in 0..STARTS {
            let start = Instant::now();
            let server = Server::adivina(machine, &self.file).await?;
            http(server.address, "GET", "/healthz", "").await?;
            millis.push(start.elapsed().as_secs_f64() * 1e3);
        }
        Ok(millis.median())
    }

    /// The median time from `resume` to the state, for rooms that the server has not loaded.
    async fn resume_ms(&self, server: &Server) -> Result<f64> {
        let mut millis = Samples::default();
        for Key { room, token } in fastrand::choose_multiple(&self.keys, RESUMES) {
            let state = patiently("resume", async {
                let mut seat = Seat::open(&server.target, 0, "/ws").await?;
                let start = Instant::now();
                seat.send(Request::Resume { room, token }).await?;
                let seq = seat.reply().await?.seq;
                seat.catch_up(seq).await?;
                millis.push(start.elapsed().as_secs_f64() * 1e3);
                Ok(seat.state)
            })
            .await?;
            let whole = (state.round, state.phase) == (ROUNDS_A_ROOM, Some(Phase::Finished));
            ensure!(whole, "the room did not come back as it was left: {state:?}");
        }
        Ok(millis.median())
    }
}

async fn fill(server: &Server, rooms: usize) -> Result<Vec<Key>> {
    let play = async |_| {
        let mut room = Room::open(&server.target).await?;
        room.play_short_rounds(ROUNDS_A_ROOM).await.map(|()| room.key)
    };
    let mut played = stream::iter(0..rooms).map(play).buffer_unordered(FILLING_AT_ONCE);
    let mut keys = Vec::new();
    while let Some(key) = played.next().await {
        keys.push(key?);
        if keys.len().is_multiple_of(5000) {
            eprintln!("  filled {} of {rooms} rooms", keys.len());
        }
    }
    Ok(keys)
}
