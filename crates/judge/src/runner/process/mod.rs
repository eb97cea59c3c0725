//! Runs a contestant's program within limits, and leaves nothing of it running.

mod capture;
mod family;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod group;

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use self::capture::Capture;
use self::family::{Family, Usage};
use self::group::Group;
use crate::obstacle::Obstacle;
use crate::run::{Ending, Limits, Run};

/// Listing processes is costly, and most runs are over before the first look.
const WEIGH_EVERY: Duration = Duration::from_millis(20);

/// Past the backstop, a program that has not used the processor for this long is stopped.
const IDLE: Duration = Duration::from_secs(1);
/// On a busy machine, one that is still at work may go on for this many backstops.
const OVERTIME: u32 = 5;

/// Where a program leaves what is to be read.
#[derive(Clone, Copy)]
pub(super) enum Answer<'a> {
    StandardOutput,
    BothStreams,
    File(&'a Path),
}

/// Starts, watches and stops programs.
///
/// It claims the whole process: the signals that stop it, and every child that it comes to have.
/// So a process has at most one, and starts no children of its own meanwhile.
pub struct Runner {
    family: RefCell<Family>,
    /// The signal that asked us to stop, or 0.
    signal: Arc<AtomicUsize>,
}

impl Runner {
    /// Takes over the signals that stop this process: see [`Self::obey_signal`].
    pub fn new() -> io::Result<Self> {
        // The program is in a group of its own, so Ctrl-C reaches it only through us.
        let signal = Arc::default();
        for &number in group::STOP_SIGNALS {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self { family: Family::new()?.into(), signal })
    }

    /// Takes the end of standard input for a signal to stop. So a worker outlives no parent.
    pub fn stop_with_standard_input(&self) {
        let signal = Arc::clone(&self.signal);
        thread::spawn(move || {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            signal.store(signal_hook::consts::SIGTERM as usize, Ordering::Relaxed);
        });
    }

    /// Ends this process as the signal would have, if one has come.
    pub fn obey_signal(&self) -> io::Result<()> {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            number => signal_hook::low_level::emulate_default_handler(number as i32),
        }
    }

    /// Runs nothing more, so that this process may start workers. A signal now ends it at once,
    /// but for removing `scratch`.
    pub fn retire(self, scratch: PathBuf) {
        thread::spawn(move || {
            while self.signal.load(Ordering::Relaxed) == 0 {
                thread::sleep(WEIGH_EVERY);
            }
            let _ = fs::remove_dir_all(scratch);
            self.obey_signal()
        });
    }

    pub(super) fn run(
        &self,
        mut command: Command,
        input: &[u8],
        answer: Answer<'_>,
        limits: Limits,
    ) -> Result<Run, Obstacle> {
        // A file, as on a real judge: nobody blocks if the program never reads it. It is in the
        // program's own folder, so that a confined one can open it as /dev/stdin.
        let desk = command.get_current_dir();
        let mut stdin = desk.map_or_else(tempfile::tempfile, tempfile::tempfile_in)?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let (kept, kept_end) = Capture::up_to(limits.output)?;
        let (tail, tail_end) = Capture::tail()?;
        let (stdout, stderr) = match answer {
            Answer::StandardOutput => (&kept_end, &tail_end),
            Answer::BothStreams => (&kept_end, &kept_end),
            Answer::File(_) => (&tail_end, &tail_end),
        };
        command.stdin(Stdio::from(stdin)).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        drop((kept_end, tail_end));
        let printed = || match answer {
            Answer::File(path) => path.metadata().map_or(0, |file| file.len()),
            _ => kept.len(),
        };

        let program = command.get_program().to_string_lossy().into_owned();
        let group = Group::start(command, limits.memory);
        let mut group = group.map_err(|error| Obstacle::Start { program, error, slip: None })?;
        // Only a compiler has both streams read. It runs for long, and its limits are loose.
        let every = WEIGH_EVERY * if matches!(answer, Answer::BothStreams) { 5 } else { 1 };
        let watched = self.watch(&mut group, limits, printed, every, [&kept, &tail]);
        let stopped = group.stop(&mut self.family.borrow_mut());
        let ((overstayed, seen), (status, counted)) = (watched?, stopped?);
        let usage = seen.max(counted);

        let mut output = kept.finish();
        if let Answer::File(path) = answer
            && path.is_file()
        {
            File::open(path)?.take(limits.output.saturating_add(1)).read_to_end(&mut output)?;
        }
        let ending = match breach(limits, usage, output.len() as u64) {
            Some(breach) => breach,
            None if overstayed => Ending::OutOfTime,
            None if status.success() => Ending::Finished,
            None => Ending::Crashed(status.to_string().replace(" (core dumped)", "")),
        };
        let mut run = Run::new(ending, output);
        (run.errors, run.time) = (tail.finish(), usage.time);
        Ok(run)
    }

    /// Waits until the program exits or breaks a limit. Returns whether it had to be stopped, and
    /// the most that it was seen to use.
    fn watch(
        &self,
        group: &mut Group,
        limits: Limits,
        printed: impl Fn() -> u64,
        every: Duration,
        streams: [&Capture; 2],
    ) -> io::Result<(bool, Usage)> {
        let start = Instant::now();
        let (mut weighed, mut worked) = (start, start);
        let (mut usage, mut latest) = (Usage::default(), Usage::default());
        loop {
            let elapsed = start.elapsed();
            if self.signal.load(Ordering::Relaxed) != 0 {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if group.has_exited()? {
                return Ok((false, usage));
            }
            if weighed.elapsed() > every {
                let now = self.family.borrow_mut().usage();
                weighed = Instant::now();
                if now.time != latest.time {
                    worked = weighed;
                }
                (usage, latest) = (usage.max(now), now);
            }
            let backstops = if worked.elapsed() > IDLE { 1 } else { OVERTIME };
            let is_late = elapsed > limits.backstop().saturating_mul(backstops);
            if is_late || breach(limits, usage, printed()).is_some() {
                return Ok((true, usage));
            }
            if !streams.iter().any(|stream| stream.outlasts(every / 4)) {
                thread::sleep((elapsed / 128).clamp(Duration::from_micros(50), every / 8));
            }
        }
    }
}

fn breach(limits: Limits, usage: Usage, printed: u64) -> Option<Ending> {
    if printed > limits.output {
        Some(Ending::TooMuchOutput)
    } else if usage.memory > limits.memory {
        Some(Ending::OutOfMemory)
    } else {
        (usage.time > limits.time).then_some(Ending::OutOfTime)
    }
}
