//! Other people's problems. The shell stands in for Python, in their own programs too.

use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use super::desk::Desk;
use super::grade::{column, grade};

const SUM: &str = "read n; read v; s=0; for x in $v; do s=$((s + x)); done; echo $s";
/// Wrong once a number is 7 or more.
const CAPPED: &str = "read n; read v; s=0; for x in $v; do s=$((s + x % 7)); done; echo $s";

fn with(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    files.iter().for_each(|(name, text)| desk.write(name, text));
    desk
}

/// The exit code, the JSON, and standard error.
fn stress(desk: &Desk, problem: &str, script: &str) -> (i32, Value, String) {
    let mut command = desk.command(&format!("judge stress {problem} --json --no-save --cases 4"));
    let output =
        command.args(["--run", "python=sh {source}", "--", "sh", "-c", script]).output().unwrap();
    let report = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.code().unwrap(), report, String::from_utf8(output.stderr).unwrap())
}

fn sums() -> Desk {
    with(&[
        ("12933/correct.py", SUM),
        ("12933/generator.py", "echo 3; echo $(($1 % 50 + 20)) 31 $(($1 % 9 + 1))"),
        ("12933/validator.py", "read n; read v; set -- $v; [ $n = $# ] && [ $n -ge 2 ]"),
    ])
}

#[test]
fn plain_tests_are_read_however_they_were_saved() {
    let desk = with(&[
        ("p/long.in", "3\n7 8 9\n"),
        ("p/long.ans", "24"),
        ("p/more/short.in", "\u{feff}1\r\n9\r\n"),
        ("p/more/short.out", "9\r\n"),
    ]);
    assert_eq!(stress(&desk, "p", SUM).1["cases"], 2);
    let (code, report, _) = stress(&desk, "p", CAPPED);
    assert_eq!((code, &report["input"], &report["expected"]), (1, &json!("1\n9\n"), &json!("9\n")));
}

#[test]
fn a_failure_shrinks_only_through_what_the_validator_accepts() {
    let desk = sums();
    assert_eq!(stress(&desk, "12933", SUM).0, 0);
    let input = stress(&desk, "12933", CAPPED).1["input"].clone();
    assert!(input == "2\n7 0\n" || input == "2\n0 7\n", "{input}");

    std::fs::remove_file(desk.0.path().join("12933/validator.py")).unwrap();
    let input = stress(&desk, "12933 --shrink-time 0.3", CAPPED).1["input"].clone();
    assert!(input.as_str().unwrap().starts_with("3\n") && input.to_string().contains(" 31 "));
}

#[test]
fn a_checker_and_a_validator_see_no_space_at_the_end_of_a_line() {
    let desk = with(&[
        ("p/correct.py", "echo '1 '; echo 2"),
        ("p/generator.py", "echo '5 '; echo"),
        ("p/validator.py", "[ $(wc -c) = 2 ]"),
        ("p/checker.py", "[ $(wc -c < $3) = 3 ] || exit 3; cmp $2 $3"),
    ]);
    assert_eq!(stress(&desk, "p", r"printf '1\t\r\n2  \n\n'").0, 0);
    assert_eq!(stress(&desk, "p --shrink-time 0", r"printf ' 1\n2'").1["input"], "5\n");
}

#[test]
fn a_number_is_a_folder_only_if_that_holds_a_problem() {
    let desk = with(&[("12933/mine.py", ""), ("ducks/1.in", "1\n"), ("ducks/1.out", "1\n")]);
    for (problem, input) in [("12933", "quack\n"), ("ducks", "quack\n"), ("./ducks", "1\n")] {
        assert_eq!(stress(&desk, problem, "echo 9").1["input"], input);
    }
}

#[test]
fn a_broken_problem_is_never_the_students_fault() {
    for (file, text, cause) in [
        ("generator.py", "exit 3", "generator.py: it failed (exit status: 3)"),
        ("generator.py", "echo 5; echo 1", "the validator refuses"),
        ("correct.py", "kill -SEGV $$; exit 9", "correct.py: it failed"),
        ("correct.c", "int main(", "correct.c: it does not compile"),
        ("checker.py", "exit 3", "checker.py: it failed"),
        ("checker.py", "exit 1", "refuses the problem's own answer"),
        ("metadata.yaml", "timeLimitMs: soon", "timeLimitMs needs a positive number"),
    ] {
        let desk = sums();
        desk.write(&format!("12933/{file}"), text);
        let (code, _, said) = stress(&desk, "12933", SUM);
        assert!(
            code == 2 && said.contains("the problem is at fault") && said.contains(cause),
            "{said}"
        );
    }
    let desk = with(&[("12933/correct.py", SUM), ("12933/1.in", "1\n1\n")]);
    desk.write("12933/checker.py", "exit 3");
    desk.write("class/ann.py", SUM);
    let (code, grades) = grade(&desk, "12933 class");
    assert_eq!((code, column(&grades, "verdict")), (2, json!(["not_graded"])));
}

