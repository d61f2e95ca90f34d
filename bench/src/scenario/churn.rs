//! Resident memory while rooms keep opening, playing a little and closing.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::load::Target;
use crate::load::crowd::{Match, unless_one_fails};
use crate::load::room::Room;
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::server::{Server, Stack};

const TIME: Duration = Duration::from_secs(600);
/// The first stretch is the warm-up, and the last is compared with the second.
const STRETCHES: u32 = 5;
const SAMPLES_A_STRETCH: u32 = 60;
/// The growth that still counts as flat.
const FLAT: f64 = 1.05;

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let time = options.time_or(TIME);
    let server = Server::start(machine, Stack::Adivina).await?;
    let closed = Rc::new(Cell::new(0));
    let mut visitors = JoinSet::new();
    for _ in 0..options.rooms {
        visitors.spawn_local(come_and_go(server.target.clone(), closed.clone()));
    }

    let mut stretches = <[Samples; STRETCHES as usize]>::default();
    for mib in &mut stretches {
        for _ in 0..SAMPLES_A_STRETCH {
            unless_one_fails(&mut visitors, sleep(time / STRETCHES / SAMPLES_A_STRETCH)).await?;
            mib.push(server.process.resident_kib()? / 1024.0);
        }
        eprintln!("  {} rooms so far: {}", closed.get(), mib.show("MiB"));
    }

    let [_, warm, .., last] = &stretches;
    let what = format!("Memory after {} rooms in {time:?}, to after warm-up", closed.get());
    Ok(vec![Row::ratio(what, last, warm, "MiB").at_most(FLAT)])
}

/// Half the pairs leave their room, and half just drop their connections.
async fn come_and_go(target: Target, closed: Rc<Cell<u64>>) -> Result<()> {
    let pause = || Duration::from_millis(fastrand::u64(..400));
    sleep(pause()).await;
    loop {
        let mut room = Room::open(&target).await?;
        for _ in 0..fastrand::u8(1..=10) {
            room.prepare().await?;
            timeout(pause(), room.idle()).await.unwrap_or(Ok(()))?;
            room.step().await?;
        }
        if fastrand::bool() {
            room.leave().await?;
        }
        closed.update(|rooms| rooms + 1);
    }
}
