//! What a player can do in a room besides typing: the rows of its menu, and their effects.

use uuid::Uuid;

use super::{Exit, Overlay, Room};
use crate::cli::terminal::menu::{Menu, MenuRow};
use crate::cli::terminal::options::Options;
use crate::cli::terminal::words;
use crate::protocol::request::{
    AddBot, Claim, Configure, End, Leave, Rematch, Remove, Resign, Start,
};
use crate::protocol::{Figure, Game, Language, Level, Phase, RequestType, Role, Stake};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Back,
    Start,
    End,
    Rematch,
    Correct,
    ChangeGame,
    Claim,
    AddBot(Level),
    Resign,
    Rules,
    Invite,
    Figure(Figure),
    Language(Language),
    Lock(bool),
    Chat(bool),
    Remove(Uuid),
    Leave,
    Quit,
}

impl Room {
    /// What Enter does when there is nothing to type.
    pub fn next_step(&self) -> Option<Action> {
        let has_asked = self.me()?.rematch;
        let start = self.can(RequestType::Start).then_some(Action::Start);
        start.or((self.can(RequestType::Rematch) && !has_asked).then_some(Action::Rematch))
    }

    pub fn can_correct(&self) -> bool {
        let state = &self.state;
        let is_set = state.you.role == Role::Setter && state.secret.is_some();
        is_set && matches!(state.phase, Phase::Waiting | Phase::Setting)
            || state.next_secret.is_some()
    }

    /// Once a match has begun, only on a result, where the others are asked before it applies.
    pub fn can_change_game(&self) -> bool {
        let has_begun = self.state.phase == Phase::Guessing
            || !self.state.table.is_empty() && self.state.phase == Phase::Setting;
        self.can(RequestType::Configure) && !has_begun
    }

    pub fn menu_rows(&self) -> Vec<MenuRow<Action>> {
        let (state, is_shared) = (&self.state, self.invite.is_some());
        let keeps_order = is_shared && self.can(RequestType::Configure);
        let figure = if self.figure() == Figure::Tree { Figure::Gallows } else { Figure::Tree };
        let language = if self.language == Language::Es { Language::En } else { Language::Es };

        let mut actions = vec![Action::Back];
        actions.extend(self.next_step());
        if self.can(RequestType::AddBot) {
            actions.extend([Level::Easy, Level::Normal, Level::Perfect].map(Action::AddBot));
        }
        let offers = [
            // No state comes to say that the wait has run out.
            (Action::Claim, self.claim_in().is_some_and(|wait| wait.is_zero())),
            (Action::Correct, self.can_correct()),
            (Action::ChangeGame, self.can_change_game()),
            (Action::End, self.can(RequestType::End)),
            (Action::Resign, self.can(RequestType::Resign)),
            (Action::Invite, is_shared),
            (Action::Rules, true),
            (Action::Figure(figure), state.game == Game::Hangman),
            (Action::Language(language), true),
            (Action::Lock(!state.locked), keeps_order),
            (Action::Chat(state.chat_off), keeps_order),
            (Action::Leave, true),
            (Action::Quit, true),
        ];
        actions.extend(offers.into_iter().filter_map(|(action, on)| on.then_some(action)));
        if is_shared && self.can(RequestType::Remove) {
            let others = self.people().filter(|&(id, _)| id != state.you.player);
            actions.extend(others.map(|(id, _)| Action::Remove(id)));
        }
        actions.into_iter().map(|action| MenuRow::action(action, self.label(action))).collect()
    }

    fn people(&self) -> impl Iterator<Item = (Uuid, &str)> {
        let players = self.state.players.iter().map(|one| (one.player, one.name.as_str()));
        players.chain(self.state.audience.iter().map(|one| (one.player, one.name.as_str())))
    }

    /// The name of someone who is here, or who has played in this match.
    pub fn name_of(&self, player: Uuid) -> Option<&str> {
        let past = self.state.table.iter().map(|line| (line.player, line.name.as_str()));
        self.people().chain(past).find(|&(id, _)| id == player).map(|(_, name)| name)
    }

