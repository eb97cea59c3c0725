//! Measures the next blocks of a file on two threads, each with its own reads.
//!
//! Most of the time goes to the system's copying, so one thread reading for another gains less.

use std::fs::File;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::{io, panic, thread};

use crate::buffer::{self, BLOCK};
use crate::stretch::Stretch;
use crate::vector::Kernel;

/// Bounds the stretches that are held until the threads meet.
const MOST_BLOCKS: usize = 2048;

/// Stretches that follow one another from `start`, and stop before anything but the call's letters.
/// They also stop at a read that fails, which the caller then meets for itself.
pub(crate) fn measure(kernel: &Kernel, file: &File, start: u64) -> Vec<Stretch> {
    // Blocks go to whichever thread is free, so a busy core holds nobody up.
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(MOST_BLOCKS));
    let take_blocks = || {
        let (mut buffer, block_start) = buffer::aligned();
        let bytes = &mut buffer[block_start..][..BLOCK];
        let (mut kernel, mut measured) = (kernel.clone(), Vec::new());
        loop {
            let block = next.fetch_add(1, Relaxed);
            if block >= end.load(Relaxed) {
                return measured;
            }
            let length = read_at(file, bytes, start + (block * BLOCK) as u64).unwrap_or(0);
            let stretch = kernel.measure(&bytes[..length]);
            if stretch.letters < BLOCK {
                end.fetch_min(block + 1, Relaxed);
            }
            measured.push((block, stretch.clone()));
        }
    };
    let mut measured = thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, take_blocks);
        let mut measured = take_blocks();
        if let Ok(helper) = helper {
            measured.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        measured
    });
    measured.sort_by_key(|&(block, _)| block);
    measured.into_iter().take(end.into_inner()).map(|(_, stretch)| stretch).collect()
}

fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<usize> {
    cfg_select! {
        unix => { std::os::unix::fs::FileExt::read_at(file, bytes, offset) }
        windows => { std::os::windows::fs::FileExt::seek_read(file, bytes, offset) }
        _ => {{
            let _ = (file, bytes, offset);
            Err(io::ErrorKind::Unsupported.into())
        }}
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use fearless_simd::Level;

    use super::{BLOCK, Kernel, measure};
    use crate::word::Word;

    #[test]
    fn stretches_come_in_order_and_stop_at_the_end_of_the_line() {
        // No two blocks are alike.
        let run = |block| b"q".repeat(block).into_iter().chain(b"k".repeat(BLOCK - block));
        let line: Vec<u8> = (0..20).flat_map(run).collect();
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&[b"###", &line[..], b"\n", &line].concat()).unwrap();

        let mut kernel = Kernel::new(&Word::new("quack").unwrap(), Level::new()).unwrap();
        let blocks = line.chunks(BLOCK).chain([&b"\n"[..]]);
        let one_by_one: Vec<_> = blocks.map(|block| kernel.measure(block).clone()).collect();
        assert_eq!(measure(&kernel, &file, 3), one_by_one);
    }
}
