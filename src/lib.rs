//! Adivina, a multiplayer server for hangman and toros y vacas.

mod admin;
mod bot;
mod cli;
mod clock;
mod console;
mod folder;
#[cfg(fuzzing)]
mod fuzzing;
mod game;
mod lists;
mod mdns;
pub mod protocol;
pub mod remote;
mod room;
mod server;
mod store;
mod terminal;

#[doc(hidden)]
pub use cli::main;
#[cfg(fuzzing)]
pub use fuzzing::fuzz;
#[cfg(fuzzing)]
pub use lists::fuzzing::fuzz_list;
