//! The requests that change nothing.

use std::time::Duration;

use uuid::Uuid;

use super::{Answer, Session};
use crate::bot;
use crate::game::{self, Board, hangman};
use crate::protocol::request::Formats;
use crate::protocol::{ErrorCode, Game, HangmanBoard, Language, Message, Replay, Review};
use crate::room::{Offer, RoomCode};
use crate::server::failure::Failure;
use crate::store::OfferQuery;

const LOBBY_PAGE: usize = 50;
/// Clients give up on a reply after ten seconds.
const REVIEW_WAIT: Duration = Duration::from_secs(8);

impl Session {
    pub(super) async fn list_rooms(
        &self,
        game: Option<Game>,
        format: Option<Formats>,
        after: Option<String>,
    ) -> Answer {
        let not_a_code = || ErrorCode::BadRequest.because("`after` is not a room code");
        let after =
            after.map(|after| RoomCode::parse(&after).ok_or_else(not_a_code)).transpose()?;
        let query =
            OfferQuery::Lobby { game, format: format.unwrap_or(Formats::Classic).only(), after };
        let offers = self.app.store.directory.offers(query, LOBBY_PAGE + 1).await?;
        let has_more = offers.len() > LOBBY_PAGE;
        let listing = |(_, offer)| match offer {
            Offer::Lobby(listing) => Some(listing),
            _ => None,
        };
        let rooms: Vec<_> = offers.into_iter().take(LOBBY_PAGE).filter_map(listing).collect();
        let next = rooms.last().filter(|_| has_more).map(|last| last.room.clone());
        Ok(Message::Rooms { rooms, next })
    }

    pub(super) async fn history(&self, before: Option<u32>) -> Answer {
        let membership = self.membership()?;
        let mut archive = membership.look().await?;
        let page = archive.page_before(before);
        membership.fetch(&self.app, &mut archive, &page).await?;
        let (rounds, next) = archive.page(page);
        Ok(Message::History { rounds, next })
    }

    pub(super) async fn report(&self) -> Answer {
        let membership = self.membership()?;
        let mut archive = membership.look().await?;
        let rounds = archive.report_span()?;
        membership.fetch(&self.app, &mut archive, &rounds).await?;
        let report = tokio::task::spawn_blocking(move || archive.report(rounds)).await;
        let report = report.map_err(|_| ErrorCode::Unavailable.because("the report failed"))?;
        Ok(Message::Report(Box::new(report)))
    }

    pub(super) async fn replay(&self, round: u32, player: Option<Uuid>) -> Answer {
        let membership = self.membership()?;
        let mut archive = membership.look().await?;
        membership.fetch(&self.app, &mut archive, &(round..=round)).await?;
        let (round, play) = archive.board(round, player)?;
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

    pub(super) async fn random_word(&self, language: Option<Language>) -> Answer {
        let language = match (language, &self.membership) {
            (None, Some(membership)) => membership.look().await?.room().terms().language(),
            _ => language,
        };
        let word = self.app.words.pick(language.unwrap_or_default(), &mut rand::rng());
        Ok(Message::Word { secret: word.secret, hint: word.hint })
    }

    pub(super) fn about(&self) -> Message {
        let policy = self.app.policy;
        Message::About { chat_off: !policy.allows_chat, public_rooms_off: !policy.allows_strangers }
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
