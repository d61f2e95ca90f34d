//! Where a store is.

use std::fmt;
use std::path::PathBuf;

use anyhow::Context;

#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Memory,
    /// The URL may hold a password.
    Postgres(String),
}

impl Location {
    /// Reads a `--database` value. Without one, the store is a file in the user's data folder.
    pub fn parse(text: Option<&str>) -> anyhow::Result<Self> {
        let Some(text) = text else {
            let folder = crate::folder::data()
                .context("this user has no data folder: name a file with --database")?;
            return Ok(Self::File(folder.join("adivina.db")));
        };
        Ok(match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Self::Postgres(text.to_owned()),
            Some(_) => anyhow::bail!("a database is a file, `:memory:` or a postgres:// URL"),
            None if text == ":memory:" => Self::Memory,
            None => Self::File(text.into()),
        })
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Memory => f.write_str("memory"),
            Self::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}
