//! A room as the terminal holds it, and what the server's messages do to it. No I/O happens here.

mod actions;
mod keys;

use std::collections::VecDeque;
use std::mem::replace;
use std::time::{Duration, Instant};

pub use self::actions::MenuAction;
pub use self::keys::Field;
use super::menu::Menu;
use super::options::{RoomOptions, Setting};
use super::wording;
use crate::protocol::request::{Compare, Guess, Replay, Request};
use crate::protocol::{
    Analysis, ChatLine, ComparedPlayer, ErrorCode, Figure, Game, Language, Message, Phase, Player,
    RealWords, Removal, RequestType, Rules, State, VerdictKind,
};
use crate::remote::{Error, Event};

/// As many as a state's `retracted` covers.
pub const MAX_CHAT_LINES: usize = 30;

pub struct RoomScreen {
    pub state: Box<State>,
    /// When the state came, which its countdowns run from.
    received: Instant,
    /// A room of one, or on this process's own server, has no link to share.
    pub invite: Option<String>,
    pub is_online: bool,
    pub chat: VecDeque<ChatLine>,
    /// The answer to the player's last act, when it needs one.
    pub notice: String,
    /// What has changed under the player. It stays until they press a key.
    pub news: String,
    pub language: Language,
    /// The player's own choice, which overrides the room's.
    pub chosen_figure: Option<Figure>,
    pub overlay: Option<Overlay>,
    pub round: RoundInput,
    is_chatting: bool,
    chat_draft: String,
    /// Requests to send.
    pub outbox: Vec<Request>,
    pub exit: Option<Exit>,
}

/// What starts afresh with each round.
#[derive(Default)]
pub struct RoundInput {
    pub is_secret_shown: bool,
    /// This outlasts the chance to correct, so that what is being typed is never played as guesses.
    pub is_correcting: bool,
    /// Whether the player is typing the next round's secret, on this one's result.
    pub is_hiding_next: bool,
    /// As it stood when guessing began, to hold the revealed secret against.
    pub commitment: Option<String>,
    pub analysis: Option<Analysis>,
    /// Both players' skill and luck, if this round has ended a match of two.
    pub comparison: Vec<ComparedPlayer>,
    /// Lines scrolled down, or up if negative, from where the board rests.
    pub scroll: i32,
    secret: String,
    hint: String,
    /// The secret that the player has been told is not in the dictionary.
    doubted: Option<String>,
    guess: String,
    is_on_hint: bool,
    is_trying_whole: bool,
    /// Guesses typed faster than the server answers. Each needs the turn that the last one makes.
    typed_ahead: VecDeque<String>,
    guessed_turn: Option<u64>,
    is_analysis_asked: bool,
    is_comparison_asked: bool,
}

pub enum Overlay {
    Menu(Menu<MenuAction>),
    RoomOptions(RoomOptions, Menu<Setting>),
    Rules,
    Invite,
}

pub enum Exit {
    /// The program ends, and the seat waits.
    Quit,
    /// The seat is gone, with this to say about it.
    Unseated(String),
    /// The seat is still the player's, but of no use here.
    Displaced(String),
}

impl RoomScreen {
    pub fn new(
        state: Box<State>,
        invite: Option<String>,
        language: Language,
        chosen_figure: Option<Figure>,
    ) -> Self {
        let mut room = Self {
            invite: invite.filter(|_| state.seats != Some(1)),
            state,
            received: Instant::now(),
            is_online: true,
            chat: VecDeque::new(),
            notice: String::new(),
            news: String::new(),
            language,
            chosen_figure,
            overlay: None,
            round: RoundInput::default(),
            is_chatting: false,
            chat_draft: String::new(),
            outbox: Vec::new(),
            exit: None,
        };
        room.follow_round();
        room
    }

