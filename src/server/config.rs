//! The server's flags. `docs/limits.md` gives the reason for each default.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use clap::builder::BoolishValueParser;
use ipnet::IpNet;
use tracing::level_filters::LevelFilter;
use url::Url;

use super::listen::{self, Listen};
use crate::room::Policy;
use crate::store::Durability;
use crate::store::clock::millis;

#[derive(clap::Parser)]
pub struct Config {
    /// HOST:PORT, or :PORT for every IPv4 and IPv6 address; port 0 picks a free one
    #[arg(long, env = "ADIVINA_LISTEN", value_name = "ADDR", default_value = listen::DEFAULT)]
    pub listen: Listen,
    /// A SQLite file, :memory: or a postgres:// URL [default: a file in the user's data folder]
    #[arg(long, env = "ADIVINA_DATABASE", value_name = "WHERE", hide_env_values = true)]
    pub database: Option<String>,
    /// What a SQLite commit must survive
    #[arg(long, env = "ADIVINA_DURABILITY", value_name = "LEVEL", default_value = "crash")]
    pub durability: Durability,
    /// How long a room is kept after its last change
    #[arg(long, env = "ADIVINA_KEEP", value_name = "TIME", default_value = "30days", value_parser = span)]
    pub keep: Duration,
    /// Once the rooms take this much, such as 500MiB, there are no new rooms and no chat
    #[arg(long, env = "ADIVINA_MAX_STORAGE", value_name = "SIZE", default_value = "10GiB", value_parser = size)]
    pub max_storage: ByteSize,
    /// The address that invite links start with [default: this machine's on the LAN]
    #[arg(long, env = "ADIVINA_PUBLIC_URL", value_name = "URL", value_parser = base_url)]
    pub public_url: Option<String>,
    /// Advertise the server on the LAN by mDNS
    #[arg(long, env = "ADIVINA_ANNOUNCE", value_parser = BoolishValueParser::new())]
    pub announce: bool,
    /// More words for bots and the "random word" button: text, CSV, xlsx, ods or JSON
    #[arg(long, env = "ADIVINA_WORDS", value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// Draw from the list in --words alone, and never a built-in word
    #[arg(long, env = "ADIVINA_WORDS_ONLY", requires = "words", value_parser = BoolishValueParser::new())]
    pub words_only: bool,
    /// Have no lobby and no quick match, so that only a room's code leads to it
    #[arg(long, env = "ADIVINA_NO_PUBLIC_ROOMS", value_parser = BoolishValueParser::new())]
    pub no_public_rooms: bool,
    /// Have no chat in any room
    #[arg(long, env = "ADIVINA_NO_CHAT", value_parser = BoolishValueParser::new())]
    pub no_chat: bool,
    /// Turn on the operator's routes, for `adivina rooms`. The variable keeps it out of the list of processes
    #[arg(long, env = "ADIVINA_ADMIN_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    pub admin_token: Option<String>,
    /// A proxy, as an address or a network, whose X-Forwarded-For is believed
    #[arg(long, env = "ADIVINA_TRUSTED_PROXY", value_name = "NET", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,
    /// An origin whose pages may connect [default: any]
    #[arg(long, env = "ADIVINA_ALLOWED_ORIGIN", value_name = "URL", value_delimiter = ',', value_parser = origin)]
    pub allowed_origin: Vec<String>,
    /// off, error, warn, info, debug or trace
    #[arg(long, env = "ADIVINA_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    pub log_level: LevelFilter,
    /// How log lines are written
    #[arg(long, env = "ADIVINA_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: LogFormat,
    #[command(flatten, next_help_heading = "Times")]
    pub times: Times,
    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(clap::Args)]
pub struct Times {
    /// How long a player may be offline, or not ask for the next round, before the opponent can claim
    #[arg(long, env = "ADIVINA_GRACE", value_name = "TIME", default_value = "2m", value_parser = span)]
    pub grace: Duration,
    /// How long a setter may take over the secret, and a stranger over a guess
    #[arg(long, env = "ADIVINA_SECRET_TIME", value_name = "TIME", default_value = "2m", value_parser = span)]
    pub secret_time: Duration,
    /// The pause before each move of a bot
    #[arg(long, env = "ADIVINA_BOT_PACE", value_name = "TIME", default_value = "650ms", value_parser = pause)]
    pub bot_pace: Duration,
    /// The time between pings; a connection that is silent for two is closed
    #[arg(long, env = "ADIVINA_HEARTBEAT", value_name = "TIME", default_value = "20s", value_parser = span)]
    pub heartbeat: Duration,
    /// The time for a request's headers or the WebSocket handshake, and the longest pause in an upload
    #[arg(long, env = "ADIVINA_REQUEST_TIME", value_name = "TIME", default_value = "10s", value_parser = span)]
    pub request_time: Duration,
}

