//! Reaching PostgreSQL: the pools, and what each of their sessions is set to.

use std::time::Duration;

use deadpool_postgres::{Hook, HookError, Manager, Pool};
use tokio_postgres::Config;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::settings::Settings;
use super::tls;

/// Shared out among the hosts, so that the last is still tried if the others are silent.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
/// The database ends a slow statement, and frees the locks of a node that has frozen. It plans a
/// statement once, not for each small batch, and so must not count on a table staying small.
/// These are set once connected, because a pooler refuses `options`; any that the operator gave
/// there stand.
const SESSION: &str = "SELECT set_config(name, wanted, false)
    FROM (VALUES ('statement_timeout', '3s'), ('idle_in_transaction_session_timeout', '3s'),
        ('plan_cache_mode', 'force_generic_plan'), ('enable_seqscan', 'off'), ('jit', 'off'))
        AS ours (name, wanted)
    JOIN pg_settings USING (name) WHERE source <> 'client'";

pub struct Connector {
    pub config: Config,
    pub tls: MakeRustlsConnect,
}

impl Connector {
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        let mut settings = Settings::read(text, |name| std::env::var(name).ok())?;
        let (mode, tls) = tls::configure(&mut settings)?;
        let mut config = settings.into_config()?;
        let hosts = config.get_hosts().len().max(1) as u32;
        config.ssl_mode(mode).connect_timeout(CONNECT_TIMEOUT / hosts);
        Ok(Self { config, tls: MakeRustlsConnect::new(tls) })
    }

    pub fn pool(&self, size: usize) -> anyhow::Result<Pool> {
        let set_up = Hook::async_fn(|client: &mut deadpool_postgres::ClientWrapper, _| {
            Box::pin(async { client.batch_execute(SESSION).await.map_err(HookError::Backend) })
        });
        let manager = Manager::new(self.config.clone(), self.tls.clone());
        Ok(Pool::builder(manager).max_size(size).post_create(set_up).build()?)
    }
}
