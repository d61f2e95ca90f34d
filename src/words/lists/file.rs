//! The list that `--words` names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::Options;
use crate::words::{Word, Words};

/// Room for the most entries at their longest, and an end to a device that never ends.
const MAX_FILE_BYTES: u64 = 256 << 20;
/// More would bury the rest of the output.
const MAX_WARNINGS: usize = 20;

/// The words to draw from: the file's, and unless it is to be used `alone`, the built-in ones.
pub fn load(path: Option<&Path>, alone: bool, mut warn: impl FnMut(String)) -> Result<Words> {
    let Some(path) = path else { return Ok(Words::default()) };
    let name = path.display();
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).with_context(|| format!("cannot open {name}"))?),
    };
    let mut bytes = Vec::new();
    let length = source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes);
    let length = length.with_context(|| format!("cannot read {name}"))?;
    ensure!(length as u64 <= MAX_FILE_BYTES, "{name} is over {} MiB", MAX_FILE_BYTES >> 20);

    let options = Options { unattended: true, ..Options::default() };
    let list = super::read(&bytes, &options).map_err(|cause| anyhow!("{name} {cause}"))?;
    for skipped in list.skipped.iter().take(MAX_WARNINGS) {
        warn(format!("{name}, line {} is skipped: {}", skipped.line, skipped.message));
    }
    let more = list.skipped.len().saturating_sub(MAX_WARNINGS) + list.more_skipped.unwrap_or(0);
    if more > 0 {
        warn(format!("{name}: {more} more lines are skipped"));
    }
    for warning in list.warnings.iter().take(MAX_WARNINGS) {
        let line = warning.line.map(|line| format!(", line {line}")).unwrap_or_default();
        warn(format!("{name}{line}: {}", warning.message));
    }
    let words = list.entries.into_iter().map(|entry| {
        (Word { secret: entry.secret.into(), hint: entry.hint.map(Into::into) }, entry.only)
    });
    Ok(Words::with_own(words, alone))
}
