//! The server's CPU time for a `replay` with its analysis, in every variant of both games.
//!
//! The guesses are drawn at random, since careless play leaves the most to work out.

use std::iter::repeat_with;

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::patiently;
use crate::system::server::{Server, Stack};

const ROUNDS_A_RUN: usize = 4;
/// The standard game and hangman are what most people play, and vary the most.
const MORE_ROUNDS: usize = 25;
const USUAL_GUESSES: usize = 10;
const MOST_GUESSES: usize = 1296;

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let server = Server::start(machine, Stack::Adivina).await?;
    let rounds = ROUNDS_A_RUN * options.runs;
    let mut measured = Vec::new();
    for variant in Variant::all() {
        let rounds = if variant == Variant::STANDARD { MORE_ROUNDS * rounds } else { rounds };
        let mut millis = Samples::default();
        for _ in 0..rounds {
            let guesses = repeat_with(|| variant.random_code()).take(USUAL_GUESSES);
            millis.push(analyse(&server, variant.create(), guesses.collect()).await?);
        }
        // Codes with no high digit leave the secret open for as long as can be.
        let lower = Variant { highest: variant.highest.min(5), ..variant };
        let lower = if lower.is_possible() { lower } else { variant };
        let mut guesses: Vec<_> = repeat_with(|| lower.random_code()).take(20_000).collect();
        guesses.sort();
        guesses.dedup();
        guesses.truncate(MOST_GUESSES);
        millis.push(analyse(&server, variant.create(), guesses).await?);
        measured.push((variant, millis));
    }
    let standard = measured.iter().find(|(variant, _)| *variant == Variant::STANDARD);
    let mut rows = Vec::from(rows_of("the standard code", &standard.context("no variant")?.1));
    measured.retain(|(variant, _)| *variant != Variant::STANDARD);
    let medians = measured.iter().map(|(_, millis)| millis.median()).collect();
    rows.push(Row::new("An analysis: the medians of the other variants", &medians, "ms"));
    let slowest = measured.iter().max_by(|(_, a), (_, b)| a.median().total_cmp(&b.median()));
    let (variant, millis) = slowest.context("no variant")?;
    let name = format!("{} digits of {}", variant.length, variant.digits());
    rows.push(Row::new(format!("An analysis of {name}, the slowest"), millis, "ms").at_most(50.0));
    let worst = measured.iter().map(|(_, millis)| millis.quantile(1.0)).fold(0.0, f64::max);
    let worst = Samples::from_iter([worst]);
    rows.push(Row::new("The worst of all the other variants", &worst, "ms").at_most(500.0));

    let mut millis = Samples::default();
    for round in 0..MORE_ROUNDS * rounds {
        let language = ["es", "en"][round % 2];
        let rules = json!({"language": language, "words": "everyday", "max_misses": 26});
        let mut letters: Vec<String> = ('a'..='z').map(String::from).collect();
        fastrand::shuffle(&mut letters);
        millis.push(analyse(&server, create_alone("hangman", rules), letters).await?);
    }
    rows.extend(rows_of("hangman", &millis));
    Ok(rows)
}

fn rows_of(game: &str, millis: &Samples) -> [Row; 2] {
    let worst = Samples::from_iter([millis.quantile(1.0)]);
    [
        Row::new(format!("An analysis of {game}"), millis, "ms").at_most(50.0),
        Row::new(format!("The worst analysis of {game}"), &worst, "ms").at_most(500.0),
    ]
}

/// Plays a round alone, and gives the milliseconds of CPU that its replay takes.
async fn analyse(server: &Server, create: Value, guesses: Vec<String>) -> Result<f64> {
    let stream = TcpStream::connect(server.address).await?;
    stream.set_nodelay(true)?;
    let (mut socket, _) = client_async(format!("ws://{}/ws", server.address), stream).await?;
    ask(&mut socket, create).await?;
    // A repeat is refused, and so is all that comes after the round has ended.
    for guess in guesses {
        ask(&mut socket, json!({"type": "guess", "guess": guess})).await?;
    }
    ask(&mut socket, json!({"type": "resign"})).await?;
    let before = server.process.cpu_time()?;
    let replay = ask(&mut socket, json!({"type": "replay", "round": 1})).await?;
    let spent = server.process.cpu_time()? - before;
    ensure!(replay["analysis"]["skill"].is_number(), "no analysis in {replay}");
    Ok(spent.as_secs_f64() * 1e3)
}

async fn ask(socket: &mut WebSocketStream<TcpStream>, request: Value) -> Result<Value> {
    patiently("a reply", async {
        socket.send(Message::text(request.to_string())).await?;
        loop {
            if let Message::Text(text) = socket.next().await.context("the server hung up")??
                && !text.starts_with(r#"{"type":"state""#)
            {
                return Ok(serde_json::from_str(&text)?);
            }
        }
    })
    .await
}

fn create_alone(game: &str, mut rules: Value) -> Value {
    (rules["format"], rules["guessers"]) = (json!("race"), json!(1));
    json!({"type": "create", "game": game, "rules": rules})
}

#[derive(Clone, Copy, PartialEq)]
struct Variant {
    length: usize,
    lowest: u8,
    highest: u8,
    distinct: bool,
}

impl Variant {
    const STANDARD: Self = Self { length: 4, lowest: 1, highest: 6, distinct: false };

    fn all() -> impl Iterator<Item = Self> {
        let ranges = (2..=9).map(|highest| (1, highest)).chain([(0, 9)]);
        let shapes = ranges.flat_map(|range| (3..=5).map(move |length| (length, range)));
        let variants = shapes.flat_map(|(length, (lowest, highest))| {
            [false, true].map(|distinct| Self { length, lowest, highest, distinct })
        });
        variants.filter(Self::is_possible)
    }

    fn is_possible(&self) -> bool {
        !self.distinct || (self.lowest..=self.highest).len() >= self.length
    }

    fn digits(self) -> String {
        format!("{}-{}", self.lowest, self.highest)
    }

    fn create(self) -> Value {
        let (length, digits, distinct) = (self.length, self.digits(), self.distinct);
        let rules =
            json!({"length": length, "digits": digits, "distinct": distinct, "unlimited": true});
        create_alone("toros_vacas", rules)
    }

    fn random_code(self) -> String {
        let mut code = String::new();
        while code.len() < self.length {
            let digit = char::from(b'0' + fastrand::u8(self.lowest..=self.highest));
            code.extend((!self.distinct || !code.contains(digit)).then_some(digit));
        }
        code
    }
}