#[test]
fn a_problem_reaches_nothing_outside_its_folder() {
    let desk = with(&[("secret", "7\n"), ("p/1.in", "\n")]);
    let secret = desk.0.path().join("secret");
    desk.write("p/correct.py", format!("cat '{}' || echo 0", secret.display()));
    assert_eq!(stress(&desk, "p", "echo 9").1["expected"], "0\n");
    assert_eq!(stress(&desk, "p --unconfined", "echo 9").1["expected"], "7\n");
    symlink(secret, desk.0.path().join("p/2.in")).unwrap();
    assert!(stress(&desk, "p", "echo 9").2.contains("2.in: a link that leads out"));
}

#[test]
fn a_package_judges_each_group_by_its_own_flags() {
    for (settings, group, flags) in [
        ("name: p", "testdata", "output_validator_flags: float_tolerance 0.1"),
        (
            "problem_format_version: 2025-09",
            "test_group",
            "output_validator_args: [float_tolerance, 0.1]",
        ),
    ] {
        let desk = with(&[("p/problem.yaml", settings), ("p/data/secret/a/deep/1.in", "\n")]);
        desk.write("p/data/secret/a/deep/1.ans", "YES 1.0\n");
        desk.write(&format!("p/data/secret/a/{group}.yaml"), flags);
        assert_eq!(stress(&desk, "p", "echo yes 1.05").0, 0);
        desk.write("p/data/secret/b/1.in", "\n");
        desk.write("p/data/secret/b/1.ans", "YES 1.0\n");
        assert_eq!(stress(&desk, "p", "echo yes 1.05").1["shape"], "data/secret/b/1.in");
    }
}

#[test]
fn a_package_scores_by_its_groups_and_its_own_validator() {
    let validator = "read x; [ $x -ge $(cat $2) ] || { echo small > $3/judgemessage.txt; exit 43; }
        [ $x = 9 ] && echo 15 > $3/score.txt; exit 42";
    let legacy = [
        ("problem.yaml", "type: scoring\nvalidation: custom score"),
        ("output_validators/v/run", &format!("#!/bin/sh\n{validator}")),
        ("data/testdata.yaml", "grader_flags: ignore_sample"),
        ("data/secret/testdata.yaml", "on_reject: continue\ngrader_flags: accept_if_any_accepted"),
        ("data/secret/a/testdata.yaml", "range: 0 70\ngrader_flags: min"),
        ("data/secret/b/testdata.yaml", "range: 0 30\ngrader_flags: min"),
    ];
    let current = [
        ("problem.yaml", "problem_format_version: 2025-09\ntype: [scoring]"),
        ("output_validator/v.py", validator),
        ("data/secret/a/test_group.yaml", "max_score: 70\nscore_aggregation: min"),
        ("data/secret/b/test_group.yaml", "max_score: 30\nscore_aggregation: min"),
    ];
    for files in [&legacy[..], &current] {
        let desk =
            with(&[("class/5.py", "echo 5"), ("class/8.py", "echo 8"), ("class/9.py", "echo 9")]);
        files.iter().for_each(|(name, text)| desk.write(&format!("p/{name}"), text));
        for (group, least) in [("a", "8\n"), ("b", "2\n")] {
            desk.write(&format!("p/data/secret/{group}/1.in"), least);
            desk.write(&format!("p/data/secret/{group}/1.ans"), least);
        }
        let (_, grades) = grade(&desk, "p class");
        assert_eq!(column(&grades, "score"), json!([30, 100, 30]), "{grades}");
        assert_eq!(column(&grades, "reason")[0], "small");
    }
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    for (settings, what) in [
        ("validation: custom interactive", "interactive"),
        ("problem_format_version: 2025-09\ntype: [scoring, multi-pass]", "multi-pass"),
        ("problem_format_version: 2031-01", "2031-01"),
        ("validator_flags: any_order", "any_order"),
    ] {
        let desk = with(&[
            ("p/problem.yaml", settings),
            ("p/data/secret/1.in", ""),
            ("p/data/secret/1.ans", ""),
        ]);
        let (code, _, said) = stress(&desk, "p", ":");
        assert!(code == 2 && said.contains(&format!("`{what}` is not supported")), "{said}");
    }
}
