//! What a player can do in a room besides typing: the rows of its menu, and their effects.

use uuid::Uuid;

use super::{Exit, Overlay, RoomScreen};
use crate::cli::terminal::menu::{Menu, MenuRow};
use crate::cli::terminal::options::RoomOptions;
use crate::cli::terminal::wording;
use crate::protocol::request::{
    AddBot, Claim, Configure, End, Leave, Rematch, Remove, Resign, Start,
};
use crate::protocol::{Figure, Game, Language, Level, Phase, RequestType, Role, Stake};

#[derive(Clone, Copy, PartialEq)]
pub enum MenuAction {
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

impl RoomScreen {
    /// What Enter does when there is nothing to type.
    pub fn next_step(&self) -> Option<MenuAction> {
        let has_asked = self.me()?.rematch;
        let start = self.can(RequestType::Start).then_some(MenuAction::Start);
        start.or((self.can(RequestType::Rematch) && !has_asked).then_some(MenuAction::Rematch))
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

    pub fn menu_rows(&self) -> Vec<MenuRow<MenuAction>> {
        let (state, is_shared) = (&self.state, self.invite.is_some());
        let is_host = is_shared && self.can(RequestType::Configure);
        let figure = if self.figure() == Figure::Tree { Figure::Gallows } else { Figure::Tree };
        let language = if self.language == Language::Es { Language::En } else { Language::Es };

        let mut actions = vec![MenuAction::Back];
        actions.extend(self.next_step());
        if self.can(RequestType::AddBot) {
            actions.extend([Level::Easy, Level::Normal, Level::Perfect].map(MenuAction::AddBot));
        }
        let offers = [
            // No state comes to say that the wait has run out.
            (MenuAction::Claim, self.claim_in().is_some_and(|wait| wait.is_zero())),
            (MenuAction::Correct, self.can_correct()),
            (MenuAction::ChangeGame, self.can_change_game()),
            (MenuAction::End, self.can(RequestType::End)),
            (MenuAction::Resign, self.can(RequestType::Resign)),
            (MenuAction::Invite, is_shared),
            (MenuAction::Rules, true),
            (MenuAction::Figure(figure), state.game == Game::Hangman),
            (MenuAction::Language(language), true),
            (MenuAction::Lock(!state.locked), is_host),
            (MenuAction::Chat(state.chat_off), is_host),
            (MenuAction::Leave, true),
            (MenuAction::Quit, true),
        ];
        actions.extend(offers.into_iter().filter_map(|(action, on)| on.then_some(action)));
        if is_shared && self.can(RequestType::Remove) {
            let others = self.people().filter(|&(id, _)| id != state.you.player);
            actions.extend(others.map(|(id, _)| MenuAction::Remove(id)));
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

    pub fn label(&self, action: MenuAction) -> String {
        let (es, en) = match action {
            MenuAction::Back => ("Volver al juego", "Back to the game"),
            MenuAction::Start => ("Empezar la ronda", "Start the round"),
            MenuAction::End => ("Terminar la ronda", "End the round"),
            MenuAction::Rematch if self.is_solo() => ("Otra más", "Another one"),
            MenuAction::Rematch if self.is_match_over() => ("Jugar otra vez", "Play again"),
            MenuAction::Rematch => ("Siguiente ronda", "Next round"),
            MenuAction::Correct => ("Corregir tu secreto", "Correct your secret"),
            MenuAction::ChangeGame => ("Cambiar de juego o de reglas…", "Change game or rules…"),
            MenuAction::Claim => match self.state.claim_for {
                Some(Stake::Match) => ("Reclamar la partida", "Claim the match"),
                Some(Stake::Seat) => {
                    ("Liberar el sitio del ausente", "Free the absent player's seat")
                }
                _ => ("Reclamar la ronda", "Claim the round"),
            },
            MenuAction::Resign => ("Rendirse", "Resign"),
            MenuAction::Rules => ("Cómo se juega", "How to play"),
            MenuAction::Invite => ("Invitar: enlace y código QR", "Invite: link and QR code"),
            MenuAction::Figure(Figure::Tree) => ("Dibujar un manzano", "Draw an apple tree"),
            MenuAction::Figure(Figure::Gallows) => ("Dibujar la horca", "Draw the gallows"),
            MenuAction::Language(language) => return wording::language_name(language).into(),
            MenuAction::Lock(true) => ("Cerrar la sala a más gente", "Lock the room"),
            MenuAction::Lock(false) => ("Abrir la sala", "Unlock the room"),
            MenuAction::Chat(true) => ("Activar el chat", "Turn the chat on"),
            MenuAction::Chat(false) => ("Desactivar el chat", "Turn the chat off"),
            MenuAction::Leave => ("Dejar la sala", "Leave the room"),
            MenuAction::Quit if self.invite.is_some() && self.me().is_some() => {
                ("Salir y guardar el sitio", "Quit and keep the seat")
            }
            MenuAction::Quit => ("Salir", "Quit"),
            MenuAction::AddBot(level) => {
                let level = wording::level(self.language, level);
                return tr!(
                    self.language,
                    "Jugar contra el ordenador: {level}",
                    "Play the computer: {level}"
                );
            }
            MenuAction::Remove(player) => {
                let name = self.name_of(player).unwrap_or("?");
                return tr!(self.language, "Expulsar a {name}", "Remove {name}");
            }
        };
        tr!(self.language, "{es}", "{en}")
    }

    pub(super) fn act(&mut self, action: MenuAction) {
        self.overlay = None;
        let round = self.state.round;
        match action {
            MenuAction::Back => {}
            MenuAction::Start => self.send(Start::new().round(round)),
            MenuAction::End => self.send(End::new().round(round)),
            MenuAction::Rematch if self.state.sets_next => self.edit_next_secret(),
            MenuAction::Rematch => self.send(Rematch::new().round(round)),
            MenuAction::Correct if self.state.next_secret.is_some() => self.edit_next_secret(),
            MenuAction::Correct => {
                self.round.secret = self.state.secret.clone().unwrap_or_default();
                self.round.hint = self.state.hint.clone().unwrap_or_default();
                (self.round.is_correcting, self.round.is_on_hint) = (true, false);
                self.is_chatting = false;
            }
            MenuAction::ChangeGame => {
                let options = RoomOptions::of(self);
                self.overlay = Some(Overlay::RoomOptions(options, Menu::default()));
            }
            MenuAction::Claim => self.send(Claim::new().round(round)),
            MenuAction::Resign => self.send(Resign::new().round(round)),
            MenuAction::AddBot(level) => self.send(AddBot::new().level(level)),
            MenuAction::Lock(on) => self.send(Configure::new().locked(on)),
            MenuAction::Chat(on) => self.send(Configure::new().chat(on)),
            MenuAction::Remove(player) => self.send(Remove::new(player)),
            MenuAction::Leave => self.send(Leave::new()),
            MenuAction::Rules => self.overlay = Some(Overlay::Rules),
            MenuAction::Invite => self.overlay = Some(Overlay::Invite),
            MenuAction::Figure(figure) => self.chosen_figure = Some(figure),
            MenuAction::Language(language) => self.language = language,
            MenuAction::Quit => self.exit = Some(Exit::Quit),
        }
    }

    fn edit_next_secret(&mut self) {
        if let Some(hidden) = self.state.next_secret.clone() {
            (self.round.secret, self.round.hint) = (hidden.secret, hidden.hint.unwrap_or_default());
        }
        (self.round.is_hiding_next, self.round.is_on_hint, self.is_chatting) = (true, false, false);
    }
}
