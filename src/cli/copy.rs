//! `adivina copy`: copies the rooms of a SQLite database into PostgreSQL.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use crate::store::{Copier, Location};

/// Where there is no terminal to draw a bar on, progress is a line for each so many rooms.
const ROOMS_A_LINE: usize = 500;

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

    let mut copier = Copier::open(&file, &url).await?;
    let rooms = copier.rooms().await?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} rooms, {eta} left")?;
    let progress = ProgressBar::new(rooms.len() as u64).with_style(style);
    let mut left_out = 0;
    for (done, &room) in (1_usize..).zip(&rooms) {
        if let Some(cause) = copier.copy(room).await? {
            left_out += 1;
            progress.suspend(|| writeln!(io::stderr(), "room {room} is left out: {cause}"))?;
        }
        progress.inc(1);
        if progress.is_hidden() && (done % ROOMS_A_LINE == 0 || done == rooms.len()) {
            writeln!(io::stderr(), "{done}/{} rooms", rooms.len())?;
        }
    }
    copier.finish().await?;
    progress.finish_and_clear();
    writeln!(io::stdout(), "Copied {} of {} rooms.", rooms.len() - left_out, rooms.len())?;
    ensure!(left_out == 0, "some rooms were left out; they are still in {from}");
    Ok(())
}
