//! The system calls that a confined program may make.
//!
//! Any other seems not to exist. So there is no socket, no way out of the process group, and no
//! change to a file's mode, owner or times, which Landlock does not guard.

use std::collections::BTreeMap;
use std::env;

use nix::libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Files, as far as Landlock allows.
    SYS_openat, SYS_close, SYS_close_range, SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev,
    SYS_pwrite64, SYS_lseek, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs,
    SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir,
    SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_ftruncate, SYS_fsync,
    SYS_fdatasync, SYS_umask, SYS_dup, SYS_dup3, SYS_pipe2,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    // Its own processes, threads and signals.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address,
    SYS_set_robust_list, SYS_prctl, SYS_sched_yield, SYS_sched_getaffinity, SYS_rt_sigaction,
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack,
    SYS_restart_syscall, SYS_recvfrom, SYS_recvmsg, SYS_shutdown,
    // Waiting.
    SYS_nanosleep, SYS_clock_nanosleep, SYS_setitimer, SYS_ppoll, SYS_pselect6, SYS_eventfd2,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getrusage, SYS_times, SYS_uname,
    SYS_sysinfo, SYS_getcpu, SYS_getrandom, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday,
];

#[rustfmt::skip]
const OLDER_FORMS: &[c_long] = cfg_select! {
    target_arch = "x86_64" => &[
        SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir,
        SYS_unlink, SYS_rename, SYS_dup2, SYS_pipe, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_alarm,
        SYS_pause, SYS_poll, SYS_select, SYS_epoll_wait, SYS_getpgrp, SYS_getrlimit, SYS_time,
    ],
    _ => &[],
};

/// `F_SETOWN_EX`, which like `F_SETOWN` has the kernel send signals.
const SET_OWNER: c_int = 15;

pub(super) fn filter(may_signal: bool) -> Result<BpfProgram, BackendError> {
    let signals = [SYS_kill, SYS_tkill, SYS_tgkill].iter().filter(|_| may_signal);
    let calls = HARMLESS.iter().chain(OLDER_FORMS).chain(signals);
    let mut rules: BTreeMap<_, Vec<_>> = calls.map(|&call| (call, Vec::new())).collect();
    let mut allow = |call, argument, tests: &[(_, c_int)]| {
        let condition = |(test, value): (_, c_int)| {
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)
        };
        let conditions = tests.iter().cloned().map(condition).collect::<Result<_, _>>()?;
        rules.entry(call).or_default().push(SeccompRule::new(conditions)?);
        Ok::<_, BackendError>(())
    };
    allow(SYS_clone, 0, &[(MaskedEq(CLONE_NEWUSER as u64), 0)])?;
    allow(SYS_prlimit64, 0, &[(Eq, 0)])?;
    allow(SYS_fcntl, 1, &[(Ne, F_SETOWN), (Ne, SET_OWNER), (Ne, F_SETLEASE)])?;
    // Unlike a pair for datagrams, these reach only each other.
    for kind in [SOCK_STREAM, SOCK_SEQPACKET] {
        allow(SYS_socketpair, 1, &[(MaskedEq(0xf), kind)])?;
    }
    for request in [TCGETS, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX] {
        allow(SYS_ioctl, 1, &[(Eq, request as c_int)])?;
    }
    let (otherwise, machine) = (SeccompAction::Errno(ENOSYS as u32), env::consts::ARCH.try_into()?);
    SeccompFilter::new(rules, otherwise, SeccompAction::Allow, machine)?.try_into()
}
