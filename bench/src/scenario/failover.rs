//! How long the players of a killed node take to be back in their rooms on another.

use std::time::Instant;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;

use crate::load::Target;
use crate::load::room::Room;
use crate::load::seat::Seat;
use crate::load::wire::Request;
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::patiently;
use crate::system::postgres::Postgres;
use crate::system::server::Server;

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let postgres = Postgres::start(machine).await?;
    let mut times = Samples::default();
    for run in 1..=options.runs {
        let mut doomed = Server::adivina(machine, &postgres.url).await?;
        let survivor = Server::adivina(machine, &postgres.url).await?;
        let target =
            Target { addresses: [doomed.address, survivor.address], ..doomed.target.clone() };
        let rooms = try_join_all((0..options.rooms).map(async |_| {
            let mut room = Room::open(&target).await?;
            room.play_short_rounds(1).await.map(|()| room)
        }));
        let rooms = rooms.await?;

        let start = Instant::now();
        doomed.process.kill()?;
        let resuming = rooms.iter().map(async |Room { key, seats, .. }| {
            let resume = Request::Resume { room: &key.room, token: &key.token };
            let (mut seat, joined) = Seat::enter(&target, 1, resume).await?;
            ensure!(joined.seq >= seats[0].state.seq, "room {} lost a change", key.room);
            seat.catch_up(joined.seq).await.map(|()| seat)
        });
        let _seats = patiently("the resumes", try_join_all(resuming)).await?;
        let seconds = start.elapsed().as_secs_f64();
        eprintln!("  run {run}: {seconds:.2} s");
        times.push(seconds);
    }
    let what = format!("From killing a node until all its {} players are back", options.rooms);
    Ok(vec![Row::new(what, &times, "s").at_most(2.0)])
}
