//! Adivina, a multiplayer server for hangman and toros y vacas.

mod bot;
mod cli;
mod console;
mod game;
pub mod protocol;
pub mod remote;
mod room;
mod terminal;

#[doc(hidden)]
pub use cli::main;
