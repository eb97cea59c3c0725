use std::fs::File;

use super::desk::Desk;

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
        ("--testlib in absent best", 2, "wrong output format absent is missing"),
        ("--testlib --testset tests in best best --group 1", 0, "ok"),
        ("--testlib in best best report -xml", 3, "error: expected INPUT"),
        ("in best best --frob", 2, "error: `--frob` is no flag"),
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
        let mut command =
            desk.command("judge check broadcast --kattis in best . float_tolerance 1e-6 -x");
        assert_eq!(command.stdin(output).status().unwrap().code(), Some(code));
        assert_eq!(desk.read("score.txt").as_deref(), score);
        assert!(desk.read("judgemessage.txt").unwrap().contains("points"));
    }
}

#[test]
fn our_own_flags_may_follow_the_files() {
    let output = Desk::with_tables().run("judge check broadcast in long best --testlib");
    assert_eq!(output.status.code(), Some(7));
}

#[test]
fn full_marks_rejects_a_valid_table_that_is_too_long() {
    let desk = Desk::with_tables();
    for (table, code) in [("best", 42), ("long", 43)] {
        let output = File::open(desk.0.path().join(table)).unwrap();
        let mut command = desk.command("judge check broadcast --kattis in best . full_marks");
        assert_eq!(command.stdin(output).status().unwrap().code(), Some(code));
    }
}

#[test]
fn testlibs_report_is_plain_or_xml() {
    let desk = Desk::with_tables();
    desk.write("tags", "<&>");
    for (files, report) in [
        ("in best best report", "a valid table with L = 2 (16 of 16 points)\n"),
        ("in best best report -appes", "?><result outcome = \"accepted\">a valid"),
        ("in long best report -APPES", "<result outcome = \"points\" points = \"9\">9 a valid"),
        ("in wrong best report -appes --testset pretests", "\"wrong-answer\">ambiguous"),
        ("in tags best report -appes", "`&lt;&amp;&gt;` (0 of 16 points)</result>"),
        ("in best wrong report -appes", "\"fail\">wrong: the jury's"),
    ] {
        desk.run(&format!("judge check broadcast --testlib {files}"));
        assert!(desk.read("report").unwrap().contains(report), "{:?}", desk.read("report"));
    }
}

#[test]
fn a_byte_order_mark_spoils_an_output_but_not_an_input() {
    let desk = Desk::new();
    desk.write("in", "\u{feff}quack\r\n");
    desk.write("plain", "1\r\n");
    desk.write("marked", "\u{feff}1\n");
    desk.write("wide", b"\xff\xfe1\0\n\0");
    let code = |file| desk.run(&format!("judge check ducks in {file}")).status.code().unwrap();
    assert_eq!(["plain", "marked", "wide"].map(code), [0, 1, 1]);
}

#[test]
fn three_outputs_get_one_total() {
    let desk = Desk::with_tables();
    for people in [32, 48] {
        desk.write(&format!("n{people}"), desk.run(&format!("broadcast solve {people}")).stdout);
    }
    for (files, code, total) in
        [("n32 long n48", 0, " 93"), ("wrong n32 n48", 1, " 84"), ("--outputs n48", 1, " 24")]
    {
        let output = desk.run(&format!("judge check broadcast {files}"));
        let sheet = String::from_utf8(output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(code));
        assert!(sheet.ends_with(&format!("total  {total} of 100\n")), "{sheet}");
    }
}
