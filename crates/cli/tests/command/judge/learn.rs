//! What a student is told, and what is kept from them until they ask.

use super::desk::Desk;

#[cfg(unix)]
const PACKAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../judge/src");

fn text(desk: &Desk, words: &str) -> String {
    let output = desk.run(words);
    assert!(output.status.success(), "{words}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_problem_answers_to_its_number_and_its_title() {
    let desk = Desk::new();
    for (problem, names) in [
        ("ducks", ["12933", "boj12933", "Quacking"]),
        ("broadcast", ["34111", "joisp2025_i", "Multi-Communication"]),
        ("vienna", ["3915", "black_vienna", "VIENNA"]),
    ] {
        for (command, name) in ["learn", "judge generate --seed 1", "learn"].iter().zip(names) {
            let [named, short] = [name, problem].map(|it| text(&desk, &format!("{command} {it}")));
            assert_eq!(named, short);
        }
    }
    assert_eq!(desk.run("learn 1000").status.code(), Some(2));
}

#[test]
fn each_example_is_right_and_no_hint_comes_unasked() {
    let desk = Desk::new();
    for &problem in whodunit_judge::Problem::ALL {
        let [input, output] = problem.example();
        desk.write("in", input);
        desk.write("out", output);
        text(&desk, &format!("judge validate {problem} in"));
        text(&desk, &format!("judge check {problem} in out"));

        let statement = text(&desk, &format!("learn {problem}"));
        assert!(output.lines().all(|line| statement.contains(line)));
        for number in 1..=4 {
            let hint = text(&desk, &format!("learn {problem} --hint {number}"));
            assert!(!statement.contains(hint.lines().nth(1).unwrap()));
        }
        for number in [0, 5] {
            assert_eq!(
                desk.run(&format!("learn {problem} --hint {number}")).status.code(),
                Some(2)
            );
        }
    }
    let best = text(&desk, "broadcast solve 4");
    assert!(whodunit_judge::Problem::Broadcast.example()[1].len() > best.len());
}

#[cfg(unix)]
#[test]
fn a_solution_is_only_its_source() {
    let desk = Desk::new();
    for problem in ["vienna", "broadcast", "ducks"] {
        desk.write("mine.py", text(&desk, &format!("learn {problem} --solution python")));
        let report = desk.stress(&format!("{problem} --cases 2 --time-limit 30"), &["mine.py"]);
        assert_eq!(report["verdict"], "accepted");
    }
}

#[cfg(unix)]
#[test]
fn a_known_mistake_is_named_and_no_table_is_saved() {
    let desk = Desk::new();
    for (problem, program, said) in [
        ("ducks", "counts_calls", "it counts calls"),
        ("ducks", "ignores_unfinished", "it checks only the length"),
        ("vienna", "card_by_card", "one answer at a time"),
        ("vienna", "one_swap", "a single swap"),
        ("vienna", "opponents_apart", "each opponent alone"),
        ("broadcast", "peeks", "looking at who the parent is"),
        ("broadcast", "rumour", "is not knowing who"),
    ] {
        let path = format!("{PACKAGES}/{problem}/package/submissions/wrong_answer/{program}.py");
        let options = format!("{problem} --time-limit 30 --shrink-time 0.01 --save {problem}");
        let report = desk.stress(&options, &[&path]);
        let diagnosis = report["diagnosis"].as_str().unwrap_or_default();
        assert!(diagnosis.contains("likely") && diagnosis.contains(said), "{program}: {report}");
        assert_eq!(desk.0.path().join(problem).exists(), problem != "broadcast");
    }
}

#[test]
fn a_package_has_the_lessons_statement_with_its_own_call_in_english() {
    let desk = Desk::new();
    text(&desk, "judge export ducks frogs --format dmoj --call frog --letters 70 --lang ko");
    let statement = desk.read("frogs/statement.md").unwrap();
    assert!(statement.contains("said `frog`") && statement.contains("between 4 and 70 letters"));
    assert!(statement.is_ascii() && !statement.contains("quack"), "{statement}");
}
