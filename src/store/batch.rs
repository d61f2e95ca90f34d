//! Batching: what many rooms ask at once shares one statement and one trip to the database.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout_at};

use super::{Result, StoreError};

/// Also keeps the notice of a batch of appends under PostgreSQL's 8,000 bytes.
const MAX_BATCH: usize = 512;
/// Each room has one question in flight at most, and waits its turn when this is full.
const QUEUE: usize = 2 * MAX_BATCH;
/// A batch of this size is worth its trip, and waits for no more.
const ENOUGH: usize = 64;
/// How long a batch may wait for each question of the last one but its first, so that a room which
/// plays alone never waits.
const WAIT_EACH: Duration = Duration::from_millis(1);

type Pending<Q, A> = (Q, oneshot::Sender<Result<A>>);

/// Runs one batch at a time. Each begins after all its questions were asked, so no answer is stale.
pub struct Batcher<Q, A>(mpsc::Sender<Pending<Q, A>>);

impl<Q: Send + 'static, A: Send + 'static> Batcher<Q, A> {
    /// `answer` gives one answer for each question, in their order. While many are asking, a batch
    /// waits for more of them, up to `patience` from the start of the last.
    pub fn start<F>(patience: Duration, answer: impl Fn(Vec<Q>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Result<Vec<A>>> + Send + 'static,
    {
        let (sender, queue) = mpsc::channel(QUEUE);
        tokio::spawn(run_batches(queue, patience, answer));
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
    patience: Duration,
    answer: impl Fn(Vec<Q>) -> F,
) {
    let (mut batch, mut due) = (Vec::new(), Instant::now());
    while let Some(first) = queue.recv().await {
        batch.push(first);
        while batch.len() < ENOUGH
            && Instant::now() < due
            && let Ok(Some(next)) = timeout_at(due, queue.recv()).await
        {
            batch.push(next);
        }
        let room_left = MAX_BATCH - batch.len();
        batch.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(room_left));
        due = Instant::now() + patience.min(WAIT_EACH * (batch.len() as u32 - 1));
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

    const PATIENCE: Duration = Duration::from_millis(40);

    /// Answers each question with the size of its batch.
    fn counting() -> Batcher<(), usize> {
        Batcher::start(PATIENCE, |batch| async move { Ok(vec![batch.len(); batch.len()]) })
    }

    /// How many milliseconds of the paused clock pass before that many questions have an answer.
    async fn wait_of(batcher: &Batcher<(), usize>, questions: usize) -> u128 {
        let start = Instant::now();
        for size in join_all((0..questions).map(|_| batcher.ask(()))).await {
            assert_eq!(size.unwrap(), questions, "they share one batch");
        }
        start.elapsed().as_millis()
    }

    #[tokio::test(start_paused = true)]
    async fn a_batch_waits_only_as_long_as_the_last_one_was_busy() {
        for (last, next, wait) in [(1, 1, 0), (11, 1, 10), (60, 2, 40), (60, ENOUGH, 0)] {
            let batcher = counting();
            assert_eq!(wait_of(&batcher, last).await, 0);
            assert_eq!(wait_of(&batcher, next).await, wait, "{next} after {last}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_question_that_comes_during_the_wait_shares_the_batch() {
        let batcher = counting();
        wait_of(&batcher, 60).await;
        let late = async {
            tokio::time::sleep(PATIENCE / 2).await;
            batcher.ask(()).await
        };
        let (first, late) = tokio::join!(batcher.ask(()), late);
        assert_eq!((first.unwrap(), late.unwrap()), (2, 2));
    }
}