    pub fn hear(&mut self, event: Event) {
        let language = self.language;
        match event {
            Event::State(state) => self.update(state),
            Event::Chat(line) => {
                if self.chat.len() == MAX_CHAT_LINES {
                    self.chat.pop_front();
                }
                self.chat.push_back(line);
                self.retract();
            }
            Event::Moved(_) => self.chat.clear(),
            Event::Unreadable(cause) => {
                self.exit =
                    Some(Exit::Displaced(wording::error(language, &Error::Unreadable(cause))));
            }
            Event::Offline => self.is_online = false,
            Event::Online => self.is_online = true,
            Event::Removed(Removal::Replaced) => {
                let notice = tr!(
                    language,
                    "Tu sitio se usa en otra parte.",
                    "Your seat is in use elsewhere."
                );
                self.exit = Some(Exit::Displaced(notice));
            }
            Event::Removed(Removal::Closed) => {
                let notice = tr!(language, "La sala se ha borrado.", "The room has been deleted.");
                self.exit = Some(Exit::Unseated(notice));
            }
            Event::Removed(_) => {
                let notice =
                    tr!(language, "Ya no estás en la sala.", "You are no longer in the room.");
                self.exit = Some(Exit::Unseated(notice));
            }
            Event::ShutOut(refusal) => {
                self.exit = Some(Exit::Unseated(wording::refusal(language, &refusal)));
            }
        }
    }

    fn update(&mut self, state: Box<State>) {
        let (old, language) = (&self.state, self.language);
        if (&state.room, state.round) != (&old.room, old.round) {
            self.round = RoundInput::default();
            self.news = self.unseen_ending().unwrap_or_default();
        } else if upcoming(&state) != upcoming(old) {
            (self.round.is_correcting, self.round.is_on_hint) = (false, false);
            if !self.can(RequestType::Configure) {
                self.news = tr!(language, "Han cambiado las reglas.", "The rules have changed.");
            }
        }
        self.round.is_hiding_next &= state.sets_next;
        if state.phase != self.state.phase {
            self.notice.clear();
            self.round.scroll = 0;
        }
        if state.phase == Phase::Finished && self.state.phase != Phase::Finished {
            (self.round.secret, self.round.hint) = Default::default();
        }
        if state.commitment != self.state.commitment {
            self.round.is_secret_shown = false;
        }
        (self.state, self.received) = (state, Instant::now());
        self.retract();
        self.send_next_guess();
        self.follow_round();
    }

    /// How a match ended whose result a newcomer has taken off the screen.
    fn unseen_ending(&self) -> Option<String> {
        let verdict = self.state.progress.as_ref()?.verdict?;
        let is_alone = self.state.players.len() == 1 && !self.me()?.rematch;
        (is_alone && verdict.kind == VerdictKind::Won)
            .then(|| tr!(self.language, "Ganaste la partida anterior.", "You won the last match."))
    }

    fn retract(&mut self) {
        self.chat.retain(|line| !self.state.retracted.contains(&line.player));
    }

    pub fn settle(&mut self, request: &Request, reply: Result<Message, Error>) {
        match reply {
            Ok(Message::Word { secret, hint }) => {
                (self.round.secret, self.round.hint) = (secret, hint.unwrap_or_default());
            }
            Ok(Message::Replay(replay)) if replay.round.round == self.state.round => {
                self.round.analysis = replay.analysis;
            }
            Ok(Message::Comparison(comparison)) if comparison.last == self.state.round => {
                self.round.comparison = comparison.players;
            }
            Ok(_) => match request {
                Request::Leave(_) => self.exit = Some(Exit::Unseated(String::new())),
                Request::SetSecret(set) if set.replace == Some(true) => {
                    self.round.is_correcting = false;
                }
                Request::Rematch(_) => self.round.is_hiding_next = false,
                _ => {}
            },
            // The player did not ask for these, and a result stands without them.
            Err(_) if matches!(request, Request::Replay(_) | Request::Compare(_)) => {}
            Err(error) => self.fail(request, &error),
        }
    }

