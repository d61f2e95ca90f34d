//! The requests that change nothing.

use std::time::Duration;

use uuid::Uuid;

use super::{Answer, Session};
use crate::bot;
use crate::game::{self, Board, hangman};
use crate::protocol::{ErrorCode, Game, HangmanBoard, Language, Message, Replay, Review};
use crate::room::RoomCode;
use crate::server::failure::Failure;
use crate::store::OfferQuery;

const LOBBY_PAGE: usize = 50;
/// Enough for a whole party to ask at once.
const REVIEW_WAIT: Duration = Duration::from_secs(15);

impl Session {
    pub(super) async fn list_rooms(&self, game: Option<Game>, after: Option<String>) -> Answer {
        let not_a_code = || ErrorCode::BadRequest.because("`after` is not a room code");
        let after =
            after.map(|after| RoomCode::parse(&after).ok_or_else(not_a_code)).transpose()?;
        let query = OfferQuery::Lobby { game, after };
        let offers = self.app.store.directory.offers(query, LOBBY_PAGE + 1).await?;
        let has_more = offers.len() > LOBBY_PAGE;
        let rooms: Vec<_> =
            offers.into_iter().take(LOBBY_PAGE).map(|offer| offer.listing).collect();
        let next = rooms.last().filter(|_| has_more).map(|last| last.room.clone());
        Ok(Message::Rooms { rooms, next })
    }

    pub(super) async fn history(&self, before: Option<u32>) -> Answer {
        let (rounds, next) = self.membership()?.archive(&self.app).await?.page(before);
        Ok(Message::History { rounds, next })
    }

    pub(super) async fn replay(&self, round: u32, player: Option<Uuid>) -> Answer {
        let membership = self.membership()?;
        let viewer = membership.admission.player;
        let (round, play) = membership.archive(&self.app).await?.board(round, player, viewer)?;
        let (player, board) = play.unzip();
        let (boards, review) = match board {
            Some(Board::Hangman(board)) => (step_by_step(&board), None),
            Some(Board::TorosVacas(board)) => (Vec::new(), Some(self.review(board).await?)),
            None => (Vec::new(), None),
        };
        Ok(Message::Replay(Box::new(Replay { round, player, boards, review })))
    }

    async fn review(&self, board: game::toros_vacas::Board) -> Result<Review, Failure> {
        let busy = || ErrorCode::RateLimited.because("too many reviews at once; try again");
        let turn = tokio::time::timeout(REVIEW_WAIT, self.app.review_threads.acquire()).await;
        let _turn = turn.map_err(|_| busy())?;
        let review =
            tokio::task::spawn_blocking(move || bot::review(board.variant(), board.clues()));
        Ok(review.await.map_err(|_| ErrorCode::Unavailable.because("the review failed"))?)
    }

    pub(super) fn random_word(&self, language: Option<Language>) -> Message {
        let of_room = self.membership.as_ref().and_then(|membership| membership.admission.language);
        let word = self.app.words.pick(language.or(of_room).unwrap_or_default(), &mut rand::rng());
        Message::Word { secret: word.secret, hint: word.hint }
    }
}

fn step_by_step(finished: &hangman::Board) -> Vec<HangmanBoard> {
    let mut board = finished.restarted();
    let mut views = vec![board.view()];
    for guess in finished.guesses() {
        board.play(guess.clone());
        views.push(board.view());
    }
    views
}
