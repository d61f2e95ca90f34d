//! What each key does in a room.

use rand::seq::IndexedRandom;
use ratatui::crossterm::event::KeyCode;

use super::{MenuAction, Overlay, RoomScreen, RoundInput};
use crate::cli::terminal::menu::Menu;
use crate::cli::terminal::screen::Input;
use crate::cli::terminal::wording;
use crate::game::code::Variant;
use crate::game::hangman::MAX_CHARACTERS;
use crate::game::text::{MAX_CHAT, MAX_HINT};
use crate::protocol::request::{Chat, RandomWord, Rematch, SetSecret};
use crate::protocol::{Game, Level, RequestType};

const MAX_TYPED_AHEAD: usize = 32;
const PAGE: i32 = 10;

/// Where typing goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Chat,
    Secret,
    Hint,
    /// Each key is a guess.
    Letter,
    /// A code, or a try at the whole secret.
    Guess,
}

impl RoomScreen {
    pub fn field(&self) -> Option<Field> {
        if self.is_chatting {
            Some(Field::Chat)
        } else if self.round.is_correcting
            || self.round.is_hiding_next
            || self.can(RequestType::SetSecret)
        {
            Some(if self.round.is_on_hint { Field::Hint } else { Field::Secret })
        } else if self.can(RequestType::Guess) {
            let by_letter = self.state.game == Game::Hangman && !self.round.is_trying_whole;
            Some(if by_letter { Field::Letter } else { Field::Guess })
        } else {
            None
        }
    }

    /// The text of a field, as it may be shown.
    pub fn typed(&self, field: Field) -> String {
        let round = &self.round;
        match field {
            Field::Chat => self.chat_draft.clone(),
            Field::Secret if round.is_secret_shown => round.secret.clone(),
            Field::Secret => "•".repeat(round.secret.chars().count()),
            Field::Hint => round.hint.clone(),
            Field::Letter => String::new(),
            Field::Guess => round.guess.clone(),
        }
    }

    pub fn can_chat(&self) -> bool {
        self.invite.is_some() && self.can(RequestType::Chat)
    }

    pub fn press(&mut self, input: &Input) {
        if matches!(input, Input::Tick) {
            return;
        }
        self.notice.clear();
        self.news.clear();
        if self.overlay.is_some() {
            return self.press_overlay(input);
        }
        match (input, self.field()) {
            (Input::Key(KeyCode::Tab), _) => {
                self.is_chatting = !self.is_chatting && self.can_chat()
            }
            (Input::Key(KeyCode::Esc), field) => self.step_back(field),
            (Input::Key(KeyCode::Enter), field) => self.enter(field),
            (Input::Key(KeyCode::Up), _) => self.round.scroll -= 1,
            (Input::Key(KeyCode::Down), _) => self.round.scroll += 1,
            (Input::Key(KeyCode::PageUp), _) => self.round.scroll -= PAGE,
            (Input::Key(KeyCode::PageDown), _) => self.round.scroll += PAGE,
            (Input::Ctrl('t'), _) => self.round.is_secret_shown ^= true,
            (Input::Ctrl('r'), Some(Field::Secret)) => self.draw_random_secret(),
            (Input::Ctrl('e'), None) if self.can_correct() => self.act(MenuAction::Correct),
            (Input::Ctrl('g'), _) if self.can_change_game() => self.act(MenuAction::ChangeGame),
            (Input::Ctrl('o'), _) if self.can(RequestType::AddBot) => {
                self.act(MenuAction::AddBot(Level::Normal))
            }
            (_, Some(field)) => self.type_in(field, input),
            (_, None) => {}
        }
    }

    fn press_overlay(&mut self, input: &Input) {
        let rows = self.menu_rows();
        match (&mut self.overlay, input) {
            (_, Input::Key(KeyCode::Esc)) => self.overlay = None,
            (Some(Overlay::RoomOptions(options, menu)), _) => {
                let rows = options.changing_rows(self.language, self.invite.is_none());
                if menu.press(input, &rows).is_some_and(|setting| options.press(setting, input)) {
                    self.outbox.push(options.configure(self.state.round).into());
                    self.overlay = None;
                }
            }
            (Some(Overlay::Menu(menu)), _) => {
                if let (Some(action), Input::Key(KeyCode::Enter)) =
                    (menu.press(input, &rows), input)
                {
                    self.act(action);
                }
            }
            _ => self.overlay = None,
        }
    }

