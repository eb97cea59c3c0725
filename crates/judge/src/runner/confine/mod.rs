//! Confines a compiler or a program on Linux, with or without root.
//!
//! Landlock guards files and other processes, seccomp shuts every other way out, and a user of the
//! run's own lets the kernel count its processes.

mod calls;
mod files;

use std::io::Read;
use std::num::NonZero;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::{env, io, thread};

use nix::libc;
use nix::sched::{CloneFlags, unshare};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use rustix::thread::{
    self as own, CapabilitiesSecureBits, CapabilitySet, CapabilitySets, Gid, Uid,
};
use seccompiler::BpfProgram;

use crate::obstacle::Lack;
use crate::run::Limits;

/// Far above the numbers that systems give to people and to containers.
const UNUSED_IDS: u32 = 0x7000_0000;

/// Keeps a program to its own folder and the toolchain, away from the network and from other
/// processes.
pub struct Confinement {
    readable: Vec<PathBuf>,
    private: Vec<PathBuf>,
    filter: BpfProgram,
    /// Processes and threads at once.
    tasks: u64,
}

impl Confinement {
    /// The `private` folders, the current one, home and the temporary one stay shut even if they
    /// lie within the toolchain. The `readable` paths count as part of it.
    ///
    /// # Errors
    /// If a trial shows that this system cannot confine.
    pub fn new(private: &[&Path], readable: &[PathBuf]) -> Result<Self, Lack> {
        let usual = [env::current_dir().ok(), env::home_dir(), Some(env::temp_dir())];
        let private = private.iter().copied().chain(usual.iter().flatten().map(PathBuf::as_path));
        let private: Vec<_> = private.flat_map(Path::canonicalize).collect();
        let filter = calls::filter(files::guards_signals()).map_err(|_| Lack::Landlock)?;
        let readable = files::open_parts(files::system().chain(readable.iter().cloned()), &private);
        let mut confinement = Self { readable, private, filter, tasks: 1 };

        let forks_alone = confinement.can_fork()?;
        // Compilers and virtual machines start a few threads for each core.
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        confinement.tasks = 64 + 4 * cores as u64;
        if !forks_alone && confinement.can_fork()? { Ok(confinement) } else { Err(Lack::OwnUser) }
    }

    fn can_fork(&self) -> Result<bool, Lack> {
        let (mut shell, nowhere) = (Command::new("/bin/sh"), Path::new("/dev/null"));
        shell.args(["-c", ": | :"]).env_clear().current_dir("/").stderr(Stdio::piped());
        self.apply(&mut shell, &[], nowhere, Limits::new(1, 1)).map_err(|_| Lack::Landlock)?;
        let Ok(mut shell) = shell.spawn() else { return Ok(false) };
        // Bash says at once that it cannot, and then goes on trying for 15 seconds.
        if shell.stderr.take().is_some_and(|mut said| said.read_exact(&mut [0]).is_ok()) {
            let _ = shell.kill();
        }
        Ok(shell.wait().is_ok_and(|status| status.success()))
    }

    /// The command may then read `tools`, and write only in `desk`.
    #[expect(unsafe_code, reason = "a process can only confine itself, between fork and exec")]
    pub(super) fn apply(
        &self,
        command: &mut Command,
        tools: &[PathBuf],
        desk: &Path,
        limits: Limits,
    ) -> io::Result<()> {
        let tools = files::open_parts(tools.iter().cloned(), &self.private);
        let rules = files::rules(self.readable.iter().chain(&tools), desk);
        let mut rules = Some(rules.map_err(io::Error::other)?);
        let (filter, user) = (self.filter.clone(), UNUSED_IDS + process::id());
        let bounds = [
            (Resource::RLIMIT_NPROC, self.tasks),
            (Resource::RLIMIT_FSIZE, limits.memory.max(limits.output.saturating_add(1))),
            (Resource::RLIMIT_CORE, 0),
        ];
        let confine = move || {
            take_own_user(user)?;
            for (resource, most) in bounds {
                let most = most.min(getrlimit(resource)?.1);
                setrlimit(resource, most, most)?;
            }
            // Whatever our own parent left open. SAFETY: this takes no pointer, and closes nothing
            // before the exec.
            let flag = libc::CLOSE_RANGE_CLOEXEC;
            let is_shut = unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, flag) } == 0;
            let is_confined = is_shut
                && rules.take().is_some_and(|rules| rules.restrict_self().is_ok())
                && seccompiler::apply_filter(&filter).is_ok();
            if is_confined { Ok(()) } else { Err(io::Error::last_os_error()) }
        };
        // SAFETY: after a fork, another thread's locks stay held for ever. The closure only makes
        // system calls on what was prepared above: it neither allocates nor takes a lock.
        unsafe { command.pre_exec(confine) };
        Ok(())
    }
}

/// The kernel counts processes for each user in each namespace, and never counts root's.
fn take_own_user(id: u32) -> io::Result<()> {
    let (user, group) = (Uid::from_raw(id), Gid::from_raw(id));
    if own::set_thread_res_gid(group, group, group).is_err() {
        return Ok(unshare(CloneFlags::CLONE_NEWUSER)?);
    }
    // Root's toolchain may be in root's home, so one right stays: to pass a file's mode. Landlock
    // alone then says what can be opened.
    let kept = CapabilitySet::DAC_OVERRIDE;
    own::set_capabilities_secure_bits(CapabilitiesSecureBits::NO_SETUID_FIXUP)?;
    own::set_thread_groups(&[])?;
    own::set_thread_res_uid(user, user, user)?;
    own::set_capabilities(
        None,
        CapabilitySets { effective: kept, permitted: kept, inheritable: kept },
    )?;
    Ok(own::configure_capability_in_ambient_set(kept, true)?)
}
