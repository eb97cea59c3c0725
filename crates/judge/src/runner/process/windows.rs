//! A program and its children as a Windows job.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};

use super::family::{Family, Usage};

pub(super) const STOP_SIGNALS: &[i32] = &[SIGBREAK, SIGINT, SIGTERM];

pub(super) struct Group(Box<dyn ChildWrapper>);

impl Group {
    /// Here the size of the stack is fixed when a program is linked.
    pub(super) fn start(command: Command, _stack: u64) -> io::Result<Self> {
        CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
    }

    pub(super) fn has_exited(&mut self) -> io::Result<bool> {
        // The job itself would wait for the children too.
        Ok(self.0.inner_mut().try_wait()?.is_some())
    }

    /// Kills whatever is left. Returns the program's status; what it used is known only from watching.
    pub(super) fn stop(mut self, _: &mut Family) -> io::Result<(ExitStatus, Usage)> {
        self.0.start_kill()?;
        Ok((self.0.wait()?, Usage::default()))
    }
}
