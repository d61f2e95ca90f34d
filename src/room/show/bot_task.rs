//! What a room asks of its bot.

use std::collections::BTreeSet;
use std::sync::Arc;

use uuid::Uuid;

use crate::game::Level;
use crate::game::view::Board;
use crate::protocol::Phase;
use crate::room::Room;
use crate::room::model::round::Play;

/// What a bot has to do, with no more than a person in its seat would see.
pub enum BotTask {
    /// A secret and, while there is another, none of these words.
    Set {
        used: Arc<BTreeSet<String>>,
    },
    Guess {
        level: Level,
        board: Board,
    },
}

impl Room {
    /// The bot whose move it is.
    pub fn bot_to_move(&self) -> Option<Uuid> {
        let bot = self.viewer(self.seats.iter().find(|seat| seat.bot().is_some())?.id());
        let must_set = bot.phase == Phase::Setting && bot.owes_secret();
        (must_set || bot.play.is_some_and(Play::is_open)).then_some(bot.player)
    }

    pub fn bot_task(&self) -> Option<(Uuid, BotTask)> {
        let bot = self.viewer(self.bot_to_move()?);
        let level = bot.seat?.bot()?;
        let guess = |play: &Play| BotTask::Guess { level, board: play.board.view() };
        Some((
            bot.player,
            bot.play.map_or_else(|| BotTask::Set { used: self.drawn.clone() }, guess),
        ))
    }
}
