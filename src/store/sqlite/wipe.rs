//! Getting the text of deleted rooms out of the files.
//!
//! With `secure_delete`, the bundled SQLite zeroes a row when it deletes it, and also the place
//! that a row leaves when it is moved between pages. What remains are the older versions of those
//! pages, in the main file and in the write-ahead log, until a checkpoint that empties the log.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::Sqlite;
use crate::store::{Result, StoreError};

/// Rooms that merely expire ask for no wipe, and wait for the next.
const PERIOD: Duration = Duration::from_mins(10);
/// Each wipe holds commits up for a sync, so rooms that are erased in a rush share one.
const REST: Duration = Duration::from_millis(500);

/// Counts of the wipes that have been asked for, and of those that are done.
#[derive(Default)]
pub struct Wiping {
    asked: watch::Sender<u64>,
    done: watch::Sender<u64>,
}

impl Sqlite {
    /// Asks that nothing be left of the rooms deleted so far. The future ends when that is so.
    pub fn wipe(&self) -> impl Future<Output = ()> {
        self.wiping.asked.send_modify(|asked| *asked += 1);
        let (ticket, mut done) = (*self.wiping.asked.borrow(), self.wiping.done.subscribe());
        async move { drop(done.wait_for(|&done| done >= ticket).await) }
    }

    /// Does the wiping, beginning with whatever the last run left undone. It never returns.
    pub async fn keep_wiping(&self) {
        let (mut asked, mut was_failing) = (self.wiping.asked.subscribe(), false);
        loop {
            let ticket = *asked.borrow_and_update();
            let outcome = self.wipe_now().await;
            match &outcome {
                Ok(()) => drop(self.wiping.done.send_replace(ticket)),
                Err(_) if was_failing => {}
                Err(error) => tracing::warn!(%error, "cannot yet wipe deleted rooms from the file"),
            }
            was_failing = outcome.is_err();
            sleep(REST).await;
            if !was_failing {
                let _ = timeout(PERIOD, asked.changed()).await;
            }
        }
    }

    async fn wipe_now(&self) -> Result<()> {
        self.purge_all().await?;
        match self.finish_checkpoint("TRUNCATE").await? {
            true => Ok(()),
            false => Err(StoreError::Unavailable("another program is using the database".into())),
        }
    }
}
