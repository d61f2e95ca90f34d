//! The server: it listens, limits, and keeps every room to the order decide, store, apply, publish.

mod chores;
mod close;
mod config;
mod daily;
mod failure;
mod http;
pub mod lan;
mod limits;
pub mod listen;
mod live;
mod metrics;
mod secret_source;
mod session;
mod socket;
mod work;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
use clap::Parser;
use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::config::{Config, LogFormat};
use self::limits::Limiter;
use self::live::Registry;
use self::metrics::Metrics;
pub use self::secret_source::ServerSecrets;
use self::work::WorkQueue;
use crate::room::{Context, Policy, Presence};
use crate::store::{Location, Notice, Store, clock};
use crate::words::lists;

/// How long a stop waits for connections and rooms, and then for the store.
const DRAIN_TIME: Duration = Duration::from_secs(4);

/// All that connections and rooms share.
struct App {
    config: Config,
    policy: Policy,
    address: SocketAddr,
    /// Where other devices reach this machine. A chore keeps it fresh, so that no handshake asks the system.
    lan_url: Mutex<Option<String>>,
    store: Store,
    rooms: Registry,
    seekers: mpsc::Sender<session::Seeker>,
    limiter: Limiter,
    metrics: Metrics,
    secrets: ServerSecrets,
    /// Each kind of work has threads of its own, so that analyses cannot hold up a bot's game.
    bots: WorkQueue,
    answers: WorkQueue,
    /// One thread, since a list can take tens of megabytes while it is read.
    files: WorkQueue,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl App {
    /// What a room needs to know, as of now.
    fn context<'a>(&'a self, presence: &'a Presence) -> Context<'a> {
        let (now, date) = (self.store.clock().now(), clock::date());
        Context { now, date, policy: &self.policy, presence, secret_source: &self.secrets }
    }
}

/// A server that has its port and its store, and is not yet accepting.
pub struct Server {
    app: Arc<App>,
    listeners: Vec<TcpListener>,
    notices: mpsc::Receiver<Notice>,
    arrivals: mpsc::Receiver<session::Seeker>,
}

impl Server {
    pub async fn bind(config: Config) -> anyhow::Result<Self> {
        Self::bind_with(config, None).await
    }

    /// A `daily_key` takes the place of the database's.
    async fn bind_with(config: Config, daily_key: Option<&str>) -> anyhow::Result<Self> {
        let words = lists::file::load(config.words.as_deref(), config.words_only, |warning| {
            tracing::warn!("{warning}")
        })?;
        let (address, listeners) = config.listen.bind()?;
        let location = Location::parse(config.database.as_deref())?;
        let (store, notices) =
            Store::open(&location, config.durability, config.max_storage.as_u64()).await?;
        let daily_key = match daily_key {
            Some(key) => key.to_owned(),
            None => store.daily_key().await.context("cannot read the key of the daily secrets")?,
        };
        tracing::info!(%address, database = %location, "listening");
        let cores = cores();
        let (seekers, arrivals) = mpsc::channel(session::SEEKERS_AT_ONCE);
        let app = App {
            policy: config.policy(),
            address,
            lan_url: Mutex::new(lan::url(address)),
            store,
            rooms: Registry::default(),
            seekers,
            limiter: Limiter::new(&config.limits, limits::raise_file_limit()),
            metrics: Metrics::new(),
            secrets: ServerSecrets::new(words, daily_key),
            bots: WorkQueue::new(cores),
            answers: WorkQueue::new(cores.div_ceil(2)),
            files: WorkQueue::new(1),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            config,
        };
        Ok(Self { app: Arc::new(app), listeners, notices, arrivals })
    }

    pub fn config(&self) -> &Config {
        &self.app.config
    }

    pub fn address(&self) -> SocketAddr {
        self.app.address
    }

    /// Serves until `stop`, then lets requests in flight finish and sends every client away.
    pub async fn serve(self, stop: impl Future<Output = ()>) {
        let Self { app, listeners, notices, arrivals } = self;
        tokio::spawn(session::make_matches(app.clone(), arrivals));
        tokio::spawn(chores::relay(app.clone(), notices));
        let mut chores = chores::start(&app);
        for listener in listeners {
            chores.spawn(http::accept(app.clone(), listener));
        }
        stop.await;
        tracing::info!("stopping");
        chores.abort_all();
        app.stopping.cancel();
        app.tasks.close();
        if timeout(DRAIN_TIME, app.tasks.wait()).await.is_err() {
            tracing::warn!("some connections did not close in time");
        }
        // Everything acknowledged is stored already, so a failure here loses nothing.
        if !matches!(timeout(DRAIN_TIME, app.store.close()).await, Ok(Ok(()))) {
            tracing::warn!("the store did not close cleanly");
        }
    }
}

/// Starts a server on loopback that keeps its rooms in memory, for as long as the runtime lasts.
pub async fn private() -> anyhow::Result<SocketAddr> {
    let flags = ["adivina", "--listen=127.0.0.1:0", "--database=:memory:", "--no-client-limits"];
    let config = Config::try_parse_from(flags).context("an ADIVINA_ variable is not valid")?;
    // Its database is new each time, and the day's secrets must not be.
    let config = Config { public_url: None, ..config };
    let server = Server::bind_with(config, Some("offline")).await?;
    let address = server.address();
    tokio::spawn(server.serve(std::future::pending()));
    Ok(address)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
