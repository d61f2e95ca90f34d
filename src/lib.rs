//! Adivina, a multiplayer server for hangman and toros y vacas, and a library for its clients.
//!
//! - [`remote`] is a client that reconnects by itself. Start there.
//! - [`protocol`] has the types of what it sends and receives.
//! - [`scoring`] has the rules of both games, for a bot to think with.
//!
//! A client needs only these. With `default-features = false`, the `app` feature is off, and the
//! server, its databases and the terminal client are not built.

// Much of `game` and `protocol` is only for the server. The default build finds what nobody uses.
#![cfg_attr(not(feature = "app"), allow(dead_code))]

#[cfg(feature = "app")]
mod bot;
#[cfg(feature = "app")]
mod cli;
mod game;
pub mod protocol;
pub mod remote;
#[cfg(feature = "app")]
mod room;
pub mod scoring;
#[cfg(feature = "app")]
mod server;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod words;

#[cfg(feature = "app")]
#[doc(hidden)]
pub use self::cli::main;
#[cfg(fuzzing)]
pub use self::room::fuzzing::fuzz;
#[cfg(fuzzing)]
pub use self::words::lists::fuzzing::fuzz_list;
