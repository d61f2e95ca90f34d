//! Many rooms at once, which take turns to move: in a closed loop, on a schedule, or not at all.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::fmt;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use futures_util::{StreamExt, stream};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::Target;
use super::room::Room;
use crate::system::alarm::Alarm;
use crate::system::patiently;
use crate::system::process::own_cpu_time;

/// Few enough for any listen backlog.
const OPENING_AT_ONCE: usize = 50;
/// Unmeasured play, in which the server finishes with the rooms of the run before.
const RAMP: Duration = Duration::from_millis(300);

/// A room, as the crowd drives it.
pub trait Match {
    fn guess_is_next(&self) -> bool;

    /// Makes the next request, and waits until both players have seen its effect.
    async fn step(&mut self) -> Result<()>;

    /// Answers heartbeats until it is cancelled or fails.
    async fn idle(&mut self) -> Result<()>;

    /// Makes the requests that come before the next guess, if any.
    async fn prepare(&mut self) -> Result<()> {
        while !self.guess_is_next() {
            self.step().await?;
        }
        Ok(())
    }
}

/// Dropping a crowd closes its connections.
pub struct Crowd {
    rooms: JoinSet<Result<()>>,
    turns: Rc<Turns>,
}

struct Turns {
    /// A permit is a move. The queue is fair, so every room gets its share.
    permits: Semaphore,
    /// In an open loop, when each waiting move should have been sent.
    due: RefCell<VecDeque<Instant>>,
    latencies: RefCell<Vec<Duration>>,
    moves: Cell<usize>,
}

/// What a stretch of closed-loop play came to.
pub struct Race<const N: usize> {
    /// Microseconds a move, on each of the clocks that were watched.
    pub cpu: [f64; N],
    pub moves_a_second: f64,
    /// For what is counted around the whole race.
    pub moves_with_ramp: f64,
    /// The share of its core that the generator used, from 0 to 1.
    generator_load: f64,
}

impl<const N: usize> fmt::Display for Race<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cpu = self.cpu.map(|micros| format!("{micros:.1}")).join(" + ");
        let (speed, load) = (self.moves_a_second, 100.0 * self.generator_load);
        write!(f, "{cpu} µs a move, {speed:.0} moves/s, generator {load:.0}% busy")
    }
}

impl Crowd {
    pub fn new() -> Self {
        let turns = Turns {
            permits: Semaphore::new(0),
            due: RefCell::default(),
            latencies: RefCell::default(),
            moves: Cell::new(0),
        };
        Self { rooms: JoinSet::new(), turns: Rc::new(turns) }
    }

    /// Opens rooms and leaves them mid-round, at different points, so that they are not in step.
    pub async fn gather(target: &Target, rooms: usize) -> Result<Self> {
        Self::gather_over(std::slice::from_ref(target), rooms).await
    }

    /// The same, with the rooms dealt out among some targets.
    pub async fn gather_over(targets: &[Target], rooms: usize) -> Result<Self> {
        let open = async |nth: usize| {
            let mut room = Room::open(&targets[nth % targets.len()]).await?;
            for _ in 0..fastrand::u8(..5) {
                room.prepare().await?;
                room.step().await?;
            }
            room.prepare().await.map(|()| room)
        };
        let mut crowd = Self::new();
        let mut opened = stream::iter(0..rooms).map(open).buffer_unordered(OPENING_AT_ONCE);
        while let Some(room) = opened.next().await {
            crowd.add(room?);
        }
        Ok(crowd)
    }

    /// Adds a room whose next request is a guess.
    pub fn add(&mut self, room: impl Match + 'static) {
        self.rooms.spawn_local(take_turns(room, self.turns.clone()));
    }

    /// Lets time pass, and fails as soon as a room does.
    pub async fn wait(&mut self, time: Duration) -> Result<()> {
        unless_one_fails(&mut self.rooms, sleep(time)).await
    }

    /// Plays in a closed loop, `in_flight` moves at a time, and reads CPU `clocks` on either side.
    pub async fn race<const N: usize>(
        &mut self,
        in_flight: usize,
        time: Duration,
        clocks: impl Fn() -> Result<[Duration; N]>,
    ) -> Result<Race<N>> {
        let ramp = self.burst(in_flight, RAMP).await? as f64;
        let (before, own_before, start) = (clocks()?, own_cpu_time()?, Instant::now());
        let moves = self.burst(in_flight, time).await? as f64;
        let (after, own_after, elapsed) = (clocks()?, own_cpu_time()?, start.elapsed());
        Ok(Race {
            cpu: std::array::from_fn(|i| {
                after[i].saturating_sub(before[i]).as_micros() as f64 / moves
            }),
            moves_a_second: moves / elapsed.as_secs_f64(),
            moves_with_ramp: moves + ramp,
            generator_load: (own_after - own_before).div_duration_f64(elapsed),
        })
    }

    /// Starts and ends with no move in flight, so the count that it returns is exact.
    async fn burst(&mut self, in_flight: usize, time: Duration) -> Result<usize> {
        self.turns.moves.set(0);
        self.turns.permits.add_permits(in_flight);
        self.wait(time).await?;
        let stop = self.turns.permits.acquire_many(u32::try_from(in_flight)?);
        unless_one_fails(&mut self.rooms, stop).await??.forget();
        Ok(self.turns.moves.get())
    }

    /// Plays in an open loop, with Poisson arrivals. Returns each move's latency, counted from when
    /// it was due, so that a stall is charged for every move that it holds up.
    pub async fn pace(&mut self, rate: usize, time: Duration) -> Result<Vec<Duration>> {
        let turns = &self.turns;
        let moves = (rate as f64 * time.as_secs_f64()).ceil() as usize;
        let schedule = async {
            let (alarm, mut due) = (Alarm::new()?, Instant::now());
            for _ in 0..moves {
                due += Duration::from_secs_f64((1.0 - fastrand::f64()).ln().abs() / rate as f64);
                alarm.sleep_until(due).await?;
                turns.due.borrow_mut().push_back(due);
                turns.permits.add_permits(1);
            }
            patiently("the last moves", async {
                while turns.latencies.borrow().len() < moves {
                    sleep(Duration::from_millis(1)).await;
                }
                Ok(turns.latencies.take())
            })
            .await
        };
        unless_one_fails(&mut self.rooms, schedule).await?
    }
}

/// Runs `work` while watching rooms that end only by failing.
pub async fn unless_one_fails<T>(
    rooms: &mut JoinSet<Result<()>>,
    work: impl Future<Output = T>,
) -> Result<T> {
    tokio::select! {
        biased;
        Some(ended) = rooms.join_next() => {
            ended??;
            bail!("a room stopped playing")
        }
        output = work => Ok(output),
    }
}

async fn take_turns(mut room: impl Match, turns: Rc<Turns>) -> Result<()> {
    loop {
        let permit = tokio::select! {
            biased;
            permit = turns.permits.acquire() => permit?,
            failure = room.idle() => return failure,
        };
        let due = turns.due.borrow_mut().pop_front();
        room.step().await?;
        turns.moves.update(|moves| moves + 1);
        if let Some(due) = due {
            turns.latencies.borrow_mut().push(due.elapsed());
            permit.forget();
        }
        room.prepare().await?;
    }
}
