//! CPU for a guess, and for the host's report, in a challenge that a class has all but finished.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use tokio::time::timeout;

use crate::load::code::Code;
use crate::load::seat::Seat;
use crate::load::wire::{GroupRules, ListEntry, Request};
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::patiently;
use crate::system::server::{Server, Stack};

const PUPILS: u8 = 100;
const WORDS: usize = 100;
/// The runs share these out, so that no board ends while it is measured.
const SPARE_GUESSES: usize = 99;
/// Longer than the server gathers other people's changes, whose states are part of the cost.
const SETTLING: Duration = Duration::from_millis(1200);

/// Each has a server of its own, so that one's work is never charged to the other.
struct Class {
    server: Server,
    host: Seat,
    pupils: Vec<Seat>,
}

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let each = SPARE_GUESSES / options.runs;
    ensure!(each > 0, "a board has guesses for {SPARE_GUESSES} runs at most");
    let mut full = Class::gather(machine).await?;
    for _ in 1..WORDS {
        full.play(&[Code::first(), Code::last()]).await?;
    }
    let mut fresh = Class::gather(machine).await?;

    let misses: Vec<Code> = Code::all().take(each * options.runs).collect();
    let [mut early, mut late, mut report] = [(); 3].map(|()| Samples::default());
    for (run, guesses) in (1..).zip(misses.chunks(each)) {
        let costs = [fresh.cost(guesses).await?, full.cost(guesses).await?, full.report().await?];
        eprintln!("  run {run}: {costs:.0?}: µs a guess, fresh and full, and ms a report");
        [&mut early, &mut late, &mut report].into_iter().zip(costs).for_each(|(to, x)| to.push(x));
    }
    let size = format!("a challenge of {PUPILS} pupils by {WORDS} codes");
    Ok(vec![
        Row::ratio(format!("CPU a guess in {size}, at its end to its start"), &late, &early, "µs")
            .at_most(2.0),
        Row::new(format!("CPU for the host's report on {size}"), &report, "ms").at_most(100.0),
    ])
}

impl Class {
    async fn gather(machine: &Machine) -> Result<Self> {
        let server = Server::start(machine, Stack::Adivina).await?;
        patiently("a class", async {
            let rules =
                GroupRules { format: Some("challenge"), guessers: PUPILS, max_guesses: 100 };
            let create = Request::CreateGroup { game: "toros_vacas", rules };
            let (mut host, created) = Seat::enter(&server.target, 0, create).await?;
            let secrets = &[ListEntry { secret: Code::last() }; WORDS];
            host.act(Request::SetList { secrets }).await?;
            host.act(Request::Start {}).await?;
            let mut pupils = Vec::new();
            for _ in 0..PUPILS {
                let join = Request::Join { room: &created.room, name: "Valentina" };
                let (mut pupil, joined) = Seat::enter(&server.target, 1, join).await?;
                pupil.catch_up(joined.seq).await?;
                pupils.push(pupil);
            }
            Ok(Self { server, host, pupils })
        })
        .await
    }

    /// Everyone makes these guesses, and moves on if they solve the code, while the host looks on.
    async fn play(&mut self, guesses: &[Code]) -> Result<()> {
        let pupils = self.pupils.iter_mut().map(async |pupil| {
            for &guess in guesses {
                pupil.guess(guess).await?;
                if guess == Code::last() {
                    pupil.act(Request::Rematch { round: pupil.state.round }).await?;
                }
            }
            anyhow::Ok(())
        });
        tokio::select! {
            played = try_join_all(pupils) => played.map(drop),
            failure = self.host.catch_up(u64::MAX) => failure,
        }
    }

    async fn settle(&mut self) -> Result<()> {
        let everyone = self.pupils.iter_mut().chain([&mut self.host]);
        let reading = try_join_all(everyone.map(|seat| seat.catch_up(u64::MAX)));
        timeout(SETTLING, reading).await.map_or(Ok(()), |failure| failure.map(drop))
    }

    /// Microseconds of CPU a guess.
    async fn cost(&mut self, guesses: &[Code]) -> Result<f64> {
        self.settle().await?;
        let before = self.server.process.cpu_time()?;
        self.play(guesses).await?;
        self.settle().await?;
        let spent = self.server.process.cpu_time()? - before;
        Ok(spent.as_secs_f64() * 1e6 / (guesses.len() * self.pupils.len()) as f64)
    }

    /// Milliseconds of CPU. The room has changed since the last report, so none can be reused.
    async fn report(&mut self) -> Result<f64> {
        let before = self.server.process.cpu_time()?;
        self.host.send(Request::Report {}).await?;
        let report = patiently("the report", self.host.reply()).await?;
        let spent = self.server.process.cpu_time()? - before;
        let solved: usize = report.words.iter().map(|word| word.solved).sum();
        ensure!(solved == (WORDS - 1) * self.pupils.len(), "the report has {solved} solved boards");
        Ok(spent.as_secs_f64() * 1e3)
    }
}
