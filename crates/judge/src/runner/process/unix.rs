//! A program and its children as a Unix process group.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use nix::sys::resource::{Resource, getrlimit, rlim_t, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use wait4::{ResUse, Wait4};

use super::family::{Family, Usage};

pub(super) const STOP_SIGNALS: &[i32] = &[SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// This process needs its own, however low the memory limit.
const USUAL_STACK: u64 = 8 << 20;

pub(super) struct Group {
    leader: Child,
    exit: Option<ResUse>,
}

impl Group {
    pub(super) fn start(mut command: Command, stack: u64) -> io::Result<Self> {
        // The program inherits our limits. Our own threads have stacks of a fixed size.
        let (_, hard) = getrlimit(Resource::RLIMIT_STACK)?;
        let stack = stack.max(USUAL_STACK) as rlim_t;
        // macOS may refuse. There the linker gives the stack.
        let _ = setrlimit(Resource::RLIMIT_STACK, hard.min(stack), hard);
        // Orphans become our children, so even those that leave the group can be found.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        let leader = command.process_group(0).spawn()?;
        Ok(Self { leader, exit: None })
    }

    pub(super) fn has_exited(&mut self) -> io::Result<bool> {
        if self.exit.is_none() {
            self.exit = self.leader.try_wait4()?;
        }
        Ok(self.exit.is_some())
    }

    /// Kills whatever is left. Returns the program's status, and what the kernel counted.
    pub(super) fn stop(mut self, family: &mut Family) -> io::Result<(ExitStatus, Usage)> {
        // This fails only when the group is empty already.
        let _ = killpg(Pid::from_raw(self.leader.id().cast_signed()), Signal::SIGKILL);
        let exit = match self.exit {
            Some(exit) => Ok(exit),
            None => self.leader.kill().and_then(|()| self.leader.wait4()),
        };
        sweep(family);
        let ResUse { status, rusage } = exit?;
        let peak = Some(rusage.maxrss).filter(|&peak| peak > own_peak().unwrap_or_default());
        Ok((status, Usage { time: rusage.utime + rusage.stime, memory: peak.unwrap_or_default() }))
    }
}

/// Kills and reaps the strays, giving up on any that will not die.
fn sweep(family: &mut Family) {
    let start = Instant::now();
    // With no children at all, which is usual, this is one system call.
    while let Ok(reaped) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
        if reaped == WaitStatus::StillAlive {
            let strays = family.members().filter(|stray| stray.kill()).count();
            if strays == 0 || start.elapsed() > Duration::from_secs(5) {
                return;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Linux starts a child's peak at its parent's, so only a higher one is the child's own.
fn own_peak() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    let kilobytes: u64 = rest.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * 1024)
}
