//! Where a store is.

use std::fmt;
use std::path::PathBuf;

use anyhow::Context;

use super::postgres::Settings;

#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Memory,
    /// A URL or `keyword=value` pairs, which may hold a password.
    Postgres(String),
}

impl Location {
    /// Reads a `--database` value. Without one, the store is a file in the user's data folder.
    pub fn parse(text: Option<&str>) -> anyhow::Result<Self> {
        let Some(text) = text else {
            let folder = data_folder()
                .context("this user has no data folder: name a file with --database")?;
            return Ok(Self::File(folder.join("adivina.db")));
        };
        // A file's name is shown in the log, so nothing that may hold a password is taken for one.
        let start = text.split(['/', '\\']).next().unwrap_or_default();
        let has_login = start.split_once(':').is_some_and(|(_, rest)| rest.contains('@'));
        Ok(match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Self::Postgres(text.to_owned()),
            _ if Settings::are_pairs(text) => Self::Postgres(text.to_owned()),
            None if text == ":memory:" => Self::Memory,
            None if !has_login && !["postgres:", "postgresql:"].contains(&start) => {
                Self::File(text.into())
            }
            _ => anyhow::bail!("a database is a file, `:memory:` or a postgres:// URL"),
        })
    }
}

/// The program's folder in the user's data folder, if the user has one. It may not exist yet.
pub fn data_folder() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "adivina")?.data_local_dir().to_owned())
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
