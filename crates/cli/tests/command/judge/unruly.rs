//! Programs that hang, flood, hoard and breed.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::desk::Desk;

/// Starts one child in its group and one outside, and lists them and itself in `pids`.
const BREEDS: &str = "sleep 60 & a=$!; setsid sleep 60 & echo $$ $a $! >> pids";

fn await_pids(desk: &Desk, judge: &mut Child) {
    while desk.read("pids").is_none_or(|pids| pids.is_empty()) {
        assert_eq!(judge.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(5));
    }
}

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
        ("--time-limit 0.1", "trap '' TERM; sleep 60", "time_limit"),
        ("--time-limit 0.1", "yes >&2", "time_limit"),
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
        await_pids(&desk, &mut judge);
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

#[test]
fn time_is_what_the_program_and_its_children_compute() {
    let options = "ducks --cases 1 --shrink-time 0 --time-limit 0.2";
    let report = Desk::new().stress(options, &["sh", "-c", "sleep 0.5; echo 1"]);
    assert_eq!(report["verdict"], "accepted");
    let report = Desk::new().stress(options, &["sh", "-c", "(while :; do :; done) & wait"]);
    assert_eq!(report["reason"], "more than 0.2 s of CPU time");
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    let options = "ducks --shrink-time 0 --memory-limit 48";
    let report = Desk::new().stress(options, &["sh", "-c", "ulimit -s"]);
    assert_eq!(report["got"], format!("{}\n", 48 << 10));
}

#[test]
fn a_killed_grader_leaves_no_process() {
    let desk = Desk::new();
    desk.write("class/hangs.py", format!("cd '{}'; {BREEDS}; wait", desk.0.path().display()));
    let mut command = desk.command("judge grade ducks class --unconfined --time-limit 60 --run");
    let mut grader = command.arg("python=sh {source}").stderr(Stdio::piped()).spawn().unwrap();
    await_pids(&desk, &mut grader);
    grader.kill().unwrap();
    // The worker holds standard error open until it has tidied up.
    grader.wait_with_output().unwrap();
    assert_none_left(&desk);
}

#[test]
fn a_program_that_stops_its_grader_has_no_grade() {
    let desk = Desk::new();
    desk.write("class/one.py", "kill $PPID");
    let mut command = desk.command("judge grade ducks class --unconfined --run");
    let output = command.arg("python=sh {source}").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stdout).unwrap().contains("not graded"));
}
