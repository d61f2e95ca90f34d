//! What a room needs in order to go on, and from whom.

use uuid::Uuid;

use crate::protocol::{Awaiting, Phase, RequestType};
use crate::room::model::format::Lead;
use crate::room::model::round::Play;
use crate::room::model::viewer::Viewer;
use crate::room::{Context, Seat};

type Awaited = (Awaiting, Vec<Uuid>);

impl Viewer<'_> {
    pub(super) fn awaited(&self, context: Context) -> Option<Awaited> {
        let room = self.room;
        let seats = |is_awaited: &dyn Fn(&Seat) -> bool| {
            room.seats.iter().filter(|seat| is_awaited(seat)).map(Seat::id).collect()
        };
        if self.is_match_over() && !room.seats.iter().any(|seat| seat.wants_rematch) {
            return None;
        }
        // At their own pace, nobody waits for anyone else.
        let own = || self.play.map(Play::player).into_iter().collect();
        Some(match (self.phase, room.shape().lead) {
            (Phase::Guessing, _) if room.own_pace.is_some() => (Awaiting::Guess, own()),
            (Phase::Finished, _) if room.own_pace.is_some() => (Awaiting::Rematch, own()),
            (Phase::Guessing, _) => {
                (Awaiting::Guess, room.open_plays().map(Play::player).collect())
            }
            (Phase::Setting, _) => {
                (Awaiting::Secret, seats(&|seat| room.viewer(seat.id()).owes_secret()))
            }
            (Phase::Waiting, _) if room.is_full_room_of_two() => {
                (Awaiting::Return, room.awaited_back(context.presence).collect())
            }
            (Phase::Finished, Lead::Consent) if room.seats.len() == 2 => {
                (Awaiting::Rematch, seats(&|seat| !seat.wants_rematch && seat.bot().is_none()))
            }
            (_, Lead::Leader) if let Some(leader) = room.leader() => {
                room.viewer(leader).next_step_as_leader(context)
            }
            _ => (Awaiting::Player, Vec::new()),
        })
    }

    fn next_step_as_leader(&self, context: Context) -> Awaited {
        let step = match self.phase {
            Phase::Finished => Awaiting::Rematch,
            _ if self.owes_secret() => Awaiting::Secret,
            _ if self.permit(RequestType::Start, context).is_ok() => Awaiting::Start,
            _ => return (Awaiting::Player, Vec::new()),
        };
        (step, vec![self.player])
    }
}