    fn step_back(&mut self, field: Option<Field>) {
        match field {
            Some(Field::Chat) => self.is_chatting = false,
            Some(Field::Hint)
                if self.can(RequestType::SetSecret)
                    || self.can_correct()
                    || self.round.is_hiding_next =>
            {
                self.round.is_on_hint = false
            }
            _ if self.round.is_hiding_next => self.round.is_hiding_next = false,
            _ if self.round.is_correcting => self.round.is_correcting = false,
            Some(Field::Guess) if self.round.is_trying_whole => self.close_guess(),
            _ => self.overlay = Some(Overlay::Menu(Menu::default())),
        }
    }

    fn type_in(&mut self, field: Field, input: &Input) {
        let length = self.upcoming().1.length.map(usize::from);
        let text = match (field, input) {
            (Field::Chat, _) => return input.edit(&mut self.chat_draft, MAX_CHAT),
            (Field::Hint, _) => return input.edit(&mut self.round.hint, MAX_HINT),
            (Field::Letter, Input::Key(KeyCode::Char(c))) if c.is_alphabetic() => {
                return self.guess(c.to_string());
            }
            // Pasted text must not spend a guess on each of its letters.
            (Field::Letter, Input::Paste(_)) => {
                self.round.is_trying_whole = true;
                &mut self.round.guess
            }
            (Field::Letter, _) => return,
            (Field::Guess, _) => &mut self.round.guess,
            (Field::Secret, _) => &mut self.round.secret,
        };
        input.edit(text, MAX_CHARACTERS);
        if let Some(length) = length {
            *text = text.chars().filter(char::is_ascii_digit).take(length).collect();
        }
    }

    fn enter(&mut self, field: Option<Field>) {
        let Some(field) = field else {
            return self.next_step().into_iter().for_each(|action| self.act(action));
        };
        let is_hangman = self.upcoming().0 == Game::Hangman;
        match field {
            Field::Letter => self.round.is_trying_whole = true,
            Field::Chat if self.chat_draft.trim().is_empty() => self.is_chatting = false,
            Field::Chat => {
                let text = std::mem::take(&mut self.chat_draft);
                self.send(Chat::new(text));
            }
            Field::Guess if self.round.guess.trim().is_empty() => self.close_guess(),
            Field::Guess if self.is_bad_code(&self.round.guess) => self.explain_code(),
            Field::Guess => {
                self.guess(self.round.guess.clone());
                self.close_guess();
            }
            Field::Secret if self.round.secret.trim().is_empty() => {
                if self.round.is_hiding_next {
                    self.send(Rematch::new().round(self.state.round));
                }
            }
            Field::Secret if is_hangman => self.round.is_on_hint = true,
            Field::Secret if self.is_bad_code(&self.round.secret) => self.explain_code(),
            Field::Secret | Field::Hint => self.send_secret(),
        }
    }

    fn send_secret(&mut self) {
        let RoundInput { secret, hint, doubted, .. } = &self.round;
        let (round, anyway) = (self.state.round, doubted.as_ref() == Some(secret));
        if self.round.is_hiding_next {
            self.send(Rematch::new().secret(secret).hint(hint).anyway(anyway).round(round));
        } else {
            let set = SetSecret::new(secret).hint(hint).anyway(anyway).round(round);
            self.send(set.replace(self.round.is_correcting));
        }
    }

    fn guess(&mut self, guess: String) {
        if self.round.typed_ahead.len() < MAX_TYPED_AHEAD {
            self.round.typed_ahead.push_back(guess);
        }
        self.round.scroll = 0;
        self.send_next_guess();
    }

    fn close_guess(&mut self) {
        self.round.guess.clear();
        self.round.is_trying_whole = false;
    }

    /// Checked here, so that the code stays in its field to be mended.
    fn is_bad_code(&self, typed: &str) -> bool {
        Variant::of(self.upcoming().1).is_some_and(|variant| variant.parse(typed).is_err())
    }

    fn explain_code(&mut self) {
        let shape = wording::shape(self.language, self.upcoming().1);
        self.notice = tr!(self.language, "Un código tiene {shape}.", "A code has {shape}.");
    }

    fn draw_random_secret(&mut self) {
        let (_, rules) = self.upcoming();
        match Variant::of(rules).and_then(|variant| variant.codes().choose(&mut rand::rng())) {
            Some(code) => self.round.secret = code.to_string(),
            None => self.send(RandomWord { language: rules.language, words: rules.words }),
        }
    }
}
