//! The pools of connections, and what each of their sessions is set to.

use std::sync::Arc;

use anyhow::Context;
use deadpool::Runtime;
use deadpool::managed::{self, Metrics, PoolError, RecycleError, RecycleResult};
use deadpool_postgres::ClientWrapper;
use tokio::time::timeout;

use super::connect::{Connector, HostTurn};
use super::{ANSWER_TIMEOUT, NO_ANSWER, describe};
use crate::store::{Result, StoreError};

/// The database ends a slow statement, and frees the locks of a node that has frozen. It plans a
/// statement once, not for each small batch, and so must not count on a table staying small.
/// These are set once connected, because a pooler refuses `options`; any that the operator gave
/// there stand. The isolation is not theirs to choose: a stricter one fails the loser of a race,
/// which should only store nothing.
const SESSION: &str = "SET default_transaction_isolation = 'read committed';
    SELECT set_config(name, wanted, false)
    FROM (VALUES ('statement_timeout', '3s'), ('idle_in_transaction_session_timeout', '3s'),
        ('plan_cache_mode', 'force_generic_plan'), ('enable_seqscan', 'off'), ('jit', 'off'))
        AS ours (name, wanted)
    JOIN pg_settings USING (name) WHERE source <> 'client'";

pub type Pool = managed::Pool<DatabaseSessions>;
pub type Pooled = managed::Object<DatabaseSessions>;

pub struct DatabaseSession {
    pub client: ClientWrapper,
    turn: HostTurn,
}

pub struct DatabaseSessions(Arc<Connector>);

impl managed::Manager for DatabaseSessions {
    type Type = DatabaseSession;
    type Error = anyhow::Error;

    async fn create(&self) -> anyhow::Result<DatabaseSession> {
        let (turn, client, connection) = self.0.connect().await?;
        let client = ClientWrapper::new(client, tokio::spawn(async { drop(connection.await) }));
        timeout(ANSWER_TIMEOUT, client.batch_execute(SESSION)).await.ok().context(NO_ANSWER)??;
        Ok(DatabaseSession { client, turn })
    }

    async fn recycle(
        &self,
        session: &mut DatabaseSession,
        _: &Metrics,
    ) -> RecycleResult<anyhow::Error> {
        match session.client.is_closed() || self.0.is_over(session.turn) {
            true => Err(RecycleError::message("it is closed, or its host has been left")),
            false => Ok(()),
        }
    }
}

/// A pool with its first connection made, however long `connect_timeout` lets that take.
pub async fn open(connector: &Arc<Connector>, size: usize) -> anyhow::Result<Pool> {
    let builder = Pool::builder(DatabaseSessions(connector.clone())).max_size(size);
    let pool = builder.runtime(Runtime::Tokio1).wait_timeout(Some(ANSWER_TIMEOUT)).build()?;
    drop(take(pool.clone()).await?);
    Ok(pool)
}

/// A connection, within the time that a request can wait.
pub async fn connection(pool: &Pool) -> Result<Pooled> {
    let mut taking = Box::pin(take(pool.clone()));
    timeout(ANSWER_TIMEOUT, &mut taking).await.unwrap_or_else(|_| {
        // Connecting goes on for a later request, or a host behind a silent one would never be
        // tried. It holds a place in the pool meanwhile, which bounds these tasks.
        tokio::spawn(async { drop(taking.await) });
        Err(StoreError::Unavailable(NO_ANSWER.into()))
    })
}

async fn take(pool: Pool) -> Result<Pooled> {
    pool.get().await.map_err(|error| match error {
        PoolError::Backend(error) => StoreError::Unavailable(describe(error)),
        _ => StoreError::Unavailable(NO_ANSWER.into()),
    })
}
