//! How a node hears that its rooms have changed: by notices at once, and by a poll if one is lost.
//!
//! A notice on the channel `adivina` is words with spaces between: `ROOM:SEQ` for an entry,
//! `ROOM@NODE` for attendance, and anything else for "look at everything again". Any user of the
//! database can listen, so a notice says no more than that.

use std::collections::HashMap;
use std::future::poll_fn;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_postgres::AsyncMessage;

use super::{ANSWER_TIMEOUT, Postgres, describe, unsigned};
use crate::protocol::RoomCode;
use crate::store::{Notice, Result};

const RECONNECT_PAUSE: Duration = Duration::from_millis(250);
/// How often the listener checks its host, on behalf of all the node's connections. Its own waits
/// for no lock and no turn in a pool, so a silence there is the host's.
const PROBE_PERIOD: Duration = Duration::from_secs(1);
/// With the time to catch up, this keeps the delay from a lost notice under two seconds.
const POLL_PERIOD: Duration = Duration::from_secs(1);

/// What a poll sees of a room.
#[derive(Clone, Copy, Default)]
struct RoomStatus {
    seq: u64,
    /// A hash of who is there by way of the other nodes, if anyone is.
    others: Option<i64>,
}

impl Postgres {
    /// Passes on word of the other nodes' changes, until nobody wants it.
    pub async fn listen(self: Arc<Self>, notices: mpsc::Sender<Notice>) {
        let listening = async {
            loop {
                if let Err(error) = self.listen_once(&notices).await {
                    tracing::debug!(error = describe(error), "not listening to the other nodes");
                }
                sleep(RECONNECT_PAUSE).await;
            }
        };
        let reviving = async {
            loop {
                self.revived.notified().await;
                let _ = notices.send(Notice::Everything).await;
            }
        };
        tokio::select! {
            () = notices.closed() => {}
            () = listening => {}
            () = reviving => {}
            () = self.poll(&notices) => {}
        }
    }

    async fn listen_once(&self, notices: &mpsc::Sender<Notice>) -> anyhow::Result<()> {
        let (turn, client, mut connection) = self.connector.connect().await?;
        let relaying = async {
            while let Some(message) = poll_fn(|cx| connection.poll_message(cx)).await {
                let AsyncMessage::Notification(sent) = message? else { continue };
                for notice in sent.payload().split(' ').filter_map(|word| self.notice(word)) {
                    notices.send(notice).await?;
                }
            }
            Ok(())
        };
        let probing = async {
            timeout(ANSWER_TIMEOUT, client.batch_execute("LISTEN adivina")).await??;
            notices.send(Notice::Everything).await?;
            loop {
                sleep(PROBE_PERIOD).await;
                self.connector.probe(turn, &client).await?;
            }
        };
        tokio::select! {
            outcome = relaying => outcome,
            outcome = probing => outcome,
            () = self.connector.end_of(turn) => Ok(()),
        }
    }

    fn notice(&self, word: &str) -> Option<Notice> {
        if let Some((room, seq)) = word.split_once(':') {
            Some(Notice::Entry(RoomCode::parse(room)?, seq.parse().ok()?))
        } else if let Some((room, node)) = word.split_once('@') {
            RoomCode::parse(room).filter(|_| node != self.node).map(Notice::Attendance)
        } else {
            Some(Notice::Everything)
        }
    }

    /// Gives notice of whatever differs from one poll to the next. That covers an entry whose writer could
    /// not yet see this node in the room, and one of this node's own that landed after a doubt.
    async fn poll(&self, notices: &mpsc::Sender<Notice>) {
        let mut before = HashMap::new();
        loop {
            sleep(POLL_PERIOD).await;
            let Ok(now) = self.room_statuses().await else { continue };
            for (&room, status) in &now {
                let earlier: RoomStatus = before.remove(&room).unwrap_or_default();
                if status.others != earlier.others {
                    let _ = notices.send(Notice::Attendance(room)).await;
                } else if status.seq != earlier.seq {
                    let _ = notices.send(Notice::Entry(room, status.seq)).await;
                }
            }
            // This node has left these, or else they have been erased.
            for room in std::mem::replace(&mut before, now).into_keys() {
                let _ = notices.send(Notice::Attendance(room)).await;
            }
        }
    }

    /// All the rooms that this node attends, in one statement.
    async fn room_statuses(&self) -> Result<HashMap<RoomCode, RoomStatus>> {
        let sql = "SELECT room,
                coalesce((SELECT max(seq) FROM adivina_entries WHERE room = here.room), 0),
                (SELECT sum(jsonb_hash(attendance)) FROM adivina_attendance
                    WHERE room = here.room AND node <> $1)
            FROM adivina_attendance AS here WHERE node = $1";
        let mut rooms = HashMap::new();
        for row in self.idempotent(sql, &[&self.node]).await? {
            let status = RoomStatus { seq: unsigned(&row, 1)?, others: row.try_get(2)? };
            rooms.extend(RoomCode::parse(row.try_get(0)?).map(|room| (room, status)));
        }
        Ok(rooms)
    }
}
