//! The requests about finished rounds. Their answers are large, so they are made in the queue.

use std::ops::RangeInclusive;

use tokio_tungstenite::tungstenite::Utf8Bytes;
use uuid::Uuid;

use super::Session;
use crate::bot;
use crate::game::code::Variant;
use crate::game::toros_vacas::{self, Clue};
use crate::game::{SecretBoard, hangman};
use crate::protocol::request::Id;
use crate::protocol::{HangmanBoard, Message, Refusal, Replay, Review};
use crate::room::History;
use crate::server::failure::Failure;
use crate::server::work::{Memo, Turn};

/// One for each board that people are looking at together just now.
const REVIEWS_KEPT: usize = 64;

type Encoded = Result<Utf8Bytes, Failure>;

impl Session {
    pub(super) async fn history(&self, id: Option<Id>, before: Option<u32>) -> Encoded {
        let history = self.membership()?.look().await?;
        let page = history.rounds_before(before);
        let answer = |history: History, page| {
            let (rounds, next) = history.summaries(page);
            Ok(Message::History { rounds, next })
        };
        self.answer_from(id, history, page, answer).await
    }

    pub(super) async fn report(&self, id: Option<Id>) -> Encoded {
        let history = self.membership()?.look().await?;
        let rounds = history.report_span()?;
        let answer = |history: History, span| Ok(Message::Report(Box::new(history.report(span))));
        self.answer_from(id, history, rounds, answer).await
    }

    pub(super) async fn replay(&self, id: Option<Id>, round: u32, player: Option<Uuid>) -> Encoded {
        let history = self.membership()?.look().await?;
        let answer = move |history: History, _| {
            let (round, play) = history.board(round, player)?;
            let (player, board) = play.unzip();
            let (boards, review) = match board {
                Some(SecretBoard::Hangman(board)) => (step_by_step(&board), None),
                Some(SecretBoard::TorosVacas(board)) => (Vec::new(), Some(review(&board))),
                None => (Vec::new(), None),
            };
            Ok(Message::Replay(Box::new(Replay { round, player, boards, review })))
        };
        self.answer_from(id, history, round..=round, answer).await
    }

    /// Fetches some rounds, and makes and encodes an answer from them, all in one turn.
    async fn answer_from(
        &self,
        id: Option<Id>,
        mut history: History,
        rounds: RangeInclusive<u32>,
        answer: impl FnOnce(History, RangeInclusive<u32>) -> Result<Message, Refusal> + Send + 'static,
    ) -> Encoded {
        let turn = Turn::take(&self.account).await?;
        turn.pay_for(self.membership()?.fetch(&self.app, &mut history, &rounds)).await?;
        let encode = move || answer(history, rounds).map(|message| message.encode(id));
        let frame = self.account.held(self.app.answers.run(turn, encode).await??)?;
        Utf8Bytes::try_from(frame).or(Err(Failure::InDoubt))
    }
}

fn review(board: &toros_vacas::CodeBoard) -> Review {
    static REVIEWS: Memo<(Variant, Vec<Clue>), Review> = Memo::new(REVIEWS_KEPT);
    let (variant, clues) = (board.variant(), board.clues());
    REVIEWS.get((variant, clues.to_vec()), || bot::review(variant, clues))
}

fn step_by_step(finished: &hangman::WordBoard) -> Vec<HangmanBoard> {
    let mut board = finished.restarted();
    let mut views = vec![board.view()];
    for guess in finished.guesses() {
        board.play(guess.clone());
        views.push(board.view());
    }
    views
}
