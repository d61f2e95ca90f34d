//! What a room is made of, and what follows from that for each person in it.

pub mod admission;
pub mod chat;
pub mod claims;
pub mod daily;
pub mod format;
pub mod judging;
pub mod matches;
pub mod names;
pub mod next_round;
pub mod own_pace;
pub mod permissions;
pub mod roster;
pub mod round;
pub mod rules;
pub mod strangers;
pub mod table;
pub mod viewer;
