//! The requests about finished rounds. Their answers are large, so they are made in the queue.

use std::ops::RangeInclusive;

use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::Session;
use crate::bot::{self, Comments};
use crate::game::{SecretBoard, hangman};
use crate::protocol::request::{self, Id};
use crate::protocol::{Comparison, HangmanBoard, Message, Refusal, Replay};
use crate::room::History;
use crate::server::failure::Failure;
use crate::server::work::{Memo, Turn};

/// One for each board that people are looking at together just now.
const ANALYSES_KEPT: usize = 64;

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
        let app = self.app.clone();
        let answer = move |history: History, span| {
            let mut report = history.report(span);
            report.opened_at = report.opened_at.map(|at| app.store.clock().date_of(at));
            Ok(Message::Report(Box::new(report)))
        };
        self.answer_from(id, history, rounds, answer).await
    }

    pub(super) async fn replay(&self, id: Option<Id>, request: request::Replay) -> Encoded {
        let request::Replay { round, player, analysis } = request;
        let is_analysed = analysis.unwrap_or(true);
        let history = self.membership()?.look().await?;
        let answer = move |history: History, _| {
            let (round, play) = history.board(round, player)?;
            let (player, board) = play.unzip();
            let boards = match &board {
                Some(SecretBoard::Hangman(board)) => step_by_step(board),
                _ => Vec::new(),
            };
            let Comments { review, analysis } =
                board.map(|board| comment_on(board, is_analysed)).unwrap_or_default();
            Ok(Message::Replay(Box::new(Replay { round, player, boards, review, analysis })))
        };
        self.answer_from(id, history, round..=round, answer).await
    }

    /// Each board takes a turn of its own, so that a long match keeps nobody else waiting.
    pub(super) async fn compare(&self, id: Option<Id>, round: u32) -> Encoded {
        let mut history = self.membership()?.look().await?;
        let rounds = history.rounds_before(Some(round.saturating_add(1)));
        let turn = Turn::take(&self.account).await?;
        turn.pay_for(self.membership()?.fetch(&self.app, &mut history, &rounds)).await?;
        let boards = move || history.boards_to_compare(rounds, round);
        let (rounds, boards) = self.app.answers.run(turn, boards).await??;
        let mut analysed = Vec::new();
        for (person, board) in boards {
            let turn = Turn::take(&self.account).await?;
            let comments = self.app.answers.run(turn, || comment_on(board, true)).await?;
            analysed.extend(comments.analysis.map(|analysis| (person, analysis)));
        }
        let (first, last) = rounds.into_inner();
        let comparison = Comparison { first, last, players: bot::compare(&analysed) };
        Ok(Message::Comparison(comparison).encode(id).into())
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
        let frame = self.account.hold_answer(self.app.answers.run(turn, encode).await??)?;
        Utf8Bytes::try_from(frame).or(Err(Failure::InDoubt))
    }
}

fn comment_on(board: SecretBoard, is_analysed: bool) -> Comments {
    static COMMENTS: Memo<(SecretBoard, bool), Comments> = Memo::new(ANALYSES_KEPT);
    let comment = if is_analysed { bot::analyse } else { bot::review };
    COMMENTS.get((board.clone(), is_analysed), || comment(&board))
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
