//! A proxy on loopback that makes a server seem further away.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::sync_channel;
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

const CHUNK_BYTES: usize = 16 << 10;
const CHUNKS_IN_FLIGHT: usize = 256;

/// It runs on threads, whose sleep is finer than tokio's, and accepts until it is dropped.
pub struct Distance {
    pub address: SocketAddr,
    alive: Option<Arc<()>>,
}

impl Distance {
    pub fn to(server: SocketAddr, round_trip: Duration) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let (address, alive) = (listener.local_addr()?, Arc::new(()));
        let owner = Arc::downgrade(&alive);
        spawn(move || -> io::Result<()> {
            for near in listener.incoming().take_while(|_| owner.strong_count() > 0) {
                let (near, far) = (near?, TcpStream::connect(server)?);
                carry(near.try_clone()?, far.try_clone()?, round_trip / 2)?;
                carry(far, near, round_trip / 2)?;
            }
            Ok(())
        });
        Ok(Self { address, alive: Some(alive) })
    }
}

impl Drop for Distance {
    fn drop(&mut self) {
        self.alive = None;
        // Wakes the listener, to find that it is no longer wanted.
        let _ = TcpStream::connect(self.address);
    }
}

/// Passes bytes one way, each `delay` after it came, until either end closes.
fn carry(mut from: TcpStream, mut to: TcpStream, delay: Duration) -> io::Result<()> {
    to.set_nodelay(true)?;
    let (sender, chunks) = sync_channel(CHUNKS_IN_FLIGHT);
    spawn(move || {
        let mut buffer = [0; CHUNK_BYTES];
        while let Ok(length @ 1..) = from.read(&mut buffer)
            && sender.send((Instant::now() + delay, buffer[..length].to_vec())).is_ok()
        {}
    });
    spawn(move || {
        for (due, chunk) in chunks {
            sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&chunk)?;
        }
        to.shutdown(Shutdown::Write)
    });
    Ok(())
}
