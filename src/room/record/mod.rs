//! What is stored of a room, and how the room is made again from it.

pub mod apply;
pub mod event;
pub mod history_page;
mod seats;
pub mod snapshot;
pub mod stored_rules;