    pub fn label(&self, action: Action) -> String {
        let (es, en) = match action {
            Action::Back => ("Volver al juego", "Back to the game"),
            Action::Start => ("Empezar la ronda", "Start the round"),
            Action::End => ("Terminar la ronda", "End the round"),
            Action::Rematch if self.is_solo() => ("Otra más", "Another one"),
            Action::Rematch if self.is_match_over() => ("Jugar otra vez", "Play again"),
            Action::Rematch => ("Siguiente ronda", "Next round"),
            Action::Correct => ("Corregir tu secreto", "Correct your secret"),
            Action::ChangeGame => ("Cambiar de juego o de reglas…", "Change game or rules…"),
            Action::Claim => match self.state.claim_for {
                Some(Stake::Match) => ("Reclamar la partida", "Claim the match"),
                Some(Stake::Seat) => {
                    ("Liberar el sitio del ausente", "Free the absent player's seat")
                }
                _ => ("Reclamar la ronda", "Claim the round"),
            },
            Action::Resign => ("Rendirse", "Resign"),
            Action::Rules => ("Cómo se juega", "How to play"),
            Action::Invite => ("Invitar: enlace y código QR", "Invite: link and QR code"),
            Action::Figure(Figure::Tree) => ("Dibujar un manzano", "Draw an apple tree"),
            Action::Figure(Figure::Gallows) => ("Dibujar la horca", "Draw the gallows"),
            Action::Language(language) => return words::tongue(language).into(),
            Action::Lock(true) => ("Cerrar la sala a más gente", "Lock the room"),
            Action::Lock(false) => ("Abrir la sala", "Unlock the room"),
            Action::Chat(true) => ("Activar el chat", "Turn the chat on"),
            Action::Chat(false) => ("Desactivar el chat", "Turn the chat off"),
            Action::Leave => ("Dejar la sala", "Leave the room"),
            Action::Quit if self.invite.is_some() && self.me().is_some() => {
                ("Salir y guardar el sitio", "Quit and keep the seat")
            }
            Action::Quit => ("Salir", "Quit"),
            Action::AddBot(level) => {
                let level = words::level(self.language, level);
                return tr!(
                    self.language,
                    "Jugar contra el ordenador: {level}",
                    "Play the computer: {level}"
                );
            }
            Action::Remove(player) => {
                let name = self.name_of(player).unwrap_or("?");
                return tr!(self.language, "Expulsar a {name}", "Remove {name}");
            }
        };
        tr!(self.language, "{es}", "{en}")
    }

    pub(super) fn act(&mut self, action: Action) {
        self.overlay = None;
        let round = self.state.round;
        match action {
            Action::Back => {}
            Action::Start => self.send(Start::new().round(round)),
            Action::End => self.send(End::new().round(round)),
            Action::Rematch if self.state.sets_next => self.edit_next_secret(),
            Action::Rematch => self.send(Rematch::new().round(round)),
            Action::Correct if self.state.next_secret.is_some() => self.edit_next_secret(),
            Action::Correct => {
                self.round.secret = self.state.secret.clone().unwrap_or_default();
                self.round.hint = self.state.hint.clone().unwrap_or_default();
                (self.round.is_correcting, self.round.is_on_hint) = (true, false);
                self.is_chatting = false;
            }
            Action::ChangeGame => {
                let options = Options::of(self);
                self.overlay = Some(Overlay::Options(options, Menu::default()));
            }
            Action::Claim => self.send(Claim::new().round(round)),
            Action::Resign => self.send(Resign::new().round(round)),
            Action::AddBot(level) => self.send(AddBot::new().level(level)),
            Action::Lock(on) => self.send(Configure::new().locked(on)),
            Action::Chat(on) => self.send(Configure::new().chat(on)),
            Action::Remove(player) => self.send(Remove::new(player)),
            Action::Leave => self.send(Leave::new()),
            Action::Rules => self.overlay = Some(Overlay::Rules),
            Action::Invite => self.overlay = Some(Overlay::Invite),
            Action::Figure(figure) => self.chosen_figure = Some(figure),
            Action::Language(language) => self.language = language,
            Action::Quit => self.exit = Some(Exit::Quit),
        }
    }

    fn edit_next_secret(&mut self) {
        if let Some(hidden) = self.state.next_secret.clone() {
            (self.round.secret, self.round.hint) = (hidden.secret, hidden.hint.unwrap_or_default());
        }
        (self.round.is_hiding_next, self.round.is_on_hint, self.is_chatting) = (true, false, false);
    }
}
