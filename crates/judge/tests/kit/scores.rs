//! Verdicts and scores on problems in folders, for programs that are closures.

use std::fs;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use whodunit_judge::runner::{Examiner, Folder, Runner, Tools};
use whodunit_judge::{Ending, Fault, Finding, Obstacle, Plan, Reason, Report, Run, Unit, stress};

const LEGACY: (&str, &str) = ("problem.yaml", "type: scoring");
const CURRENT: (&str, &str) = ("problem.yaml", "problem_format_version: 2025-09\ntype: scoring");

type Files<'a> = &'a [(&'a str, &'a str)];

fn tested(files: Files<'_>, program: impl Fn(&str) -> String) -> Result<Report, Obstacle> {
    // A process has one runner at a time.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let (root, dir) = (tempfile::tempdir()?, tempfile::tempdir()?);
    for (name, text) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap())?;
        fs::write(path, text)?;
    }
    let examiner = Examiner {
        plan: Plan::grading(0, Duration::ZERO),
        time: None,
        memory: None,
        output: None,
        tools: Tools { run: vec!["python=sh {source}".parse().unwrap()], ..Tools::default() },
        confinement: Ok(None),
        runner: Runner::new()?,
        dir: dir.path().to_owned(),
        watch: Box::new(|_| {}),
    };
    let folder = Folder::open(root.path(), &examiner)?;
    stress(&folder, examiner.plan, |input, _| Ok(Run::new(Ending::Finished, program(input))))
}

/// Each of `cases` has its own name for an input and `ok` for an answer. The program prints that,
/// but for the cases that it has other `outputs` for.
fn graded(settings: Files<'_>, cases: &str, outputs: Files<'_>) -> Result<Report, Obstacle> {
    let files = cases
        .split(' ')
        .flat_map(|case| [(format!("data/{case}.in"), case), (format!("data/{case}.ans"), "ok")]);
    let files = Vec::from_iter(files);
    let files = files.iter().map(|(name, text)| (&name[..], *text)).chain(settings.iter().copied());
    let output =
        |input: &str| outputs.iter().find(|it| it.0 == input).map_or("ok", |it| it.1).into();
    tested(&Vec::from_iter(files), output)
}

/// The grade for failing each of the cases alone.
fn grades(settings: Files<'_>, cases: &str) -> Vec<u32> {
    assert_eq!(graded(settings, cases, &[]).unwrap().grade(), 100);
    cases.split(' ').map(|case| graded(settings, cases, &[(case, "no")]).unwrap().grade()).collect()
}

#[test]
fn each_flag_changes_what_is_the_same() {
    for (flags, answer, output, is_right) in [
        ("", "Yes 1\n", " yES\r\n1", true),
        ("", "1.0", "1.00", false),
        ("", "1", "1 1", false),
        ("", "1 1", "1", false),
        ("case_sensitive", "Yes", "yes", false),
        ("space_change_sensitive", "a b\n", "A b\n", true),
        ("space_change_sensitive", "a b\n", "a  b\n", false),
        ("space_change_sensitive", "a\n", "\na", false),
        ("float_tolerance 1e-3", "0.0314 x", "3.14e-2 X", true),
        ("float_tolerance 1e-3", "1", "nan", false),
        ("float_absolute_tolerance 0.1", "1000", "1001", false),
        ("float_relative_tolerance 0.1", "-1000", "-1001", true),
        ("float_relative_tolerance 0.1", "0", "0.01", false),
        ("float_absolute_tolerance 0.5", "1", "1.5", true),
        ("float_relative_tolerance 0.5", "2", "3", true),
        ("space_change_sensitive float_tolerance 0.1", "1.0 2\n", "1 2\n", true),
    ] {
        let settings = format!("validator_flags: {flags}");
        let files =
            [("problem.yaml", &*settings), ("data/secret/1.in", ""), ("data/secret/1.ans", answer)];
        let report = tested(&files, |_| output.into()).unwrap();
        assert_eq!(report.failure.is_none(), is_right, "{flags}: {output:?}");
    }
}

#[test]
fn a_difference_has_its_line_if_there_are_several() {
    for (answer, place) in [("1 2\n", None), ("1\n2\n", Some((Unit::Line, 2)))] {
        let report = tested(&[("1.in", ""), ("1.out", answer)], |_| "1 3".into()).unwrap();
        let ruling = report.failure.unwrap().trial.ruling;
        let reason = Reason::Differs { place, expected: "2".into(), got: Some("3".into()) };
        assert_eq!((ruling.finding, ruling.reason), (Finding::Wrong, reason));
    }
}

#[test]
fn legacy_groups_pass_a_failure_on_as_their_flags_say() {
    let cases = "sample/1 secret/1 secret/2 secret/3";
    let with = |flags| grades(&[LEGACY, ("data/testdata.yaml", flags)], cases);
    assert_eq!(with("grader_flags: sum"), [0; 4]);
    assert_eq!(with("grader_flags: ignore_sample"), [100, 0, 0, 0]);
    assert_eq!(with("grader_flags: always_accept\non_reject: continue"), [75; 4]);
    // A group that forgives still stops at its first failure.
    assert_eq!(with("grader_flags: accept_if_any_accepted"), [75, 25, 50, 75]);

    let lax = ("data/secret/testdata.yaml", "grader_flags: always_accept\non_reject: continue");
    assert_eq!(grades(&[LEGACY, lax], cases), [0, 75, 75, 75]);
}

