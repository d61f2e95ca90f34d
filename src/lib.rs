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
mod admin;
#[cfg(feature = "app")]
mod bot;
#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod clock;
#[cfg(feature = "app")]
mod console;
#[cfg(feature = "app")]
mod folder;
#[cfg(fuzzing)]
mod fuzzing;
mod game;
#[cfg(feature = "app")]
mod lists;
#[cfg(feature = "app")]
mod mdns;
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
mod terminal;
mod tls;
#[cfg(feature = "app")]
mod window;

/// The parts of a room that a client sees.
#[cfg(not(feature = "app"))]
mod room {
    mod code;
    pub mod refusal;
    pub mod view;
    pub use code::RoomCode;
}

#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::main;
#[cfg(fuzzing)]
pub use fuzzing::fuzz;
#[cfg(fuzzing)]
pub use lists::fuzzing::fuzz_list;
