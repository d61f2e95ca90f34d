//! A disposable server and a tiny JSON client, for the tests that run the real binary.

// Each test binary uses its own part of this.
#![allow(dead_code, unused_imports, clippy::unwrap_used)]

mod client;
pub mod postgres;
mod server;

pub use client::{Client, Refused};
pub use server::{Server, adivina, eventually};

/// How long a test waits for something that should happen, on a machine that may be very busy.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_secs(30);