    fn fail(&mut self, request: &Request, error: &Error) {
        let code = if let Error::Refused(refusal) = error { Some(refusal.code) } else { None };
        let is_unlisted = matches!(error, Error::Refused(refusal) if refusal.word.is_some());
        // The room moved on while the request travelled, and the screen shows how.
        let is_outrun = matches!(code, Some(ErrorCode::StaleTurn | ErrorCode::WrongPhase));
        if !is_outrun || matches!(request, Request::Configure(_)) {
            self.notice = wording::error(self.language, error);
        }
        match request {
            Request::SetSecret(_) | Request::Rematch(_)
                if is_unlisted && self.upcoming().1.real_words == Some(RealWords::Marked) =>
            {
                self.round.doubted = Some(self.round.secret.clone());
                self.notice = tr!(
                    self.language,
                    "No está en el diccionario. Intro la pone igual, con un aviso; Esc la corrige.",
                    "It is not in the dictionary. Enter sets it anyway, with a warning; Esc edits."
                );
            }
            Request::SetSecret(_) | Request::Rematch(_) => self.round.is_on_hint = false,
            Request::Chat(chat) if self.chat_draft.is_empty() => {
                self.chat_draft.clone_from(&chat.text);
            }
            Request::Guess(guess) if guess.turn == self.round.guessed_turn => {
                if code.is_none() {
                    self.round.typed_ahead.clear();
                }
                self.round.guessed_turn = None;
                self.send_next_guess();
            }
            _ => {}
        }
    }

    fn send_next_guess(&mut self) {
        let turn = self.state.turn;
        if !self.can(RequestType::Guess) {
            self.round.typed_ahead.clear();
        } else if self.round.guessed_turn != Some(turn)
            && let Some(guess) = self.round.typed_ahead.pop_front()
        {
            self.round.guessed_turn = Some(turn);
            self.send(Guess::new(guess).turn(turn));
        }
    }

    fn follow_round(&mut self) {
        // Until guessing begins, a setter who leaves takes their secret with them.
        if self.state.phase == Phase::Guessing && self.round.commitment.is_none() {
            self.round.commitment.clone_from(&self.state.commitment);
        }
        if self.state.phase != Phase::Finished {
            return;
        }
        if self.state.board.is_some() && !replace(&mut self.round.is_analysis_asked, true) {
            self.send(Replay::new(self.state.round));
        }
        let ends_match_of_two = self.is_match_over() && !self.state.led;
        if ends_match_of_two && !replace(&mut self.round.is_comparison_asked, true) {
            self.send(Compare::new(self.state.round));
        }
    }

    fn send(&mut self, request: impl Into<Request>) {
        self.outbox.push(request.into());
    }

    /// The game and the rules that the next secret must fit.
    pub fn upcoming(&self) -> (Game, &Rules) {
        upcoming(&self.state)
    }

    pub fn me(&self) -> Option<&Player> {
        self.state.players.iter().find(|player| player.player == self.state.you.player)
    }

    pub fn can(&self, request: RequestType) -> bool {
        self.state.can.contains(&request)
    }

    pub fn is_solo(&self) -> bool {
        self.state.seats == Some(1)
    }

    pub fn is_match_over(&self) -> bool {
        self.state.progress.as_ref().is_some_and(|progress| progress.over)
    }

    pub fn figure(&self) -> Figure {
        self.chosen_figure.or(self.state.rules.figure).unwrap_or_default()
    }

    pub fn clock(&self) -> Option<Duration> {
        self.left_of(self.state.clock_ms)
    }

    pub fn claim_in(&self) -> Option<Duration> {
        self.left_of(self.state.claim_in_ms)
    }

    pub fn at_risk_in(&self) -> Option<Duration> {
        self.left_of(self.state.at_risk.map(|risk| risk.in_ms))
    }

    fn left_of(&self, milliseconds: Option<u64>) -> Option<Duration> {
        Some(Duration::from_millis(milliseconds?).saturating_sub(self.received.elapsed()))
    }
}

fn upcoming(state: &State) -> (Game, &Rules) {
    state.next.as_ref().map_or((state.game, &state.rules), |next| (next.game, &next.rules))
}
