//! Two players who play round after round, and check each state against their own record.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Target;
use super::code::Code;
use super::crowd::Match;
use super::seat::Seat;
use super::wire::{Answer, Phase, Request};
use crate::system::patiently;

/// Adivina's rooms hold 1,000 rounds, so the players move to a new one after that.
const MAX_ROUNDS: u32 = 1000;
const MAX_GUESSES: usize = 10;

/// What it takes to resume a seat.
#[derive(Serialize, Deserialize)]
pub struct Key {
    pub room: String,
    pub token: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Next {
    SetSecret,
    Guess,
    AskRematch,
    AgreeRematch,
}

pub struct Room {
    pub seats: [Seat; 2],
    pub key: Key,
    target: Target,
    next: Next,
    round: u32,
    secret: Code,
    history: Vec<Answer>,
    candidates: Vec<Code>,
}

impl Room {
    pub async fn open(target: &Target) -> Result<Self> {
        patiently("a new room", async {
            let create = Request::Create { game: "toros_vacas", name: "Ana" };
            let (mut host, created) = Seat::enter(target, 0, create).await?;
            let join = Request::Join { room: &created.room, name: "Beto" };
            let (mut guest, joined) = Seat::enter(target, 1, join).await?;
            host.catch_up(joined.seq).await?;
            guest.catch_up(joined.seq).await?;
            Ok(Self {
                seats: [host, guest],
                key: Key { room: created.room, token: created.token },
                target: target.clone(),
                next: Next::SetSecret,
                round: 1,
                secret: Code::random(),
                history: Vec::new(),
                candidates: Vec::new(),
            })
        })
        .await
    }

    /// Plays `rounds` rounds that the first guess wins, and stops with the last one finished.
    pub async fn play_short_rounds(&mut self, rounds: u32) -> Result<()> {
        for _ in 0..rounds {
            self.prepare().await?;
            self.guess(self.secret).await?;
        }
        Ok(())
    }

    pub async fn leave(mut self) -> Result<()> {
        for seat in &mut self.seats {
            seat.send(Request::Leave {}).await?;
            patiently("leave", seat.reply()).await?;
        }
        Ok(())
    }

    fn setter(&self) -> usize {
        usize::from(self.round.is_multiple_of(2))
    }

    fn guesser(&self) -> usize {
        1 - self.setter()
    }

    async fn set_secret(&mut self) -> Result<()> {
        self.secret = Code::random();
        self.history.clear();
        self.candidates.clear();
        self.candidates.extend(Code::all());
        let request = Request::SetSecret { secret: self.secret, round: self.round };
        self.exchange(self.setter(), request).await?;
        self.next = Next::Guess;
        self.check_board(Phase::Guessing)
    }

    async fn guess(&mut self, guess: Code) -> Result<()> {
        let turn = self.seats[self.guesser()].state.turn;
        self.exchange(self.guesser(), Request::Guess { guess, turn }).await?;
        let score = guess.scorer();
        let (toros, vacas) = score(self.secret);
        self.history.push(Answer { guess, toros, vacas });
        self.candidates.retain(|&code| score(code) == (toros, vacas));
        if guess != self.secret && self.history.len() < MAX_GUESSES {
            return self.check_board(Phase::Guessing);
        }
        self.next = Next::AskRematch;
        self.check_board(Phase::Finished)?;
        let state = &self.seats[self.guesser()].state;
        let digest = hex::encode(Sha256::digest(format!("{}:{}", state.salt, self.secret)));
        ensure!(state.commitment == digest, "the commitment is not the secret's: {state:?}");
        Ok(())
    }

    async fn rematch(&mut self, side: usize, then: Next) -> Result<()> {
        self.exchange(side, Request::Rematch { round: self.round }).await?;
        self.next = then;
        self.round += u32::from(then == Next::SetSecret);
        Ok(())
    }

    /// Sends a request, and waits for its reply and for both players to see its effect.
    async fn exchange(&mut self, side: usize, request: Request<'_>) -> Result<()> {
        patiently(request.kind(), async {
            self.seats[side].send(request).await?;
            let seq = self.seats[side].reply().await?.seq;
            for seat in &mut self.seats {
                seat.catch_up(seq).await?;
            }
            Ok(())
        })
        .await
    }

    fn check_board(&self, phase: Phase) -> Result<()> {
        let (history, candidates) = (&self.history, self.candidates.len());
        for (side, Seat { state, .. }) in self.seats.iter().enumerate() {
            let secret = (side == self.setter() || phase == Phase::Finished).then_some(self.secret);
            ensure!(
                (state.round, state.phase, state.secret) == (self.round, Some(phase), secret)
                    && (&state.board.history, state.board.candidates) == (history, candidates),
                "expected {phase:?}, {secret:?}, {history:?} and {candidates} candidates: {state:?}"
            );
        }
        Ok(())
    }
}

impl Match for Room {
    fn guess_is_next(&self) -> bool {
        self.next == Next::Guess
    }

    async fn step(&mut self) -> Result<()> {
        match self.next {
            Next::SetSecret => self.set_secret().await,
            Next::Guess => {
                self.guess(self.candidates[fastrand::usize(..self.candidates.len())]).await
            }
            Next::AskRematch if self.round == MAX_ROUNDS => {
                *self = Box::pin(Self::open(&self.target)).await?;
                Ok(())
            }
            Next::AskRematch => self.rematch(self.guesser(), Next::AgreeRematch).await,
            Next::AgreeRematch => self.rematch(self.setter(), Next::SetSecret).await,
        }
    }

    async fn idle(&mut self) -> Result<()> {
        let [host, guest] = &mut self.seats;
        tokio::try_join!(host.catch_up(u64::MAX), guest.catch_up(u64::MAX)).map(drop)
    }
}
