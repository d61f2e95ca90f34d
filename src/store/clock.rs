//! The wall clock, read in one place so that everything else can take the time as an argument.

use std::time::{Duration, SystemTime};

use crate::room::Millis;

pub fn now() -> Millis {
    millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

pub fn millis(span: Duration) -> Millis {
    span.as_millis().try_into().unwrap_or(Millis::MAX)
}
