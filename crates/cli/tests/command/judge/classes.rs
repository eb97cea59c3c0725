//! Classes as they are handed in. The shell stands in for Python, as in `grade`.

use std::ffi::OsStr;
use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::ffi::OsStrExt;

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::desk::{Desk, WHODUNIT};
use super::grade::{column, grade};

const RIGHT: &[u8] = b"echo 7\n";
const WRONG: &[u8] = b"echo 8\n";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        match name.split_once(" -> ") {
            Some((name, target)) => zip.add_symlink(name, target, options).unwrap(),
            None => zip.start_file(name, options).unwrap(),
        }
        if !bytes.is_empty() {
            zip.write_all(bytes).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

/// With the problem `seven`, whose one answer is 7.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("seven/1.in", "<b>\n");
    desk.write("seven/1.out", "7\n");
    desk
}

fn rows(grades: &Value) -> Vec<String> {
    let row = |row: &Value| format!("{} {}", row["student"], row["verdict"]).replace('"', "");
    grades["submissions"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn each_moodle_student_has_one_row_from_a_zip_or_a_folder() {
    let inner = zip(&[("hw/main.py", RIGHT), ("__MACOSX/hw/._main.py", b"")]);
    let notebook = json!({"cells": [
        {"cell_type": "markdown", "source": ["exit 1"]},
        {"cell_type": "code", "source": ["!pip install x\n", "x=7"]},
        {"cell_type": "code", "source": "echo $x"},
    ]});
    let notebook = notebook.to_string();
    let files = [
        ("Ann Lee_11_assignsubmission_file_/a.py", RIGHT),
        ("Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html", b"Sorry"),
        ("Ann Lee_12_assignsubmission_file_/a.py.txt", WRONG),
        ("Bob_13_assignsubmission_file/work.zip", &inner),
        ("Cy_14_assignsubmission_file_my_work.ipynb", notebook.as_bytes()),
        ("Dee_15_assignsubmission_file_/report.pdf", b""),
        ("Eve_16_assignsubmission_onlinetext/onlinetext.html", RIGHT),
        ("Participant_17_assignsubmission_file_/main (1).py", RIGHT),
        ("Participant_17_assignsubmission_file_/main.py", WRONG),
        ("__MACOSX/Bob_13_assignsubmission_file/._work.zip", b""),
        ("\u{1100}\u{1175}\u{11b7}_18_assignsubmission_file_/a.py", RIGHT),
    ];
    let desk = desk();
    desk.write("class.zip", zip(&files));
    files.iter().for_each(|(name, bytes)| desk.write(&format!("class/week 1/{name}"), bytes));
    desk.write("class/download.zip", zip(&files));
    for class in ["class.zip", "class"] {
        let (code, grades) = grade(&desk, &format!("seven {class}"));
        let expected = [
            "Ann Lee (11) accepted",
            "Ann Lee (12) wrong_answer",
            "Bob accepted",
            "Cy accepted",
            "Dee not_graded",
            "Eve not_graded",
            "Participant_17 accepted",
            "김 accepted",
        ];
        assert_eq!((code, rows(&grades)), (0, expected.map(String::from).into()));
        let said = |row: usize, field: &str| grades["submissions"][row][field].to_string();
        assert!(said(2, "file").ends_with("work.zip/hw/main.py\""));
        assert!(said(4, "reason").contains("report.pdf") && said(4, "score") == "null");
        assert!(said(5, "reason").contains("pasted"));
        assert!(
            said(6, "note").contains("main (1).py was graded rather than main.py, as the latest")
        );
    }
}

#[test]
fn canvas_is_known_by_its_names_and_the_later_upload_counts() {
    let desk = desk();
    desk.write("class/kimminsu_5_100_main.py", WRONG);
    desk.write("class/kimminsu_LATE_5_300_final_v2.py", RIGHT);
    desk.write("class/kimminsu_6_200_main.py", WRONG);
    desk.write("class/parkbo_7_text.html", "");
    let grades = grade(&desk, "seven class").1;
    assert_eq!(
        rows(&grades),
        ["kimminsu (5) accepted", "kimminsu (6) wrong_answer", "parkbo not_graded"]
    );
    assert!(column(&grades, "note")[0].as_str().unwrap().starts_with("late; "));

    desk.write("flat/hw_1_2_ann.py", RIGHT);
    desk.write("flat/hw_1_2_bob.py", WRONG);
    assert_eq!(
        rows(&grade(&desk, "seven flat").1),
        ["hw_1_2_ann accepted", "hw_1_2_bob wrong_answer"]
    );
}

#[test]
fn a_folder_is_a_student_and_a_helper_comes_along() {
    let desk = desk();
    desk.write("class/ann/solve.py", "import() { . \"${0%/*}/$1.py\"; }\nimport zebra\n");
    desk.write("class/ann/zebra.py", "echo 7; echo 'not the start' >&2");
    desk.write("class/bob/a.c", "#include \"b.h\"\nint main(void) { say(); }");
    desk.write("class/bob/b.c", "#include <stdio.h>\nvoid say(void) { puts(\"7\"); }");
    desk.write("class/bob/b.h", "void say(void);");
    fs::create_dir(desk.0.path().join("class/cy")).unwrap();
    let grades = grade(&desk, "seven class --layout folders").1;
    assert_eq!(rows(&grades), ["ann accepted", "bob accepted", "cy not_graded"]);
    assert_eq!(column(&grades, "file"), json!(["ann/solve.py", "bob/a.c", ""]));
}

#[test]
fn a_legacy_encoding_is_read_in_names_and_sources() {
    let desk = desk();
    desk.write("seven/1.out", "김\n");
    desk.write("class/new.py", "echo 김");
    let name = OsStr::from_bytes(b"class/\xb1\xe8.py");
    fs::write(desk.0.path().join(name), b"echo \xb1\xe8").unwrap();
    let mut bytes = zip(&[("XX.py", b"echo \xb1\xe8")]);
    while let Some(at) = bytes.windows(5).position(|name| name == b"XX.py") {
        bytes[at..at + 2].copy_from_slice(b"\xb1\xe8");
    }
    desk.write("class.zip", bytes);
    assert_eq!(
        rows(&grade(&desk, "seven class --encoding cp949").1),
        ["new accepted", "김 accepted"]
    );
    assert_eq!(rows(&grade(&desk, "seven class.zip --encoding cp949").1), ["김 accepted"]);
    assert_eq!(column(&grade(&desk, "seven class.zip").1, "file"), json!([r"\xb1\xe8.py"]));
}

#[test]
fn a_bad_zip_costs_only_its_own_row() {
    let desk = desk();
    desk.write("secret.py", RIGHT);
    let good = zip(&[("a.py", RIGHT)]);
    let deep = (0..3).fold(good.clone(), |inner, _| zip(&[("in.zip", &inner)]));
    // Its directory says that the file unpacks to 2 GB.
    let mut bomb = good.clone();
    let at = bomb.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    bomb[at + 24..at + 28].copy_from_slice(&(1u32 << 31).to_le_bytes());
    let link = format!("link.py -> {}", desk.0.path().join("secret.py").display());
    let files = [
        ("../out.py", RIGHT),
        ("bomb.zip", &bomb),
        ("climbs.zip", &zip(&[("../../up.py", RIGHT), ("/root.py", RIGHT)])),
        ("cut.zip", &good[..40]),
        ("deep.zip", &deep),
        ("good.zip", &good),
        (&link, b""),
    ];
    desk.write("class.zip", zip(&files));
    let (code, grades) = grade(&desk, "seven class.zip");
    assert_eq!((code, &grades["skipped"]), (2, &json!(["../out.py"])));
    let causes = ["128 MB", "no program", "nor a zip", "3 deep", "", "a link"];
    assert_eq!(column(&grades, "score"), json!([null, null, null, null, 100, null]));
    for (reason, cause) in column(&grades, "reason").as_array().unwrap().iter().zip(causes) {
        assert!(reason.as_str().unwrap().contains(cause), "{reason}");
    }
    desk.write("bomb.zip", bomb);
    let said = String::from_utf8(desk.run("judge grade seven bomb.zip").stderr).unwrap();
    assert!(said.contains("more than 1,024 MB"), "{said}");
}

#[test]
fn a_score_is_the_subtasks_that_pass() {
    let desk = Desk::new();
    let script = format!("read r; [ ${{#r}} -gt 100 ] && exit 1; echo $r | '{WHODUNIT}' ducks");
    desk.write("class/short.py", script);
    desk.write("class/trusting.py", format!("'{WHODUNIT}' ducks | sed s/-1/0/"));
    let (_, grades) = grade(&desk, "ducks class --shrink-time 0");
    assert_eq!(rows(&grades), ["short run_error", "trusting wrong_answer"]);
    assert_eq!(column(&grades, "score"), json!([30, 30]));
}

#[test]
fn tables_are_graded_without_a_program() {
    let desk = Desk::with_tables();
    let table = |people: u32| desk.run(&format!("broadcast solve {people}")).stdout;
    desk.write("class/ann/c.txt", table(4));
    desk.write("class/ann/b.out", table(32));
    desk.write("class/ann/a.txt", table(48));
    desk.write("class/ann/maker.py", "exit 1");
    desk.write("class/bob/4.txt", desk.read("long").unwrap());
    desk.write("class/cy/notes.txt", "I gave up");
    let (_, grades) = grade(&desk, "broadcast class --layout folders");
    assert_eq!(column(&grades, "score"), json!([100, 9, null]));
}

#[test]
fn a_page_keeps_text_as_text_and_replaces_nothing() {
    let desk = desk();
    desk.write("class/<i>_1_assignsubmission_file/a.py", "echo '<script>'");
    desk.write("class/_i__2_assignsubmission_file/a.py", RIGHT);
    assert_eq!(grade(&desk, "seven class --feedback pages --lang ko").0, 0);
    let page = desk.read("pages/__i_.html").unwrap();
    assert!(
        page.contains("&lt;script&gt;")
            && page.contains("&lt;b&gt;")
            && page.contains("100점 중 0점")
    );
    assert!(!["<script>", "<b>", "<i>"].iter().any(|tag| page.contains(tag)), "{page}");
    assert!(desk.read("pages/__i_-2.html").unwrap().contains("100점 중 100점"));
    assert_eq!(desk.run("judge grade seven class --feedback pages").status.code(), Some(2));
    assert_eq!(desk.read("pages/__i_.html"), Some(page));
}
