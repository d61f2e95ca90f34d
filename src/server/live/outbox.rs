//! What a room has for one connection. The room never waits for a socket: a new state replaces
//! one that was not sent yet, and a reader too slow for the chat is sent away.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::task::Poll;

use futures_util::task::AtomicWaker;
use parking_lot::Mutex;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::protocol::Removal;
use crate::server::close::Close;

/// Above the lines that a newcomer gets at once, plus one from everyone in a party.
const MAX_CHAT_LINES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The connection leaves the room and stays open.
    Removed(Removal),
    Closed(Close),
}

#[derive(Debug, PartialEq)]
pub enum News {
    Frame(Utf8Bytes),
    End(Ending),
}

#[derive(Default)]
pub struct Outbox {
    contents: Mutex<Contents>,
    changed: AtomicWaker,
}

#[derive(Default)]
struct Contents {
    state: Option<Utf8Bytes>,
    chat: VecDeque<Utf8Bytes>,
    ending: Option<Ending>,
}

impl Outbox {
    pub fn put_state(&self, frame: Utf8Bytes) {
        self.contents.lock().state = Some(frame);
        self.changed.wake();
    }

    pub fn put_chat(&self, frame: Utf8Bytes) {
        let mut contents = self.contents.lock();
        if contents.chat.len() < MAX_CHAT_LINES {
            contents.chat.push_back(frame);
        } else {
            contents.ending.get_or_insert(Ending::Closed(Close::TooSlow));
        }
        self.changed.wake();
    }

    /// Only the first ending counts, and nothing is delivered after it.
    pub fn end(&self, ending: Ending) {
        self.contents.lock().ending.get_or_insert(ending);
        self.changed.wake();
    }

    pub fn has_ended(&self) -> bool {
        self.contents.lock().ending.is_some()
    }

    /// Waits until there is something to take.
    pub fn filled(&self) -> impl Future<Output = ()> {
        poll_fn(|context| {
            self.changed.register(context.waker());
            if self.is_empty() { Poll::Pending } else { Poll::Ready(()) }
        })
    }

    fn is_empty(&self) -> bool {
        let contents = self.contents.lock();
        contents.state.is_none() && contents.chat.is_empty() && contents.ending.is_none()
    }

    pub fn take(&self) -> Option<News> {
        let mut contents = self.contents.lock();
        match contents.ending {
            Some(ending) => Some(News::End(ending)),
            None => contents.state.take().or_else(|| contents.chat.pop_front()).map(News::Frame),
        }
    }
}