#[test]
fn legacy_groups_are_summed_averaged_or_won_whole() {
    let settings = [
        LEGACY,
        ("data/testdata.yaml", "grader_flags: always_accept\non_reject: continue"),
        ("data/secret/a/testdata.yaml", "grader_flags: avg always_accept\naccept_score: 30"),
        ("data/secret/b/testdata.yaml", "grader_flags: min\naccept_score: 70\nreject_score: 0"),
    ];
    assert_eq!(grades(&settings, "secret/a/1 secret/a/2 secret/b/1 secret/b/2"), [85, 85, 30, 30]);
}

#[test]
fn current_groups_are_summed_or_won_whole_and_may_require_others() {
    assert_eq!(grades(&[CURRENT], "sample/1 secret/1 secret/2 secret/3"), [100, 66, 66, 66]);
    let settings = [
        CURRENT,
        ("data/secret/a/test_group.yaml", "max_score: 10"),
        ("data/secret/b/test_group.yaml", "max_score: 30\nscore_aggregation: sum"),
        ("data/secret/c/test_group.yaml", "max_score: 60\nrequire_pass: secret/a"),
    ];
    let cases = "secret/a/1 secret/a/2 secret/b/1 secret/b/2 secret/c/1";
    assert_eq!(grades(&settings, cases), [30, 30, 85, 85, 40]);
}

#[test]
fn a_scheme_that_cannot_be_followed_is_refused() {
    let group = ("data/secret/a/test_group.yaml", "max_score: 100");
    for (settings, what) in [
        (&[LEGACY, ("data/testdata.yaml", "reject_score: 1")][..], "reject_score"),
        (&[LEGACY, ("data/testdata.yaml", "grader_flags: max")], "grader_flags: max"),
        (&[LEGACY, ("data/testdata.yaml", "grader_flags: min")], "grader_flags: min"),
        (&[CURRENT, (group.0, "args: []")], "max_score: unbounded"),
        (
            &[CURRENT, group, ("data/secret/test_group.yaml", "score_aggregation: min")],
            "score_aggregation",
        ),
    ] {
        let Err(Obstacle::Problem { fault, .. }) = graded(settings, "secret/a/1", &[]) else {
            panic!("{what} was followed");
        };
        assert_eq!(fault, Fault::Unsupported(what.into()));
    }
}

#[cfg(unix)]
#[test]
fn so_is_a_group_that_is_only_partly_made_of_groups() {
    let least = [LEGACY, ("data/secret/testdata.yaml", "grader_flags: min")];
    assert!(graded(&least, "secret/1 secret/2", &[]).is_ok());
    assert!(graded(&least, "secret/1 secret/a/1", &[]).is_err());
    let one_group = [CURRENT, ("data/secret/a/test_group.yaml", "max_score: 100")];
    assert!(graded(&one_group, "secret/a/1", &[]).is_ok());
    assert!(graded(&one_group, "secret/a/1 secret/b/1", &[]).is_err());
}

#[test]
fn a_validators_points_are_a_share_of_what_a_case_is_worth() {
    let script = "read x y; case $x in no) exit 43;; ok) ;; *) echo $y > $3/$x.txt; esac; exit 42";
    let legacy = [
        ("problem.yaml", "type: scoring\nvalidation: custom score"),
        ("output_validators/v.py", script),
        ("data/secret/testdata.yaml", "range: 0 40\ngrader_flags: avg"),
        ("data/testdata.yaml", "grader_flags: ignore_sample"),
    ];
    let current = [CURRENT, ("output_validator/v.py", script)];
    for (settings, output, grade) in [
        (&legacy[..], "score 10", 62),
        (&legacy, "no", 0),
        (&current, "score 10", 60),
        (&current, "score_multiplier 0.5", 75),
        (&current, "no", 50),
    ] {
        let report = graded(settings, "secret/1 secret/2", &[("secret/2", output)]);
        assert_eq!(report.unwrap().grade(), grade, "{output}");
    }
}

#[cfg(unix)]
#[test]
fn a_testlib_checkers_status_is_its_finding() {
    let files = [("1.in", ""), ("1.out", "0"), ("checker.py", "echo why >&2; exit $(cat $2)")];
    let finding = |status: u8| {
        let failure = tested(&files, |_| status.to_string()).ok()?.failure;
        Some(failure.map_or(Finding::Right, |failure| {
            assert_eq!(failure.trial.ruling.reason, Reason::Said("why".into()));
            failure.trial.ruling.finding
        }))
    };
    let known = [Finding::Right, Finding::Wrong, Finding::Malformed].map(Some);
    assert_eq!([0, 1, 2].map(finding), known);
    assert_eq!([3, 4, 8].map(finding), [None, known[2], known[2]]);
}

#[cfg(unix)]
#[test]
fn a_grade_rests_on_a_hundred_generated_cases() {
    let report =
        tested(&[("generator.py", "echo $1"), ("correct.py", "read x; echo $x")], str::to_owned);
    assert_eq!(report.map(|report| (report.cases, report.grade())).unwrap(), (100, 100));
}

#[test]
fn a_folder_that_is_no_package_minds_case() {
    let report = tested(&[("1.in", ""), ("1.out", "Yes")], |_| "yes".into()).unwrap();
    assert_eq!((report.verdict().name(), report.grade()), ("wrong_answer", 0));
}

#[cfg(unix)]
#[test]
fn a_validators_message_is_not_read_through_a_link() {
    for (copy, reason) in [("cp", Reason::Said("ok".into())), ("ln -s", Reason::Refused)] {
        let script = format!("{copy} $2 $3/judgemessage.txt; exit 43");
        let report = graded(&[CURRENT, ("output_validator/v.py", &script)], "secret/1", &[]);
        assert_eq!(report.unwrap().failure.unwrap().trial.ruling.reason, reason);
    }
}
