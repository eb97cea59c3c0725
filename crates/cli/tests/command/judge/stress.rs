use super::desk::{Desk, WHODUNIT};

#[test]
fn our_own_solvers_pass() {
    let desk = Desk::new();
    for problem in ["vienna", "ducks"] {
        let report =
            desk.stress(&format!("{problem} --cases 10 --time-limit 60"), &[WHODUNIT, problem]);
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

#[cfg(unix)]
#[test]
fn a_command_that_cannot_start_is_told_its_slip() {
    let desk = Desk::new();
    desk.write("mine", "");
    let said = |program| {
        let output = desk.command("judge stress ducks --").arg(program).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    let hints = |said: String| ["put ./ before", "separate words"].map(|it| said.contains(it));
    let hints = ["mine", "sh mine", "absent"].map(said).map(hints);
    assert_eq!(hints, [[true, false], [false, true], [false, false]]);
}

#[test]
fn nothing_is_accepted_while_edge_cases_are_unrun() {
    let output =
        Desk::new().command("judge stress ducks --cases 3 --").args([WHODUNIT, "ducks"]).output();
    assert!(output.unwrap().stdout.starts_with(b"UNFINISHED: no failure in 3 cases"));
}

#[test]
fn a_variant_changes_what_is_right() {
    let options = "ducks --call frog --cases 20 --no-save";
    let verdict = |call| Desk::new().stress(options, &[WHODUNIT, "ducks", "--call", call]);
    assert_eq!(verdict("frog")["verdict"], "accepted");
    assert_eq!(verdict("quack")["input"], "frog\n");
}

#[cfg(unix)]
#[test]
fn with_files_a_program_has_a_folder_of_its_own() {
    let desk = Desk::new();
    desk.write("vienna.in", "mine");
    desk.write("solve", format!("'{WHODUNIT}' vienna vienna.in > vienna.out; echo chatter"));
    let options = "vienna --files --cases 1 --shrink-time 0 --no-save";
    assert_eq!(desk.stress(options, &["sh", "solve"])["verdict"], "accepted");
    std::os::unix::fs::symlink("/bin/sh", desk.0.path().join("shell")).unwrap();
    assert_eq!(desk.stress(options, &["./shell", "solve"])["verdict"], "accepted");
    let report = desk.stress(options, &["echo", "2"]);
    assert_eq!(report["reason"], "vienna.out is missing or empty");
    assert_eq!((desk.read("vienna.in").unwrap(), desk.read("vienna.out")), ("mine".into(), None));
}

#[test]
fn a_source_file_is_built_and_its_complaint_names_it() {
    let desk = Desk::new();
    desk.write("my first.rs", "\u{feff}fn main() { println!(\"1\") }");
    desk.write("slip.rs", "fn main() { oops }");
    let report = desk.stress("ducks --no-save --shrink-time 0", &["my first.rs"]);
    assert_eq!([&report["verdict"], &report["got"]], ["wrong_answer", "1\n"]);
    let output = desk.run("judge stress ducks slip.rs");
    let said = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(said.starts_with("COMPILE ERROR") && said.contains("--> slip.rs:1"), "{said}");
}
