//! `adivina backup`: saves a copy of a SQLite database, even while its server runs.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};

use crate::store::{Location, back_up};

#[derive(clap::Args)]
pub struct Args {
    /// The copy. An earlier one is replaced only once the new one is whole
    #[arg(value_name = "FILE")]
    to: PathBuf,
    /// The SQLite file [default: the one in the user's data folder]
    #[arg(long, env = "ADIVINA_DATABASE", value_name = "WHERE", hide_env_values = true)]
    database: Option<String>,
}

pub fn run(Args { to, database }: Args) -> anyhow::Result<()> {
    let Location::File(from) = Location::parse(database.as_deref())? else {
        bail!("only a SQLite file can be backed up; for PostgreSQL, use pg_dump");
    };
    back_up(&from, &to).with_context(|| format!("cannot back up {}", from.display()))?;
    // cron mails whatever is printed.
    if io::stdout().is_terminal() {
        writeln!(io::stdout(), "Saved {}.", to.display())?;
    }
    Ok(())
}
