//! Group commit: appends from all rooms share one transaction and one trip to the database.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

use super::engine::{Engine, Row};
use super::uptime::Uptime;
use super::{Appended, Result, StoreError};

/// Also keeps the notice of a batch under PostgreSQL's 8,000 bytes.
const MAX_BATCH: usize = 512;
/// Each room has one append in flight at most, and waits its turn when this is full.
const QUEUE: usize = 2 * MAX_BATCH;

type Pending = (Row, oneshot::Sender<Result<Appended>>);

pub struct Batcher(mpsc::Sender<Pending>);

impl Batcher {
    pub fn start(engine: Arc<Engine>, uptime: Arc<Uptime>) -> Self {
        let (sender, queue) = mpsc::channel(QUEUE);
        tokio::spawn(commit_batches(queue, engine, uptime));
        Self(sender)
    }

    pub async fn append(&self, row: Row) -> Result<Appended> {
        let (reply, outcome) = oneshot::channel();
        let queued = self.0.send((row, reply)).await;
        queued.map_err(|_| StoreError::Unavailable("the writer has stopped".into()))?;
        outcome.await.map_err(|_| StoreError::InDoubt("the writer has stopped".into()))?
    }
}

async fn commit_batches(
    mut queue: mpsc::Receiver<Pending>,
    engine: Arc<Engine>,
    uptime: Arc<Uptime>,
) {
    let mut batch = Vec::new();
    while let Some(first) = queue.recv().await {
        // Rooms that are about to append get to do so first, and share this commit.
        tokio::task::yield_now().await;
        batch.push(first);
        batch.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(MAX_BATCH - 1));
        let (rows, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
        let outcome = engine.append(rows).await;
        uptime.note(&outcome);
        match outcome {
            Ok(outcomes) => {
                for (reply, appended) in replies.into_iter().zip(outcomes) {
                    let _ = reply.send(Ok(appended));
                }
            }
            Err(error) => {
                for reply in replies {
                    let _ = reply.send(Err(error.clone()));
                }
                // Those that queued behind a failure are not made to wait for one each.
                while let Ok((_, reply)) = queue.try_recv() {
                    let _ = reply.send(Err(StoreError::Unavailable(error.to_string())));
                }
            }
        }
    }
}
