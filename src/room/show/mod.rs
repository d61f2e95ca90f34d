//! What each person is told of a room. Every secret that leaves a room passes through here.

pub mod history;
pub mod lobby;
pub mod report;
pub mod state;