#[derive(Clone, clap::Args)]
pub struct Limits {
    /// Turn off the limits on rates and on counts of connections and rooms, for load tests
    #[arg(long, env = "ADIVINA_NO_CLIENT_LIMITS", value_parser = BoolishValueParser::new())]
    pub no_client_limits: bool,
    /// Bytes in a client's message
    #[arg(long, env = "ADIVINA_MAX_MESSAGE_BYTES", value_name = "N", default_value = "16384")]
    pub max_message_bytes: NonZeroU32,
    /// Messages a second on a connection; three seconds' worth may come at once
    #[arg(long, env = "ADIVINA_MESSAGES_PER_SECOND", value_name = "N", default_value = "20")]
    pub messages_per_second: NonZeroU32,
    /// The percentage of a core for one address's requests, and again for its bots, reviews and lists
    #[arg(long, env = "ADIVINA_CPU_PER_ADDRESS", value_name = "N", default_value = "30")]
    pub cpu_per_address: NonZeroU32,
    /// MiB that one address may add to the store in a day; half of it may come at once
    #[arg(long, env = "ADIVINA_MIB_PER_DAY_PER_ADDRESS", value_name = "N", default_value = "256")]
    pub mib_per_day_per_address: NonZeroU32,
    /// Connections in all
    #[arg(long, env = "ADIVINA_MAX_CONNECTIONS", value_name = "N", default_value = "50000")]
    pub max_connections: usize,
    /// WebSockets from one address, which may have twice as many HTTP connections besides
    #[arg(
        long,
        env = "ADIVINA_MAX_CONNECTIONS_PER_ADDRESS",
        value_name = "N",
        default_value = "1024"
    )]
    pub max_connections_per_address: usize,
    /// New rooms a minute in all
    #[arg(long, env = "ADIVINA_ROOMS_PER_MINUTE", value_name = "N", default_value = "12000")]
    pub rooms_per_minute: NonZeroU32,
    /// New rooms a minute from one address
    #[arg(
        long,
        env = "ADIVINA_ROOMS_PER_MINUTE_PER_ADDRESS",
        value_name = "N",
        default_value = "300"
    )]
    pub rooms_per_minute_per_address: NonZeroU32,
    /// Failed join, watch and resume requests a minute from one address
    #[arg(long, env = "ADIVINA_FAILURES_PER_MINUTE", value_name = "N", default_value = "200")]
    pub failures_per_minute: NonZeroU32,
    /// Spectators in a room
    #[arg(long, env = "ADIVINA_MAX_SPECTATORS", value_name = "N", default_value = "200")]
    pub max_spectators: usize,
    /// Rounds in a room
    #[arg(long, env = "ADIVINA_MAX_ROUNDS", value_name = "N", default_value = "1000")]
    pub max_rounds: NonZeroU32,
    /// Stored changes in a room, chat included; a round or a match of two may finish beyond it
    #[arg(long, env = "ADIVINA_MAX_CHANGES", value_name = "N", default_value = "100000")]
    pub max_changes: u64,
}

impl Config {
    /// A blank one, as a template leaves where nothing was filled in, is none.
    pub fn admin_token(&self) -> Option<&str> {
        self.admin_token.as_deref().map(str::trim).filter(|token| !token.is_empty())
    }

    pub fn policy(&self) -> Policy {
        Policy {
            grace: millis(self.times.grace),
            secret_time: millis(self.times.secret_time),
            max_rounds: self.limits.max_rounds.get(),
            max_changes: self.limits.max_changes,
            max_spectators: self.limits.max_spectators,
            allows_chat: !self.no_chat,
            allows_strangers: !self.no_public_rooms,
        }
    }
}

/// Reads a time such as `0ms`, `2m` or `30days`. A bare number is seconds.
fn pause(text: &str) -> anyhow::Result<Duration> {
    const CENTURY: Duration = Duration::from_hours(100 * 366 * 24);
    let pause =
        text.parse().map(Duration::from_secs).or_else(|_| humantime::parse_duration(text))?;
    anyhow::ensure!(pause <= CENTURY, "it must be at most 100years");
    Ok(pause)
}

/// Reads a time that cannot be zero.
fn span(text: &str) -> anyhow::Result<Duration> {
    let span = pause(text)?;
    anyhow::ensure!(span >= Duration::from_millis(1), "it must be from 1ms to 100years");
    Ok(span)
}

fn size(text: &str) -> anyhow::Result<ByteSize> {
    let size = text.parse().ok().filter(|&size| size > ByteSize(0));
    size.ok_or_else(|| anyhow::anyhow!("it must be a size above zero, such as 20MiB or 5GB"))
}

fn web_url(text: &str) -> anyhow::Result<Url> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or_else(|| anyhow::anyhow!("it must be an http:// or https:// URL"))
}

fn base_url(text: &str) -> anyhow::Result<String> {
    Ok(format!("{}/", web_url(text)?[..url::Position::AfterPath].trim_end_matches('/')))
}

fn origin(text: &str) -> anyhow::Result<String> {
    Ok(web_url(text)?.origin().ascii_serialization())
}

fn network(text: &str) -> Result<IpNet, ipnet::AddrParseError> {
    text.parse::<IpAddr>().map(IpNet::from).or_else(|_| text.parse())
}
