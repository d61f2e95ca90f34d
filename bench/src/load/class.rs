//! A party whose guessers all try the same codes, none of which is the secret.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;

use super::Target;
use super::code::Code;
use super::seat::Seat;
use super::wire::{GroupRules, Request};
use crate::system::patiently;

pub const MAX_GUESSES: u8 = 100;

pub struct Class {
    pub teacher: Seat,
    pub pupils: Vec<Seat>,
}

impl Class {
    /// Returns the teacher of a party that waits for its pupils, and its code.
    pub async fn open(target: &Target, guessers: u8) -> Result<(Seat, String)> {
        let rules = GroupRules { format: None, guessers, max_guesses: MAX_GUESSES };
        let create = Request::CreateGroup { game: "toros_vacas", rules };
        let (mut teacher, created) = Seat::enter(target, 0, create).await?;
        teacher.act(Request::SetSecret { secret: Code::last(), round: 1 }).await?;
        Ok((teacher, created.room))
    }

    /// A full party, in which everybody has a board.
    pub async fn gather(target: &Target, size: u8) -> Result<Self> {
        patiently("a party", async {
            let (mut teacher, room) = Self::open(target, size).await?;
            let mut pupils = Vec::new();
            for _ in 0..size {
                let join = Request::Join { room: &room, name: "Valentina" };
                pupils.push(Seat::enter(target, 1, join).await?.0);
            }
            teacher.act(Request::Start {}).await?;
            try_join_all(pupils.iter_mut().map(|seat| seat.catch_up(teacher.state.seq))).await?;
            Ok(Self { teacher, pupils })
        })
        .await
    }

    /// Every pupil makes one guess. Returns how long the slowest took to see its answer.
    pub async fn guess_together(&mut self, guess: Code) -> Result<Duration> {
        let start = Instant::now();
        try_join_all(self.pupils.iter_mut().map(|seat| seat.guess(guess))).await?;
        Ok(start.elapsed())
    }

    /// Waits until everybody has seen everybody's guesses.
    pub async fn settle(&mut self) -> Result<()> {
        let seq = self.pupils.iter().map(|seat| seat.state.seq).max().unwrap_or(0);
        let seats = self.pupils.iter_mut().chain([&mut self.teacher]);
        patiently("the standings", try_join_all(seats.map(|seat| seat.catch_up(seq))))
            .await
            .map(drop)
    }
}
