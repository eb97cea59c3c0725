//! The input as a pipe, whose writer and reader otherwise wait for each other every 64 KB.

/// Asks for the largest pipe that Linux gives any user. Any other input refuses, and is no worse off.
pub(super) fn widen() {
    #[cfg(target_os = "linux")]
    let _ = nix::fcntl::fcntl(std::io::stdin(), nix::fcntl::FcntlArg::F_SETPIPE_SZ(1 << 20));
}
