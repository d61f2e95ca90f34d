//! `adivina health`: the health check of a container that has no other program to ask with.

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::time::Duration;

use anyhow::{Context, ensure};
use axum::body::Body;
use hyper::Request;

use super::fetch::fetch;
use crate::server::listen::{self, Listen};

/// Within the ten seconds that the image's check allows.
const ANSWER_TIME: Duration = Duration::from_secs(8);

#[derive(clap::Args)]
pub struct Args {
    /// Where the server listens
    #[arg(long, env = "ADIVINA_LISTEN", value_name = "ADDR", default_value = listen::DEFAULT)]
    listen: Listen,
}

pub fn run(Args { listen }: Args) -> anyhow::Result<()> {
    let mut address = *listen.addresses()?.first().context("that name has no address")?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let request = Request::get(format!("http://{address}/healthz")).body(Body::empty())?;
    let (status, _) =
        fetch(request, ANSWER_TIME).with_context(|| format!("no server answers at {address}"))?;
    ensure!(status.is_success(), "the server at {address} answered {status}");
    Ok(writeln!(io::stdout(), "ok")?)
}
