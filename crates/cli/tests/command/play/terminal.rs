//! `whodunit` at a pseudo-terminal, with someone at the keys.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
/// The line editor writes this once it is ready for keys.
const READY: &str = "\u{1b}[?2004h";

pub(crate) struct Terminal {
    child: Child,
    keys: File,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

impl Terminal {
    pub(crate) fn start(arguments: &[&str]) -> Self {
        let size = Winsize { ws_row: 50, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 };
        let pty = openpty(&size, None).unwrap();
        // Unlike the originals, copies are not inherited by the processes that other tests start.
        let [master, slave] = [pty.master, pty.slave].map(|end| end.try_clone().unwrap());
        let side = || slave.try_clone().unwrap();
        let child = Command::new(env!("CARGO_BIN_EXE_whodunit"))
            .args(arguments)
            .envs([("TERM", "xterm"), ("NO_COLOR", "1"), ("LC_ALL", "C")])
            .stdin(side())
            .stdout(side())
            .stderr(side())
            .spawn()
            .unwrap();
        let (keys, (sender, output)) = (File::from(master), channel());
        let mut screen = keys.try_clone().unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        Self { child, keys, output, unread: Vec::new() }
    }

    pub(crate) fn press(&mut self, keys: impl AsRef<[u8]>) {
        self.keys.write_all(keys.as_ref()).unwrap();
    }

    /// What is printed up to the end of `text`.
    pub(crate) fn read_to(&mut self, text: &str) -> String {
        let (read, found) = self.look_for(text);
        assert!(found, "no `{text}` in:\n{read}");
        read
    }

    fn look_for(&mut self, text: &str) -> (String, bool) {
        let start = loop {
            let start = self.unread.windows(text.len()).position(|run| run == text.as_bytes());
            match start.is_none().then(|| self.output.recv_timeout(PATIENCE)) {
                Some(Ok(more)) => self.unread.extend(more),
                _ => break start,
            }
        };
        let end = start.map_or(self.unread.len(), |start| start + text.len());
        let read = Vec::from_iter(self.unread.drain(..end));
        (String::from_utf8_lossy(&read).replace('\r', ""), start.is_some())
    }

    /// What is printed up to the next prompt.
    pub(crate) fn wait(&mut self) -> String {
        self.read_to(READY)
    }

    /// Presses `keys` and Enter, and returns what is printed up to the next prompt.
    pub(crate) fn enter(&mut self, keys: impl AsRef<[u8]>) -> String {
        self.press([keys.as_ref(), b"\r"].concat());
        self.wait()
    }

    /// The same, or all that is printed before the program ends; and whether it goes on.
    pub(crate) fn enter_or_end(&mut self, keys: impl AsRef<[u8]>) -> (String, bool) {
        self.press([keys.as_ref(), b"\r"].concat());
        self.look_for(READY)
    }

    /// What a terminal does on Ctrl-C when no line is being edited.
    pub(crate) fn interrupt(&self) {
        kill(Pid::from_raw(self.child.id() as i32), Signal::SIGINT).unwrap();
    }

    pub(crate) fn exit_code(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
