//! What the server does unasked, for as long as it runs.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::sleep;

use super::{App, lan};
use crate::store::Notice;

const SECOND: Duration = Duration::from_secs(1);
/// Rare enough that far fewer than one move in a hundred meets it.
const MAINTENANCE_PERIOD: Duration = Duration::from_secs(10);
/// Every node sweeps, and one that never rested would cost PostgreSQL a tenth of what its moves do.
const SWEEP_REST: Duration = Duration::from_mins(1);
/// Short enough to follow a laptop to another network.
const LAN_PERIOD: Duration = Duration::from_secs(2);

pub fn start(app: &Arc<App>) -> JoinSet<()> {
    let mut chores = JoinSet::new();
    chores.spawn(beat(app.clone()));
    chores.spawn(maintain(app.clone()));
    chores.spawn(sweep(app.clone()));
    chores.spawn(follow_lan(app.clone()));
    let app = app.clone();
    chores.spawn(async move { app.store.keep_wiping().await });
    chores
}

/// Tells the live rooms what other nodes have done.
pub async fn relay(app: Arc<App>, mut notices: mpsc::Receiver<Notice>) {
    while let Some(notice) = notices.recv().await {
        app.rooms.pass_on(notice);
    }
}

async fn beat(app: Arc<App>) {
    loop {
        // The work counts towards the second, since a late beat would be taken for an outage.
        let next = sleep(SECOND);
        app.limiter.forget_idle();
        // The store logs its own failures.
        let _ = app.store.uptime.beat().await;
        app.metrics.storage_bytes.set(app.store.measure().await.try_into().unwrap_or(i64::MAX));
        next.await;
    }
}

async fn maintain(app: Arc<App>) {
    loop {
        sleep(MAINTENANCE_PERIOD).await;
        if let Err(error) = app.store.maintain().await {
            tracing::warn!(%error, "cannot checkpoint the store");
        }
    }
}

/// Deletes old rooms. It looks at a few each second, and rests once it has seen them all.
async fn sweep(app: Arc<App>) {
    let mut cursor = None;
    loop {
        sleep(SECOND).await;
        let before = app.store.uptime.expiry(app.config.keep);
        match app.store.sweep(cursor, before, |room| app.rooms.is_live(room)).await {
            Ok(next) => {
                cursor = next;
                if cursor.is_none() {
                    tracing::debug!("every room has been checked for its age");
                    sleep(SWEEP_REST.min(app.config.keep / 10)).await;
                }
            }
            // A store that fails altogether has said so.
            Err(_) if !app.store.uptime.is_healthy() => {}
            Err(error) => tracing::warn!(%error, "cannot sweep old rooms"),
        }
    }
}

async fn follow_lan(app: Arc<App>) {
    let address = app.address;
    while let Ok(url) = spawn_blocking(move || lan::url(address)).await {
        *app.lan_url.lock() = url;
        sleep(LAN_PERIOD).await;
    }
}
