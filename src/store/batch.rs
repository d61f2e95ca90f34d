//! Batching: what many rooms ask at once shares one statement and one trip to the database.

use tokio::sync::{mpsc, oneshot};

use super::{Result, StoreError};

/// Also keeps the notice of a batch of appends under PostgreSQL's 8,000 bytes.
const MAX_BATCH: usize = 512;
/// Each room has one question in flight at most, and waits its turn when this is full.
const QUEUE: usize = 2 * MAX_BATCH;

type Pending<Q, A> = (Q, oneshot::Sender<Result<A>>);

/// Runs one batch at a time, of whatever was asked during the last, so nothing waits for a batch to
/// fill. Each begins after all its questions were asked, so no answer is stale.
pub struct Batcher<Q, A>(mpsc::Sender<Pending<Q, A>>);

impl<Q: Send + 'static, A: Send + 'static> Batcher<Q, A> {
    /// `answer` gives one answer for each question, in their order.
    pub fn start<F>(answer: impl Fn(Vec<Q>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Result<Vec<A>>> + Send + 'static,
    {
        let (sender, queue) = mpsc::channel(QUEUE);
        tokio::spawn(run_batches(queue, answer));
        Self(sender)
    }

    pub async fn ask(&self, question: Q) -> Result<A> {
        let (reply, outcome) = oneshot::channel();
        let queued = self.0.send((question, reply)).await;
        queued.map_err(|_| StoreError::Unavailable("the store has stopped".into()))?;
        outcome.await.map_err(|_| StoreError::InDoubt("the store has stopped".into()))?
    }
}

async fn run_batches<Q, A, F: Future<Output = Result<Vec<A>>>>(
    mut queue: mpsc::Receiver<Pending<Q, A>>,
    answer: impl Fn(Vec<Q>) -> F,
) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
        let (questions, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
        let answering = answer(questions);
        match answering.await {
            Ok(answers) => {
                for (reply, answer) in replies.into_iter().zip(answers) {
                    let _ = reply.send(Ok(answer));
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

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn questions_asked_together_share_a_batch_and_none_waits_for_more() {
        let sizes = Batcher::start(|batch| async move { Ok(vec![batch.len(); batch.len()]) });
        let start = tokio::time::Instant::now();
        for questions in [60, 2, 1] {
            for size in join_all((0..questions).map(|_| sizes.ask(()))).await {
                assert_eq!(size.unwrap(), questions);
            }
        }
        assert!(start.elapsed().is_zero(), "the paused clock moves only when all wait for it");
    }
}
