//! The time and memory that the largest word lists take to read.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::load::intruder::post;
use crate::options::Options;
use crate::report::{Row, Samples};
use crate::system::machine::Machine;
use crate::system::patiently;
use crate::system::server::{Server, Stack};

const BYTES: usize = 4 << 20;

pub async fn run(machine: &Machine, options: &Options) -> Result<Vec<Row>> {
    let csv = fill("palabra,pista\n", || format!("{},\"{}, {}\"\n", word(), word(), word()), "");
    let record = || format!(r#"{{"palabra":"{}","pista":"{}"}}"#, word(), word());
    let (json, records) = fill("[", || record() + ",", r#"{"palabra":"fin"}]"#);
    let mut rows = Vec::new();
    for (name, (file, entries)) in [("words", words()), ("CSV", csv), ("JSON", (json, records + 1))]
    {
        let (mut seconds, mut mib) = (Samples::default(), Samples::default());
        for _ in 0..options.runs {
            let server = Server::start(machine, Stack::Adivina).await?;
            let (request, mut response) = (post("/word-list", &file), String::new());
            let start = Instant::now();
            patiently("a list", async {
                let mut stream = TcpStream::connect(server.address).await?;
                stream.write_all(&request).await?;
                Ok(stream.read_to_string(&mut response).await?)
            })
            .await?;
            seconds.push(start.elapsed().as_secs_f64());
            mib.push(server.process.peak_kib()? / 1024.0);

            #[derive(Deserialize)]
            struct List {
                entries: Vec<IgnoredAny>,
            }
            let (_, body) = response.split_once("\r\n\r\n").context("no answer")?;
            let read = serde_json::from_str::<List>(body)?.entries.len();
            ensure!(read == entries, "{read} entries of {entries} were read");
        }
        let what = format!("A list of 4 MiB, {entries} entries as {name}");
        rows.push(Row::new(format!("{what}: time"), &seconds, "s").at_most(1.0));
        rows.push(
            Row::new(format!("{what}: the server's peak memory"), &mib, "MiB").at_most(100.0),
        );
    }
    Ok(rows)
}

/// The list with the most entries, and their number.
pub fn words() -> (Vec<u8>, usize) {
    fill("", || word() + "\n", "")
}

fn fill(start: &str, entry: impl Fn() -> String, end: &str) -> (Vec<u8>, usize) {
    let (mut file, mut entries) = (start.to_owned(), 0);
    while file.len() + 100 < BYTES {
        file += &entry();
        entries += 1;
    }
    ((file + end).into(), entries)
}

/// As long as Spanish words are, with an accent in one of four.
fn word() -> String {
    let ending = if fastrand::u8(..4) == 0 { 'ó' } else { 'a' };
    (0..fastrand::usize(4..=10)).map(|_| fastrand::lowercase()).chain([ending]).collect()
}
