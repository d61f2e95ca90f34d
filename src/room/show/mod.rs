//! What each person is told of a room. Whatever leaves a room passes through here.

mod awaited;
pub mod bot_task;
pub mod history;
pub mod lobby;
mod report;
mod state;
mod verdict;
