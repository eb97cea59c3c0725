//! `whodunit judge`, as a process.

use std::fs::{self, File};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const WHODUNIT: &str = env!("CARGO_BIN_EXE_whodunit");

/// A scratch folder to run in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.path().join(name)).ok()
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(WHODUNIT);
        command.current_dir(self.0.path()).args(words.split(' '));
        command
    }

    fn run(&self, words: &str) -> Output {
        self.command(words).output().unwrap()
    }

    fn stress(&self, options: &str, program: &[&str]) -> Value {
        let mut command = self.command(&format!("judge stress {options} --json --"));
        let output = command.args(program).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(output.status.code(), Some((report["verdict"] != "accepted").into()));
        report
    }

    /// `in` holds N = 4; the others hold tables for it.
    fn with_tables() -> Self {
        let desk = Self::new();
        let long = include_str!("data/three-turns.table");
        desk.write("in", "4\n");
        desk.write("best", desk.run("broadcast solve 4").stdout);
        desk.write("long", long);
        desk.write("wrong", long.replace('T', "F"));
        desk.write("cut", &long[..20]);
        desk
    }
}

#[test]
fn a_generated_input_is_valid_until_it_gains_a_byte_order_mark() {
    let desk = Desk::new();
    let input = desk.run("judge generate vienna --seed 7").stdout;
    desk.write("plain", &input);
    desk.write("marked", ["\u{feff}".as_bytes(), &input].concat());
    assert_eq!(desk.run("judge validate vienna plain").status.code(), Some(0));
    assert_eq!(desk.run("judge validate vienna marked").status.code(), Some(1));
}

#[test]
fn check_answers_in_its_own_and_in_testlibs_convention() {
    let desk = Desk::with_tables();
    for (files, code, start) in [
        ("in best", 0, "right: a valid table with L = 2 (16 of 16 points)"),
        ("in wrong", 1, "wrong: ambiguous"),
        ("in cut", 1, "malformed: line"),
        ("cut best", 2, "error: cut: line 2"),
        ("--testlib in best long", 0, "ok"),
        ("--testlib in best", 0, "ok"),
        ("--testlib in wrong best", 1, "wrong answer"),
        ("--testlib in cut best", 2, "wrong output format"),
        ("--testlib in best wrong", 3, "error: wrong: the jury's answer"),
        ("--testlib absent best best", 3, "error: absent"),
        ("--testlib in long best", 7, "points 9 "),
    ] {
        let output = desk.run(&format!("judge check broadcast {files}"));
        let on_stderr = files.starts_with("--") || code == 2;
        let said =
            String::from_utf8(if on_stderr { output.stderr } else { output.stdout }).unwrap();
        assert_eq!(output.status.code(), Some(code), "{files}");
        assert!(said.starts_with(start), "{files}: {said}");
    }
}

#[test]
fn check_answers_in_kattis_convention() {
    for (table, code, score) in [("long", 42, Some("9\n")), ("wrong", 43, None), ("cut", 43, None)]
    {
        let desk = Desk::with_tables();
        let output = File::open(desk.0.path().join(table)).unwrap();
        let mut command = desk.command("judge check broadcast --kattis in best .");
        assert_eq!(command.stdin(output).status().unwrap().code(), Some(code));
        assert_eq!(desk.read("score.txt").as_deref(), score);
        assert!(desk.read("judgemessage.txt").unwrap().contains("points"));
    }
}

#[test]
fn our_own_solvers_pass() {
    let desk = Desk::new();
    for problem in ["vienna", "ducks"] {
        let report = desk.stress(&format!("{problem} --cases 10"), &[WHODUNIT, problem]);
        assert_eq!((&report["verdict"], &report["cases"]), (&"accepted".into(), &10.into()));
    }
    let report = desk.stress("broadcast --time-limit 60", &[WHODUNIT, "broadcast", "solve"]);
    assert_eq!(report["score"], 100);
}

#[test]
fn a_failure_is_saved_once_and_beside_the_users_files() {
    let desk = Desk::new();
    desk.write("ducks-1.out", "mine");
    for _ in 0..2 {
        let report = desk.stress("ducks --save .", &[WHODUNIT, "ducks", "--call", "quick"]);
        assert_eq!(report["verdict"], "wrong_answer");
        assert_eq!(
            [&report["input"], &report["expected"], &report["got"]],
            ["quack\n", "1\n", "-1\n"]
        );
    }
    let saved = ["1.out", "2.in", "2.out", "3.in"].map(|name| desk.read(&format!("ducks-{name}")));
    assert_eq!(saved.map(Option::unwrap_or_default), ["mine", "quack\n", "1\n", ""]);
}

#[test]
fn a_missing_program_is_wrong_usage() {
    let output = Desk::new().run("judge stress ducks -- ./absent");
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.starts_with(b"error: cannot run `./absent`"));
}

#[cfg(target_os = "linux")]
mod unruly {
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;
    use std::thread;
    use std::time::Duration;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::Desk;

    /// Starts one child in its group and one outside, and lists them and itself in `pids`.
    const BREEDS: &str = "sleep 60 & a=$!; setsid sleep 60 & echo $$ $a $! >> pids";

    fn assert_none_left(desk: &Desk) {
        let pids = desk.read("pids").unwrap();
        assert!(pids.split_whitespace().count() >= 3);
        for pid in pids.split_whitespace() {
            assert!(!Path::new("/proc").join(pid).exists(), "{pid} lives");
        }
    }

    #[test]
    fn each_limit_has_its_verdict_and_no_process_is_left() {
        let hoard = "x=$(head -c 40000000 /dev/zero | tr '\\0' x); sleep 60";
        for (options, script, verdict) in [
            ("--cases 1", "echo 1", "accepted"),
            ("--cases 1", "echo 1; exit 3", "run_error"),
            ("--cases 1", "kill -SEGV $$", "run_error"),
            ("--time-limit 0.3", "trap '' TERM; sleep 60", "time_limit"),
            ("--time-limit 0.3", "yes >&2", "time_limit"),
            ("--time-limit 30", "trap '' PIPE; yes; sleep 60", "output_limit"),
            ("--time-limit 30 --memory-limit 30", &format!("({hoard}) & wait"), "memory_limit"),
        ] {
            let desk = Desk::new();
            let program = ["sh", "-c", &format!("{BREEDS}; {script}")];
            let report = desk.stress(&format!("ducks --shrink-time 0 {options}"), &program);
            assert_eq!(report["verdict"], verdict, "{script}");
            assert_none_left(&desk);
        }
    }

    #[test]
    fn an_interrupt_leaves_no_process() {
        for signal in [Signal::SIGINT, Signal::SIGTERM] {
            let desk = Desk::new();
            let mut command = desk.command("judge stress ducks --time-limit 60 -- sh -c");
            let mut judge = command.arg(format!("{BREEDS}; wait")).spawn().unwrap();
            while desk.read("pids").is_none_or(|pids| pids.is_empty()) {
                assert_eq!(judge.try_wait().unwrap(), None);
                thread::sleep(Duration::from_millis(5));
            }
            kill(Pid::from_raw(judge.id().cast_signed()), signal).unwrap();
            assert_eq!(judge.wait().unwrap().signal(), Some(signal as i32));
            assert_none_left(&desk);
        }
    }

    #[test]
    fn a_programs_output_cannot_steer_the_terminal() {
        let script = "printf '\\033[2J'; printf '\\033[2J' >&2";
        let output = Desk::new().command("judge stress ducks -- sh -c").arg(script).output();
        let report = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(report.contains("\\u{1b}[2J") && !report.contains('\u{1b}'), "{report}");
    }
}
