//! What a room is made of, and what follows from that for each person in it.

pub mod chat;
pub mod claims;
pub mod format;
pub mod judging;
pub mod names;
pub mod round;
pub mod rules;
pub mod table;
pub mod viewer;
