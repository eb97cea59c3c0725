use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const WHODUNIT: &str = env!("CARGO_BIN_EXE_whodunit");

/// A scratch folder to run in.
pub(crate) struct Desk(pub(crate) TempDir);

impl Desk {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.path().join(name)).ok()
    }

    pub(crate) fn command(&self, words: &str) -> Command {
        let mut command = Command::new(WHODUNIT);
        command.current_dir(self.0.path()).env("LC_ALL", "C").args(words.split(' '));
        command.env("XDG_CACHE_HOME", self.0.path().join(".cache"));
        command
    }

    pub(crate) fn run(&self, words: &str) -> Output {
        self.command(words).output().unwrap()
    }

    pub(crate) fn stress(&self, options: &str, program: &[&str]) -> Value {
        let mut command = self.command(&format!("judge stress {options} --json --"));
        let output = command.args(program).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(output.status.code(), Some((report["verdict"] != "accepted").into()));
        report
    }

    /// `in` holds N = 4; the others hold tables for it.
    pub(crate) fn with_tables() -> Self {
        let desk = Self::new();
        let long = include_str!("../../data/three-turns.table");
        desk.write("in", "4\n");
        desk.write("best", desk.run("broadcast solve 4").stdout);
        desk.write("long", long);
        desk.write("wrong", long.replace('T', "F"));
        desk.write("cut", &long[..20]);
        desk
    }
}
