//! The machine, and the processes that are started and measured on it.

pub mod alarm;
pub mod distance;
pub mod machine;
pub mod postgres;
pub mod process;
pub mod server;

use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

/// The bound on every wait for another process.
const PATIENCE: Duration = Duration::from_secs(30);

pub async fn patiently<T>(what: &str, work: impl Future<Output = Result<T>>) -> Result<T> {
    let outcome = tokio::time::timeout(PATIENCE, work).await;
    outcome.unwrap_or_else(|late| Err(late.into())).with_context(|| format!("waiting for {what}"))
}

/// A temporary folder on disk: `/tmp` is often in memory, and would flatter a database.
pub fn scratch() -> Result<TempDir> {
    let parent = std::env::var_os("TMPDIR").unwrap_or("/var/tmp".into());
    TempDir::with_prefix_in("adivina-bench-", parent).context("cannot make a temporary folder")
}
