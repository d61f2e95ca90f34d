//! Measures a bot: it races the server's, or a friend's, and prints each one's mean guesses.
//!
//!     cargo run --release -- --bot-pace 0ms --database :memory:
//!     cargo run --release --example measure
//!
//! The bot that is measured is `guess`, in `common/mod.rs`. In a race both get the same secret.

mod common;

use std::fmt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use adivina::protocol::request::{Create, Leave, Rematch};
use adivina::protocol::{Format, Game, Level, Message, Phase, RequestType, Rules, State};
use adivina::remote::{Address, Client, Event};
use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use common::insist;
use futures_util::future::try_join_all;
use serde::de::DeserializeOwned;

/// Long enough for a friend to start their bot by hand.
const PATIENCE: Duration = Duration::from_secs(120);
/// A server's default. A room with no `rounds` rule plays on until it has stored this many.
const ROUNDS_IN_A_ROOM: u32 = 1000;

/// Races the example bot against another, and prints each one's mean guesses
#[derive(Parser)]
pub struct Args {
    /// The server to race on
    #[arg(long, default_value = "localhost:8080")]
    server: Address,
    /// toros_vacas or hangman
    #[arg(long, default_value = "toros_vacas", value_parser = word::<Game>)]
    game: Game,
    /// How many races to run
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    races: u32,
    /// How many rooms share them. A server limits each connection's rate, so more are faster
    #[arg(long, default_value_t = 25, value_parser = clap::value_parser!(u32).range(1..=100))]
    rooms: u32,
    /// The level of the server's bot: easy, normal or perfect
    #[arg(long, default_value = "perfect", value_parser = word::<Level>, group = "rival")]
    level: Level,
    /// Print each room's invite link, and race whoever joins
    #[arg(long, group = "rival")]
    invite: bool,
    /// Race this program, which is run once for each room with the invite link as its last argument
    #[arg(last = true, group = "rival")]
    program: Vec<String>,
}

/// Reads a word of the protocol.
fn word<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    serde_json::from_value(text.into())
}

#[tokio::main]
async fn main() -> Result<()> {
    let start = Instant::now();
    let [own, rival] = measure(&Args::parse()).await?;
    println!("{} races in {:.1} s", own.races, start.elapsed().as_secs_f64());
    println!("          Mean guesses  Mean misses  Solved     Won");
    println!("This bot  {own}\nRival     {rival}");
    Ok(())
}

/// This bot's totals, and its rival's.
pub async fn measure(args: &Args) -> Result<[Totals; 2]> {
    let rooms = args.rooms.min(args.races);
    let fits = args.races <= rooms * ROUNDS_IN_A_ROOM;
    ensure!(fits, "a room holds {ROUNDS_IN_A_ROOM} races: ask for more --rooms");
    let share = |room| args.races / rooms + u32::from(room < args.races % rooms);
    let results = try_join_all((0..rooms).map(|room| race(args, share(room)))).await?;
    let mut totals = [Totals::default(); 2];
    for finished in results.iter().flatten() {
        let result = finished.result.as_ref().context("a race has no result")?;
        for rank in result.ranking.iter().flatten() {
            let side = &mut totals[usize::from(rank.player != finished.you.player)];
            side.races += 1;
            side.guesses += rank.guesses;
            side.misses += rank.misses;
            side.solved += usize::from(rank.solved);
            side.won += usize::from(result.winners.contains(&rank.player));
        }
    }
    Ok(totals)
}

/// Plays some races in one room, and gives the last state of each.
async fn race(args: &Args, races: u32) -> Result<Vec<State>> {
    let mut client = Client::connect(&args.server).await?;
    let _rival = open_room(&client, args).await?;
    let (mut finished, mut version) = (Vec::new(), 0);
    loop {
        let event = tokio::time::timeout(PATIENCE, client.next()).await;
        let state = match event.context("the rival has not come, or has stopped playing")? {
            // An older state does not show this bot's last move yet.
            Some(Event::State(state)) if state.seq >= version => *state,
            Some(Event::State(_) | Event::Chat(_) | Event::Offline | Event::Online) => continue,
            other => bail!("the room is lost: {other:?}"),
        };
        ensure!(state.phase == Phase::Waiting || state.players.len() == 2, "the rival has left");
        let reply = if state.can.contains(&RequestType::Guess) {
            insist(&client, common::guess(&state).context("the bot has no guess")?).await?
        } else if state.phase == Phase::Finished && state.round as usize > finished.len() {
            let round = state.round;
            finished.push(state);
            if round == races {
                insist(&client, Leave::new()).await?;
                return Ok(finished);
            }
            insist(&client, Rematch::new().round(round)).await?
        } else {
            continue;
        };
        if let Message::Ok { seq, .. } = reply {
            version = seq;
        }
    }
}

/// Opens a room and calls the rival to it.
async fn open_room(client: &Client, args: &Args) -> Result<Option<Rival>> {
    let mut rules = Rules::default();
    rules.format = Some(Format::Race);
    // A board that was cut short would flatter the mean.
    match args.game {
        Game::Hangman => rules.max_misses = Some(26),
        _ => rules.max_guesses = Some(None),
    }
    let mut create = Create::new(args.game).rules(rules);
    if !args.invite && args.program.is_empty() {
        create = create.bot(args.level);
    }
    let Message::Joined(joined) = insist(client, create).await? else { bail!("no room opened") };
    let link = format!("{}?room={}", args.server, joined.room);
    if args.invite {
        println!("{}", joined.invite.as_ref().unwrap_or(&link));
    }
    let Some((program, arguments)) = args.program.split_first() else { return Ok(None) };
    let child = Command::new(program).args(arguments).arg(link).stdout(Stdio::null()).spawn();
    Ok(Some(Rival(child.with_context(|| format!("cannot run `{program}`"))?)))
}

/// A friend's program, which is stopped once its room is done with.
struct Rival(Child);

impl Drop for Rival {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// One player's sums over all the races.
#[derive(Clone, Copy, Default)]
#[allow(missing_docs, reason = "each is a sum of what it names")]
pub struct Totals {
    pub races: usize,
    pub guesses: usize,
    pub misses: usize,
    pub solved: usize,
    pub won: usize,
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [guesses, misses] = [self.guesses, self.misses].map(|n| n as f64 / self.races as f64);
        write!(f, "{guesses:12.3}  {misses:11.3}  {:6}  {:6}", self.solved, self.won)
    }
}
