//! Runs `whodunit` from the repository's root.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

fn start(arguments: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_whodunit"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
        .env("LC_ALL", "C")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> Ran {
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A command may refuse its input without reading all of it.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    Ran {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub(crate) fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(start(arguments), input.as_ref())
}

/// Runs with nobody left to read standard output.
pub(crate) fn run_unread(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut child = start(arguments);
    drop(child.stdout.take());
    finish(child, input.as_ref())
}

/// Runs with `--svg`, and returns the picture.
pub(crate) fn draw(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.svg");
    let ran = run(&[arguments, &["--svg", path.to_str().unwrap()]].concat(), input);
    assert_eq!(ran.code, 0, "{}", ran.err);
    std::fs::read_to_string(path).unwrap()
}

/// `text` as Windows saves it under the name Unicode.
pub(crate) fn utf16(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{text}").replace('\n', "\r\n");
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
