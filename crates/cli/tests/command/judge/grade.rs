//! Here the shell stands in for Python, so that no language need be installed. `.ci/judge` has the
//! real ones.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use serde_json::{Value, json};

use super::desk::{Desk, WHODUNIT};

/// The exit code and the JSON.
pub(crate) fn grade(desk: &Desk, options: &str) -> (i32, Value) {
    let mut command = desk.command(&format!("judge grade {options} --json"));
    let output =
        command.args(["--run", "python=sh {source}", "--allow", WHODUNIT]).output().unwrap();
    let grades = serde_json::from_slice(&output.stdout);
    (output.status.code().unwrap(), grades.unwrap_or_else(|_| panic!("{output:?}")))
}

pub(crate) fn column(grades: &Value, field: &str) -> Value {
    grades["submissions"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn no_file_spoils_another_row() {
    let desk = Desk::new();
    for (name, text) in [
        ("-rf.py", "echo 7"),
        ("=1+1.py", "echo 8"),
        ("ann/main.PY", &format!("exec '{WHODUNIT}' ducks")),
        ("hangs.py", "sleep 60"),
        ("notes.txt", ""),
        ("._stray.py", ""),
        ("uncompiled.kt", ""),
    ] {
        desk.write(&format!("class/{name}"), text);
    }
    let (code, grades) = grade(
        &desk,
        "ducks class --csv grades.csv --time-limit 0.3 --shrink-time 0 --compile kt=./absent",
    );
    let verdicts = ["wrong_answer", "wrong_answer", "accepted", "time_limit", "not_graded"];
    assert_eq!(column(&grades, "verdict"), json!(verdicts));
    assert_eq!(column(&grades, "score"), json!([0, 0, 100, 0, null]));
    assert_eq!(code, 2);
    assert_eq!(grades["skipped"], json!(["notes.txt"]));
    let group = json!({"input": "quack\n", "files": ["-rf.py", "=1+1.py", "hangs.py"]});
    assert_eq!(grades["groups"], json!([group]));
    assert_eq!(column(&grades, "group"), json!([1, 1, null, 1, null]));
    assert!(column(&grades, "reason")[4].as_str().unwrap().starts_with("cannot run `./absent`"));

    let sheet = desk.read("grades.csv").unwrap();
    let names: Vec<_> = sheet.lines().map(|line| line.split(',').next().unwrap()).collect();
    assert_eq!(names[..4], ["\"file\"", "\"'-rf.py\"", "\"'=1+1.py\"", "\"ann/main.PY\""]);
}

#[test]
fn tables_earn_the_variants_partial_scores() {
    let desk = Desk::with_tables();
    desk.write("class/best.py", format!("exec '{WHODUNIT}' broadcast solve"));
    desk.write("class/four.py", format!("echo '{}'", desk.read("long").unwrap()));
    let (_, grades) = grade(&desk, "broadcast class --people 4,9");
    assert_eq!(column(&grades, "score"), json!([100, 40]));
    assert_eq!(column(&grades, "input"), json!([null, "9\n"]));
    let (_, grades) = grade(&desk, "broadcast class --people 4");
    assert_eq!(column(&grades, "reason"), json!(["", "80 of 100 for N = 4"]));
}

#[test]
fn the_table_counts_full_marks_and_tells_of_choices_and_long_inputs() {
    let desk = Desk::new();
    desk.write("p/1.in", "7\n".repeat(21));
    desk.write("p/1.out", "7\n");
    desk.write("class/ann/main.py", "head -1 dev/stdin");
    desk.write("class/ann/old.py", "echo 1");
    desk.write("class/bob/a.py", "echo 7");
    desk.write("class/cy/a.py", "echo 8");
    let mut command = desk.command("judge grade p class --layout folders --run");
    let said =
        String::from_utf8(command.arg("python=sh {source}").output().unwrap().stdout).unwrap();
    assert!(said.contains("Full marks for 2 of 3"), "{said}");
    assert!(said.contains("\nann: main.py") && !said.contains("\nbob: "), "{said}");
    assert!(said.trim_end().ends_with("--json has it all)"), "{said}");
}

#[test]
fn wrong_usage_is_found_before_anything_runs() {
    let desk = Desk::new();
    desk.write("class/one.py", "");
    desk.write("empty/notes.txt", "");
    for (words, cause) in [
        ("ducks absent", "absent: "),
        ("ducks empty", "there is no source file here"),
        ("ducks class --csv absent/grades.csv", "absent/grades.csv: "),
        ("ducks class --csv class/one.py", "not a sheet"),
        ("ducks class --run cobol=x", "the languages are"),
        ("vienna class --call croak", "--call: only ducks"),
    ] {
        let output = desk.run(&format!("judge grade {words}"));
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(said.starts_with("error: ") && said.contains(cause), "{said}");
    }
}

#[test]
fn a_program_that_wants_files_is_told_so() {
    let desk = Desk::new();
    desk.write("class/old.py", format!("exec '{WHODUNIT}' ducks ducks.in > ducks.out"));
    let reason = column(&grade(&desk, "ducks class").1, "reason")[0].to_string();
    assert!(reason.contains("error: ducks.in") && reason.contains("give --files"), "{reason}");
    assert_eq!(column(&grade(&desk, "ducks class --files").1, "score"), json!([100]));
    desk.write("class/old.py", "echo 9 > ducks.out # ducks.in");
    let reason = column(&grade(&desk, "ducks class --files").1, "reason")[0].to_string();
    assert!(!reason.contains("--files"), "{reason}");
}

#[test]
fn only_an_untouched_sheet_is_replaced() {
    let desk = Desk::new();
    desk.write("class/오리.py", "printf 'a,\"b\r\n'");
    let sheet = || {
        let (code, _) = grade(&desk, "ducks class --csv grades.csv --shrink-time 0");
        assert_eq!(code, 0);
        desk.read("grades.csv").unwrap()
    };
    let (first, ours) = (sheet(), sheet());
    assert_ne!(first, ours, "the seed is new");
    for text in [
        "name,mark\nAnn,A\n".to_owned(),
        ours.replace("\"wrong_answer\",0", "\"wrong_answer\",50"),
        ours.replace('\n', ",late\n"),
        ours.clone() + "bob.py,accepted,100,,,,,,\n",
        ours.clone() + "Ask Bob\n",
    ] {
        desk.write("grades.csv", &text);
        assert_eq!(desk.run("judge grade ducks class --csv grades.csv").status.code(), Some(2));
        assert_eq!(desk.read("grades.csv"), Some(text));
    }
}

#[test]
fn a_fresh_seed_is_told_and_recorded_and_gives_the_same_data_again() {
    let desk = Desk::new();
    let export = |words: &str| {
        String::from_utf8(desk.run(&format!("judge export ducks {words}")).stderr).unwrap()
    };
    let [seed, other] = ["a", "b"].map(|folder| {
        export(folder).split([' ', ';']).find_map(|word| word.parse::<u64>().ok()).unwrap()
    });
    assert_ne!(seed, other);
    assert!(desk.read("a/problem.yaml").unwrap().contains(&format!("--seed {seed}\n")));

    // Right but for long recordings, which no two seeds share.
    let script = "read r; case $r in *qq*kk*qq*) [ ${#r} -gt 2000 ] && exit 1; esac";
    desk.write("class/long.py", format!("{script}; echo $r | '{WHODUNIT}' ducks"));
    let (_, first) = grade(&desk, "ducks class --shrink-time 0 --csv grades.csv");
    assert!(desk.read("grades.csv").unwrap().contains(&format!(",{},", first["seed"])));
    export(&format!("c --seed {}", first["seed"]));
    let cases = fs::read_dir(desk.0.path().join("c/data/secret")).unwrap();
    let mut cases = cases.map(|case| fs::read_to_string(case.unwrap().path()).unwrap());
    assert!(cases.any(|case| first["submissions"][0]["input"] == case));
}

#[test]
fn a_broken_toolchain_is_nobodys_grade() {
    let desk = Desk::new();
    desk.write("class/a.c", "int main() {}");
    desk.write("class/b.js", "");
    let (code, grades) =
        grade(&desk, "ducks class --compile c=false --run node=false --shrink-time 0");
    assert_eq!((code, column(&grades, "score")), (2, json!([null, null])));
    assert_eq!(column(&grades, "verdict"), json!(["not_graded", "not_graded"]));
}

#[test]
fn names_that_are_not_utf8_stay_apart() {
    let desk = Desk::new();
    for name in [b"\xb1\xe8.py", b"\xb9\xda.py"] {
        fs::write(desk.0.path().join(OsStr::from_bytes(name)), "").unwrap();
    }
    let (_, grades) = grade(&desk, "ducks . --shrink-time 0");
    assert_eq!(column(&grades, "file"), json!([r"\xb1\xe8.py", r"\xb9\xda.py"]));
}
