//! `adivina play` in a real pseudo-terminal, and the library's client, against the real server.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

#[path = "../common/mod.rs"]
mod common;
mod peer;
mod people;
mod pretender;
mod term;

mod example;
mod formats;
mod games;
mod lan;
mod party;
mod recovery;
mod remote;
mod rooms;
mod safety;
mod tls;
mod versions;
