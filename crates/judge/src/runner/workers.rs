//! Grades each file in a process of its own.
//!
//! A runner claims every child of its process, so two cannot share one. And whatever a submission
//! does to its worker costs only its own row.

use std::num::NonZero;
use std::process::{Command, Output, Stdio};
use std::sync::Mutex;
use std::{io, thread};

/// Runs the workers, `jobs` at a time or one for each core. Returns what `read` makes of each
/// one's place and standard output, in their order.
///
/// A worker calls [`Runner::stop_with_standard_input`](super::Runner::stop_with_standard_input),
/// and so tidies up however this process comes to end.
pub fn in_workers<T: Send>(
    workers: Vec<Command>,
    jobs: Option<NonZero<usize>>,
    read: impl Fn(usize, io::Result<Output>) -> T + Sync,
) -> Vec<T> {
    let jobs = jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let mut results: Vec<_> = workers.iter().map(|_| None).collect();
    let threads = jobs.min(workers.len());
    let queue = Mutex::new(workers.into_iter().zip(&mut results).enumerate());
    let next = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some((at, (worker, result))) = next() {
                    *result = Some(read(at, ask(worker)));
                }
            });
        }
    });
    drop(queue);
    results.into_iter().flatten().collect()
}

fn ask(mut worker: Command) -> io::Result<Output> {
    let mut worker = worker.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let _lifeline = worker.stdin.take();
    worker.wait_with_output()
}
