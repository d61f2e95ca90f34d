//! What a player can do in a room besides typing: the rows of its menu, and their effects.

use serde_json::json;
use uuid::Uuid;

use super::{Exit, Overlay, Room};
use crate::protocol::{Game, Language, Level, Phase, Role};
use crate::terminal::draw::Figure;
use crate::terminal::menu::Row;
use crate::terminal::words;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Back,
    Start,
    End,
    Rematch,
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
        let (me, state) = (self.me()?, &self.state);
        let leads = me.role == Role::Setter;
        match state.phase {
            Phase::Finished if self.is_party() => leads.then_some(Action::Rematch),
            Phase::Finished => (!me.rematch).then_some(Action::Rematch),
            Phase::Waiting if self.is_party() && leads => {
                (state.commitment.is_some() && state.players.len() > 1).then_some(Action::Start)
            }
            _ => None,
        }
    }

    pub fn can_add_bot(&self) -> bool {
        self.me().is_some() && !self.is_party() && self.state.players.len() == 1
    }

    pub fn menu_rows(&self) -> Vec<Row<Action>> {
        let (state, is_shared) = (&self.state, self.invite.is_some());
        let is_host = is_shared && self.me().is_some_and(|me| me.host);
        let in_play = matches!(state.phase, Phase::Setting | Phase::Guessing);
        let sets_in_play = state.you.role == Role::Setter && in_play;
        let awaits_secret = state.you.role == Role::Guesser && state.phase == Phase::Setting;
        let figure = if self.figure == Figure::Tree { Figure::Gallows } else { Figure::Tree };
        let language = if self.language == Language::Es { Language::En } else { Language::Es };

        let mut actions = vec![Action::Back];
        actions.extend(self.next_step());
        let offers = [
            (Action::Claim, self.claim_in().is_some_and(|wait| wait.is_zero())),
            (Action::AddBot(Level::Easy), self.can_add_bot()),
            (Action::AddBot(Level::Normal), self.can_add_bot()),
            (Action::AddBot(Level::Perfect), self.can_add_bot()),
            (Action::End, sets_in_play && self.is_party()),
            (
                Action::Resign,
                self.is_guessing() || awaits_secret || sets_in_play && !self.is_party(),
            ),
            (Action::Invite, is_shared),
            (Action::Rules, true),
            (Action::Figure(figure), state.game == Game::Hangman),
            (Action::Language(language), true),
            (Action::Lock(!state.locked), is_host),
            (Action::Chat(state.chat_off), is_host),
            (Action::Leave, true),
            (Action::Quit, true),
        ];
        actions.extend(offers.into_iter().filter_map(|(action, on)| on.then_some(action)));
        if is_host {
            let others = self.people().filter(|&(id, _)| id != state.you.player);
            actions.extend(others.map(|(id, _)| Action::Remove(id)));
        }
        actions.into_iter().map(|action| Row::action(action, self.label(action))).collect()
    }

    fn people(&self) -> impl Iterator<Item = (Uuid, &str)> {
        let players = self.state.players.iter().map(|one| (one.player, one.name.as_str()));
        players.chain(self.state.audience.iter().map(|one| (one.player, one.name.as_str())))
    }

    pub fn name_of(&self, player: Uuid) -> &str {
        self.people().find(|&(id, _)| id == player).map_or("?", |(_, name)| name)
    }

    pub fn label(&self, action: Action) -> String {
        let in_play = matches!(self.state.phase, Phase::Setting | Phase::Guessing);
        let (es, en) = match action {
            Action::Back => ("Volver al juego", "Back to the game"),
            Action::Start => ("Empezar la ronda", "Start the round"),
            Action::End => ("Terminar la ronda", "End the round"),
            Action::Rematch if self.is_party() => ("Otra ronda", "Next round"),
            Action::Rematch => ("Revancha", "Rematch"),
            Action::Claim if in_play => ("Reclamar la ronda", "Claim the round"),
            Action::Claim => ("Liberar el sitio del ausente", "Free the absent player's seat"),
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
                let name = self.name_of(player);
                return tr!(self.language, "Expulsar a {name}", "Remove {name}");
            }
        };
        tr!(self.language, "{es}", "{en}")
    }

    pub(super) fn act(&mut self, action: Action) {
        self.overlay = None;
        match action {
            Action::Back => {}
            Action::Start => self.send_for_round("start"),
            Action::End => self.send_for_round("end"),
            Action::Rematch => self.send_for_round("rematch"),
            Action::Claim => self.send_for_round("claim"),
            Action::Resign => self.send_for_round("resign"),
            Action::AddBot(level) => self.outbox.push(json!({"type": "add_bot", "level": level})),
            Action::Lock(on) => self.outbox.push(json!({"type": "configure", "locked": on})),
            Action::Chat(on) => self.outbox.push(json!({"type": "configure", "chat": on})),
            Action::Remove(player) => self.outbox.push(json!({"type": "remove", "player": player})),
            Action::Leave => self.outbox.push(json!({"type": "leave"})),
            Action::Rules => self.overlay = Some(Overlay::Rules),
            Action::Invite => self.overlay = Some(Overlay::Invite),
            Action::Figure(figure) => self.figure = figure,
            Action::Language(language) => self.language = language,
            Action::Quit => self.exit = Some(Exit::Quit),
        }
    }
}
