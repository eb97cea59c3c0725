//! Times `judge grade`, confined, on a Moodle zip of thirty students.
//!
//! They hand in the solutions of our own package in turn, right and wrong, as C++ and Python.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const STUDENTS: usize = 30;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("{STUDENTS} students on {} cores", std::thread::available_parallelism()?);
    for problem in ["ducks", "vienna", "broadcast"] {
        let desk = tempfile::tempdir()?;
        let judge = |words: &[&str]| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_whodunit"));
            command.arg("judge").args(words).args(["--seed", "1"]);
            // With no header precompiled yet.
            command.env("XDG_CACHE_HOME", desk.path().join("cache"));
            command.current_dir(&desk).stderr(Stdio::null()).output()
        };
        judge(&["export", problem, "package"])?;
        let mut sources = Vec::new();
        for folder in fs::read_dir(desk.path().join("package/submissions"))? {
            for file in fs::read_dir(folder?.path())? {
                sources.push(file?.path());
            }
        }
        sources.sort();
        let mut zip = ZipWriter::new(File::create(desk.path().join("class.zip"))?);
        for (number, source) in (1..=STUDENTS).zip(sources.iter().cycle()) {
            let extension = source.extension().unwrap_or_default().display().to_string();
            let name = format!("Student {number}_{number}_assignsubmission_file/main.{extension}");
            zip.start_file(name, SimpleFileOptions::default())?;
            // As students start theirs.
            zip.write_all(if extension == "cpp" { b"#include <bits/stdc++.h>\n" } else { b"" })?;
            zip.write_all(&fs::read(source)?)?;
        }
        zip.finish()?;

        let start = Instant::now();
        let output = judge(&["grade", problem, "class.zip", "--json"])?;
        let seconds = start.elapsed().as_secs_f64();
        assert!(output.status.success(), "somebody was not graded");
        let grades: Value = serde_json::from_slice(&output.stdout)?;
        let rows = grades["submissions"].as_array().ok_or("no rows")?;
        assert_eq!(rows.len(), STUDENTS);
        let full = rows.iter().filter(|row| row["score"] == 100).count();
        println!("{problem:10} {seconds:5.1} s, with full marks for {full}");
    }
    Ok(())
}
