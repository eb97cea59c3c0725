//! Collects one of a program's output streams in bounded memory.

use std::io::{self, PipeWriter, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// Enough for a stack trace.
const TAIL: usize = 4096;

pub(super) struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    /// Disconnects when the reading thread ends.
    reading: Receiver<()>,
}

impl Capture {
    /// Keeps everything, and stops reading once that is more than `limit` bytes.
    pub(super) fn up_to(limit: u64) -> io::Result<(Self, PipeWriter)> {
        Self::start(move |kept| kept.len() as u64 <= limit)
    }

    /// Reads without end, and keeps the last few lines.
    pub(super) fn tail() -> io::Result<(Self, PipeWriter)> {
        Self::start(|kept| {
            kept.drain(..kept.len().saturating_sub(TAIL));
            true
        })
    }

    fn start(
        go_on: impl Fn(&mut Vec<u8>) -> bool + Send + 'static,
    ) -> io::Result<(Self, PipeWriter)> {
        let (mut pipe, writer) = io::pipe()?;
        let (alive, reading) = mpsc::channel();
        let kept = Arc::<Mutex<Vec<u8>>>::default();
        let shared = Arc::clone(&kept);
        thread::Builder::new().spawn(move || {
            let (_alive, mut chunk) = (alive, vec![0; 1 << 16]);
            // Our signal handlers restart a read, so any error is the end of the stream.
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut kept = lock(&shared);
                kept.extend_from_slice(&chunk[..count]);
                if !go_on(&mut kept) {
                    break;
                }
            }
        })?;
        Ok((Self { kept, reading }, writer))
    }

    pub(super) fn len(&self) -> u64 {
        lock(&self.kept).len() as u64
    }

    /// Waits for the end of the stream, which is most often the end of the program.
    pub(super) fn outlasts(&self, time: Duration) -> bool {
        self.reading.recv_timeout(time) == Err(RecvTimeoutError::Timeout)
    }

    /// What was kept. A process beyond our reach may hold the pipe open, so the wait is limited.
    pub(super) fn finish(self) -> Vec<u8> {
        self.outlasts(Duration::from_secs(2));
        std::mem::take(&mut lock(&self.kept))
    }
}

fn lock(kept: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}
