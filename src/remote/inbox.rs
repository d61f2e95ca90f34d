//! The queue of events. It stays bounded by dropping what is outdated, so it never blocks the client's task.

use std::collections::VecDeque;
use std::mem::discriminant;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::watch;

use super::Event;

const MAX_CHAT_LINES: usize = 256;

type Events = Arc<Mutex<VecDeque<Event>>>;

pub struct Sender {
    queue: Events,
    changed: watch::Sender<()>,
}

#[derive(Debug)]
pub struct Receiver {
    queue: Events,
    changed: watch::Receiver<()>,
}

pub fn channel() -> (Sender, Receiver) {
    let queue = Events::default();
    let (sender, receiver) = watch::channel(());
    (Sender { queue: queue.clone(), changed: sender }, Receiver { queue, changed: receiver })
}

impl Sender {
    pub fn send(&self, event: Event) {
        let limit = if matches!(event, Event::Chat(_)) { MAX_CHAT_LINES } else { 1 };
        let is_alike = |other: &Event| discriminant(other) == discriminant(&event);
        let mut queue = self.queue.lock();
        if queue.iter().filter(|other| is_alike(other)).count() == limit
            && let Some(oldest) = queue.iter().position(is_alike)
        {
            queue.remove(oldest);
        }
        queue.push_back(event);
        self.changed.send_replace(());
    }
}

impl Receiver {
    pub async fn next(&mut self) -> Option<Event> {
        loop {
            if let Some(event) = self.queue.lock().pop_front() {
                return Some(event);
            }
            self.changed.changed().await.ok()?;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::ChatLine;

    #[tokio::test]
    async fn a_slow_reader_gets_the_newest_of_each_kind_in_order() {
        let line = |seq| {
            let (name, text) = ("Ana".into(), "hola".into());
            Event::Chat(ChatLine { player: uuid::Uuid::nil(), name, text, seq })
        };
        let (sender, mut receiver) = channel();
        for event in [Event::Offline, Event::Online, Event::Offline] {
            sender.send(event);
        }
        (0..1000).map(line).for_each(|event| sender.send(event));
        drop(sender);

        for event in [Event::Online, Event::Offline].into_iter().chain((744..1000).map(line)) {
            assert_eq!(receiver.next().await, Some(event));
        }
        assert_eq!(receiver.next().await, None);
    }
}
