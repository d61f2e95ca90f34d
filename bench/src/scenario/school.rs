//! A school behind one address, on the default limits, whose wifi fails in the middle of a lesson.

use std::net::Ipv4Addr;
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::{join_all, try_join_all};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::sleep;

use crate::load::class::Class;
use crate::load::code::Code;
use crate::load::room::Key;
use crate::load::seat::Seat;
use crate::load::wire::{Phase, Request};
use crate::load::{Target, connect_from};
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::patiently;
use crate::system::server::{RELEASES, Server, Stack};

const ROUTER: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 100);
const CLASSES: usize = 10;
const PUPILS: u8 = 30;
const ARRIVAL: Duration = Duration::from_secs(5);
/// Every guess, and the return after the failure, comes at a random moment of this.
const SPREAD: Duration = Duration::from_secs(1);
/// What a browser opens to one server, and leaves open.
const BROWSER_CONNECTIONS: usize = 6;
const GUESSES: usize = 3;

struct Pupil {
    _idle: Vec<TcpStream>,
    seat: Seat,
    key: Key,
}

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let everyone = CLASSES * usize::from(PUPILS);
    let mut rows = Vec::new();
    for release in options.servers(&RELEASES) {
        let mut refused = Samples::default();
        for run in 1..=options.runs {
            let server = Server::on_new_file(machine, release, &[]).await?;
            let target = Target { source: Some(ROUTER), ..server.target.clone() };
            let failures = lesson(&target).await?;
            let cause = failures.first().map(|error| format!(": {error:#}")).unwrap_or_default();
            eprintln!("  run {run}, {release}: {} refused{cause}", failures.len());
            refused.push(failures.len() as f64);
        }
        let what = format!("Refused at any step, of {everyone} behind one address: {release}");
        rows.push(
            Row::new(what, &refused, "pupils").at_most((release == Stack::Adivina).then_some(0.0)),
        );
    }
    Ok(rows)
}

/// Returns why each pupil who did not get to the end failed.
async fn lesson(target: &Target) -> Result<Vec<anyhow::Error>> {
    let mut classes = try_join_all((0..CLASSES).map(|_| Class::open(target, PUPILS))).await?;
    let mut failures = Vec::new();
    let mut survivors = |outcomes: Vec<Result<Pupil>>| -> Vec<Pupil> {
        outcomes
            .into_iter()
            .filter_map(|one| one.map_err(|error| failures.push(error)).ok())
            .collect()
    };
    let invites = classes.iter().flat_map(|(_, room)| (0..PUPILS).map(move |_| room));
    let pupils = survivors(join_all(invites.map(|room| arrive(target, room))).await);
    for (teacher, _) in &mut classes {
        teacher.act(Request::Start {}).await?;
    }
    let pupils = survivors(join_all(pupils.into_iter().map(|pupil| play(pupil, 0))).await);
    // A socket that the wifi has cut stays open at the server.
    let back = survivors(join_all(pupils.iter().map(|pupil| come_back(target, pupil))).await);
    survivors(join_all(back.into_iter().map(|pupil| play(pupil, GUESSES))).await);
    Ok(failures)
}

async fn arrive(target: &Target, room: &str) -> Result<Pupil> {
    sleep(ARRIVAL.mul_f64(fastrand::f64())).await;
    patiently("a seat", async {
        let idle = try_join_all((0..BROWSER_CONNECTIONS).map(|_| fetch_page(target))).await?;
        let (seat, joined) =
            Seat::enter(target, 0, Request::Join { room, name: "Valentina" }).await?;
        Ok(Pupil { _idle: idle, seat, key: Key { room: joined.room, token: joined.token } })
    })
    .await
}

async fn fetch_page(target: &Target) -> Result<TcpStream> {
    let mut stream = connect_from(ROUTER, target.addresses[0]).await?;
    stream.write_all(b"GET / HTTP/1.1\r\nHost: school\r\nAccept-Encoding: gzip\r\n\r\n").await?;
    let mut status = [0; 12];
    stream.read_exact(&mut status).await?;
    ensure!(status.ends_with(b"200"), "the page got {}", String::from_utf8_lossy(&status));
    Ok(stream)
}

async fn play(mut pupil: Pupil, guesses_made: usize) -> Result<Pupil> {
    while pupil.seat.state.phase != Some(Phase::Guessing) {
        patiently("a board", pupil.seat.catch_up(pupil.seat.state.seq + 1)).await?;
    }
    for guess in Code::all().skip(guesses_made).take(GUESSES) {
        sleep(SPREAD.mul_f64(fastrand::f64())).await;
        pupil.seat.guess(guess).await?;
    }
    Ok(pupil)
}

async fn come_back(target: &Target, pupil: &Pupil) -> Result<Pupil> {
    sleep(SPREAD.mul_f64(fastrand::f64())).await;
    let resume = Request::Resume { room: &pupil.key.room, token: &pupil.key.token };
    let (seat, joined) = patiently("the seat again", Seat::enter(target, 0, resume)).await?;
    Ok(Pupil { _idle: Vec::new(), seat, key: Key { room: joined.room, token: joined.token } })
}
