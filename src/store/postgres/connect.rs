//! Reaching PostgreSQL: which of its hosts a node uses, and when it moves to another.

use std::time::Duration;

use anyhow::{anyhow, bail};
use rand::seq::SliceRandom;
use tokio::sync::watch;
use tokio::time::timeout;
use tokio_postgres::config::{LoadBalanceHosts, SslNegotiation, TargetSessionAttrs};
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Connection, SimpleQueryMessage, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::settings::Settings;
use super::{ANSWER_TIMEOUT, NO_ANSWER, describe, tls};

/// How long a host may take over a question that needs no work, before it is taken for frozen.
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);
const DIRECT_TLS: &str = "`sslnegotiation=direct` needs PostgreSQL 17 or later";

type Stream = <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream;

/// The hosts take turns, in order and round again. A connection is kept only while the turn in
/// which it was made lasts, so all of a node's connections move together.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct HostTurn(usize);

pub struct Connector {
    /// Never empty.
    hosts: Vec<Config>,
    tls: MakeRustlsConnect,
    turn: watch::Sender<HostTurn>,
}

impl Connector {
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        let mut settings = Settings::read(text, |name| std::env::var(name).ok())?;
        let (mode, tls) = tls::configure(&mut settings)?;
        let mut hosts = settings.into_hosts()?;
        let has_choice = hosts.len() > 1;
        for host in &mut hosts {
            host.ssl_mode(mode);
            if has_choice {
                host.target_session_attrs(TargetSessionAttrs::ReadWrite);
            }
        }
        if hosts.iter().any(|host| host.get_load_balance_hosts() == LoadBalanceHosts::Random) {
            hosts.shuffle(&mut rand::rng());
        }
        Ok(Self { hosts, tls: MakeRustlsConnect::new(tls), turn: watch::Sender::default() })
    }

    /// Connects to the host whose turn it is, or else passes the turn to the next that will do.
    pub async fn connect(&self) -> anyhow::Result<(HostTurn, Client, Connection<Socket, Stream>)> {
        let HostTurn(first) = *self.turn.borrow();
        let mut causes = Vec::new();
        for turn in (first..first + self.hosts.len()).map(HostTurn) {
            match self.connect_to(self.host(turn)).await {
                Ok((client, connection)) => {
                    self.advance_to(turn);
                    return Ok((turn, client, connection));
                }
                Err(cause) => causes.push(cause),
            }
        }
        bail!(causes.join("; at the next host, "))
    }

    async fn connect_to(
        &self,
        host: &Config,
    ) -> Result<(Client, Connection<Socket, Stream>), String> {
        // tokio-postgres limits only the wait for TCP, which a frozen host still accepts. Half of
        // the time for that leaves some for a name's second address.
        let limit = host.get_connect_timeout().copied().unwrap_or(ANSWER_TIMEOUT);
        let mut host = host.clone();
        let connecting = host.connect_timeout(limit / 2).connect(self.tls.clone());
        let outcome = timeout(limit, connecting)
            .await
            .map_err(|_| format!("{NO_ANSWER} within {} s (`connect_timeout`)", limit.as_secs()))?;
        outcome.map_err(|error| {
            // An older server just hangs up.
            let is_direct = host.get_ssl_negotiation() == SslNegotiation::Direct;
            match is_direct && error.as_db_error().is_none() {
                true => format!("{} ({DIRECT_TLS})", describe(error)),
                false => describe(error),
            }
        })
    }

    /// Ends a turn if its host has frozen, or was chosen for taking writes and no longer does.
    /// Neither closes a connection, so nothing else would make the node look for another host.
    pub async fn probe(&self, turn: HostTurn, client: &Client) -> anyhow::Result<()> {
        let must_write = self.host(turn).get_target_session_attrs() != TargetSessionAttrs::Any;
        let is_on = |message: &SimpleQueryMessage| match message {
            SimpleQueryMessage::Row(row) => matches!(row.try_get(0), Ok(Some("on"))),
            _ => false,
        };
        let asking = timeout(PROBE_TIMEOUT, client.simple_query("SHOW transaction_read_only"));
        let cause = match asking.await.ok().transpose()? {
            None => NO_ANSWER,
            Some(answer) if must_write && answer.iter().any(is_on) => "the database is read-only",
            Some(_) => return Ok(()),
        };
        tracing::warn!(cause, "connecting to the database afresh");
        self.advance_to(HostTurn(turn.0 + 1));
        Err(anyhow!(cause))
    }

    pub fn is_over(&self, turn: HostTurn) -> bool {
        *self.turn.borrow() > turn
    }

    pub async fn end_of(&self, turn: HostTurn) {
        let _ = self.turn.subscribe().wait_for(|&now| now > turn).await;
    }

    fn advance_to(&self, turn: HostTurn) {
        self.turn.send_modify(|now| now.0 = now.0.max(turn.0));
    }

    fn host(&self, HostTurn(turn): HostTurn) -> &Config {
        &self.hosts[turn % self.hosts.len()]
    }
}
