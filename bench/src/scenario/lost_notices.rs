//! How late a state can be when the notice that should bring it to the other node is lost.

use std::time::Duration;

use anyhow::Result;

use crate::load::Target;
use crate::load::crowd::Crowd;
use crate::options::Options;
use crate::report::{Row, Samples, figure};
use crate::system::machine::Machine;
use crate::system::postgres::Postgres;
use crate::system::server::Server;

const TIME: Duration = Duration::from_secs(5);
/// Seconds between a room's moves, so that a move never waits for a free room.
const PACE: usize = 5;
/// Puts a function of ours before PostgreSQL's own, for the connections that are opened next.
const INTERCEPT: &str = "ALTER ROLE bench SET search_path = public, pg_catalog;
    CREATE FUNCTION public.pg_notify(text, text) RETURNS void LANGUAGE plpgsql AS
        'BEGIN PERFORM pg_catalog.pg_notify($1, $2); END'";
const LOSE: &str = "CREATE OR REPLACE FUNCTION public.pg_notify(text, text) RETURNS void
    LANGUAGE plpgsql AS 'BEGIN END'";

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let postgres = Postgres::start(machine).await?;
    postgres.sql(INTERCEPT)?;
    let host = Server::adivina(machine, &postgres.url).await?;
    let guest = Server::adivina(machine, &postgres.url).await?;
    let target = Target { addresses: [host.address, guest.address], ..host.target.clone() };
    let mut crowd = Crowd::gather(&target, options.rooms).await?;
    postgres.sql(LOSE)?;

    let (mut medians, mut longest) = (Samples::default(), Samples::default());
    for run in 1..=options.runs {
        let delays = crowd.pace(options.rooms.div_ceil(PACE), options.time_or(TIME)).await?;
        let seconds: Samples = delays.iter().map(Duration::as_secs_f64).collect();
        let [median, worst] = [0.5, 1.0].map(|share| seconds.quantile(share));
        eprintln!("  run {run}: p50 {median:.2}, worst {worst:.2} s");
        medians.push(median);
        longest.push(worst);
    }
    let row = Row::new("The longest wait for a state, with every notice lost", &longest, "s");
    Ok(vec![row.note(format!("p50 {} s", figure(medians.median()))).at_most(2.0)])
}
