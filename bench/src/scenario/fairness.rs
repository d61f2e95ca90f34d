//! What one address can do to everyone else's moves, on the default limits.

use std::net::Ipv4Addr;
use std::time::Duration;

use anyhow::Result;

use super::list;
use crate::load::crowd::Crowd;
use crate::load::intruder::{Abuse, Intruder};
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::server::Server;
use crate::system::{patiently, scratch};

const TIME: Duration = Duration::from_secs(4);
/// Two moves a second in each room, which is brisk for people.
const MOVES_A_ROOM: usize = 2;
const MAX_SLOWDOWN: f64 = 10.0;
const MAX_MIB: f64 = 150.0;

/// A refusal of any of the crowd's requests fails the scenario.
pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let each = Abuse::ALL.iter().map(|abuse| (format!("{abuse:?}"), std::slice::from_ref(abuse)));
    let trials: Vec<_> = each.chain([("all at once".to_owned(), &Abuse::ALL[..])]).collect();
    let (words, _) = list::words();
    let (mut rows, mut peaks) = (Vec::new(), vec![0.0; options.runs]);
    for (name, abuses) in trials {
        let (mut quiet, mut troubled) = (Samples::default(), Samples::default());
        for peak in &mut peaks {
            let data = scratch()?;
            let server = Server::limited(machine, data.path().join("adivina.db")).await?;
            let mut crowd = Crowd::gather(&server.target, options.rooms).await?;
            let mut p99 = async |time| {
                let latencies = crowd.pace(MOVES_A_ROOM * options.rooms, time).await?;
                anyhow::Ok(Samples::millis(&latencies).quantile(0.99))
            };
            let time = options.time_or(TIME);
            p99(time / 8).await?;
            let before = p99(time / 2).await?;

            let intruder = Intruder::new(Ipv4Addr::new(127, 0, 1, 1), server.address, &words);
            let _running = intruder.start(abuses)?;
            let during = p99(time).await?;
            let serving = async {
                while intruder.served() == 0 {
                    crowd.wait(time / 8).await?;
                }
                Ok(())
            };
            patiently("the intruder to be served, without which nothing is tested", serving)
                .await?;
            let (served, mib) = (intruder.served(), server.process.peak_kib()? / 1024.0);
            eprintln!(
                "  {name}: p99 {before:.2}, then {during:.2} ms; {served} served; {mib:.0} MiB"
            );
            quiet.push(before);
            troubled.push(during);
            *peak = mib.max(*peak);
        }
        let what = format!("p99 of others' moves, to its quiet value: {name}");
        rows.push(Row::ratio(what, &troubled, &quiet, "ms").at_most(MAX_SLOWDOWN));
    }
    let peaks = Samples::from_iter(peaks);
    rows.push(Row::new("Peak memory, under the worst of them", &peaks, "MiB").at_most(MAX_MIB));
    Ok(rows)
}
