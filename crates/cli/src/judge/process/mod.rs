//! Runs a contestant's program within limits, and leaves nothing of it running.
//!
//! This lives in the binary because it claims what a library may not: the process's signals, and
//! every child that it has.

mod capture;
mod family;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod group;

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use whodunit_judge::{Ending, Limits, Run};

use self::capture::Capture;
use self::family::Family;
use self::group::Group;

/// Listing processes costs a millisecond or more, and most runs are over before the first look.
const WEIGH_EVERY: Duration = Duration::from_millis(20);

pub(super) struct Runner<'a> {
    program: &'a OsString,
    arguments: &'a [OsString],
    limits: Limits,
    family: Family,
    /// The signal that asked us to stop, or 0.
    signal: Arc<AtomicUsize>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(
        program: &'a OsString,
        arguments: &'a [OsString],
        limits: Limits,
    ) -> io::Result<Self> {
        // The program is in a group of its own, so Ctrl-C reaches it only through us.
        let signal = Arc::default();
        for &number in group::STOP_SIGNALS {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self { program, arguments, limits, family: Family::new()?, signal })
    }

    /// Ends this process as the signal would have, if one has come.
    pub(super) fn obey_signal(&self) -> io::Result<()> {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            number => signal_hook::low_level::emulate_default_handler(number as i32),
        }
    }

    pub(super) fn run(&mut self, input: &str) -> io::Result<Run> {
        // A file, as on a real judge: nobody blocks if the program never reads it.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let (stdout, stdout_end) = Capture::up_to(self.limits.output)?;
        let (stderr, stderr_end) = Capture::tail()?;
        let mut command = Command::new(self.program);
        command.args(self.arguments).stdin(Stdio::from(stdin));
        command.stdout(stdout_end).stderr(stderr_end);

        let mut group = Group::start(command).map_err(|error| self.cannot_start(&error))?;
        let watched = self.watch(&mut group, &stdout);
        let stopped = group.stop(&mut self.family);
        let (breach, (status, peak_memory)) = (watched?, stopped?);

        let output = stdout.finish();
        let ending = if output.len() as u64 > self.limits.output {
            Ending::TooMuchOutput
        } else if peak_memory > self.limits.memory {
            Ending::OutOfMemory
        } else if let Some(breach) = breach {
            breach
        } else if status.success() {
            Ending::Finished
        } else {
            Ending::Crashed(status.to_string().replace(" (core dumped)", ""))
        };
        let mut run = Run::new(ending, output);
        run.errors = stderr.finish();
        Ok(run)
    }

    /// Waits until the program exits or breaks a limit.
    fn watch(&mut self, group: &mut Group, stdout: &Capture) -> io::Result<Option<Ending>> {
        let start = Instant::now();
        let mut weighed = start;
        loop {
            let elapsed = start.elapsed();
            if self.signal.load(Ordering::Relaxed) != 0 {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if group.has_exited()? {
                return Ok(None);
            }
            if stdout.len() > self.limits.output {
                return Ok(Some(Ending::TooMuchOutput));
            }
            if elapsed > self.limits.time {
                return Ok(Some(Ending::OutOfTime));
            }
            if weighed.elapsed() > WEIGH_EVERY {
                if self.family.memory() > self.limits.memory {
                    return Ok(Some(Ending::OutOfMemory));
                }
                weighed = Instant::now();
            }
            thread::sleep((elapsed / 16).clamp(Duration::from_micros(50), WEIGH_EVERY / 8));
        }
    }

    fn cannot_start(&self, error: &io::Error) -> io::Error {
        let name = self.program.to_string_lossy();
        let hint = if name.contains(' ') {
            "; there is no shell, so give the program and each argument as separate words"
        } else if error.kind() != io::ErrorKind::NotFound {
            "; a source file needs compiling, or its interpreter before it"
        } else if std::path::Path::new(self.program).is_file() && !name.contains('/') {
            "; put ./ before a program in this folder"
        } else {
            ""
        };
        io::Error::other(format!("cannot run `{name}`: {error}{hint}"))
    }
}
