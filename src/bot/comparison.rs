//! Several boards' analyses, summed up for each of their players.

use std::cmp::Reverse;

use crate::protocol::{Analysis, ComparedPlayer, Person};

/// The most skilful comes first.
pub fn compare(boards: &[(Person, Analysis)]) -> Vec<ComparedPlayer> {
    let mut boards: Vec<_> = boards.iter().collect();
    boards.sort_by_key(|(person, _)| person.player);
    let by_player = boards.chunk_by(|(a, _), (b, _)| a.player == b.player);
    let mut players: Vec<_> = by_player.filter_map(sum_up).collect();
    players.sort_by_key(|player| Reverse(player.skill));
    players
}

fn sum_up(boards: &[&(Person, Analysis)]) -> Option<ComparedPlayer> {
    let mean = |figure: fn(&Analysis) -> u8| {
        let total: f64 = boards.iter().map(|(_, analysis)| f64::from(figure(analysis))).sum();
        (total / boards.len() as f64).round() as u8
    };
    Some(ComparedPlayer {
        person: boards.first()?.0.clone(),
        boards: boards.len() as u32,
        skill: mean(|analysis| analysis.skill),
        luck: mean(|analysis| analysis.luck),
    })
}
