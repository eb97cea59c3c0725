//! A page for each student, which says nothing of any other, nor of the seed.

use std::collections::HashSet;

use super::grades::{Grades, Row};
use super::head;
use crate::text::inert;
use crate::{Language, say};

/// A text is shown up to this many lines, each up to this many characters.
const LINES: usize = 60;
const WIDTH: usize = 3000;
/// In characters, of up to four bytes. A file's name may have 255.
const LONGEST_NAME: usize = 55;

const HEAD: &str = r#"<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark }
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem }
h2 { font-size: 1rem; margin-bottom: 0 }
pre { background: #8882; padding: .6rem; overflow-x: auto }
</style>"#;

/// Each page's file name and HTML. No two names are the same, even on a disk that ignores case.
pub fn pages(language: Language, grades: &Grades) -> Vec<(String, String)> {
    let mut taken = HashSet::new();
    let page = |row: &Row| {
        let is_safe = |letter: char| letter.is_alphanumeric() || " -_()".contains(letter);
        let letters = row.student.chars().take(LONGEST_NAME);
        let stem = String::from_iter(letters.map(|it| if is_safe(it) { it } else { '_' }));
        let stem = if stem.starts_with(char::is_alphanumeric) { stem } else { format!("_{stem}") };
        let (mut name, mut number) = (format!("{stem}.html"), 1);
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}.html");
        }
        (name, page(language, row))
    };
    grades.submissions.iter().map(page).collect()
}

fn page(language: Language, row: &Row) -> String {
    let verdict = say!(language, judge_verdict, verdict = row.verdict);
    let headline = match row.score {
        Some(score) => say!(language, class_page_score, verdict, score),
        None => verdict,
    };
    let (code, name) = (language.code(), inert(&row.student));
    let mut html = format!("<!doctype html>\n<html lang=\"{code}\">\n{HEAD}\n");
    html += &(element("title", &name) + &element("h1", &name));
    let file = (!row.file.is_empty()).then(|| say!(language, class_page_file, file = row.file));
    let said = [
        Some(&headline),
        Some(&row.reason),
        row.diagnosis.as_ref(),
        file.as_ref(),
        Some(&row.note),
    ];
    html.extend(
        said.into_iter().flatten().filter(|it| !it.is_empty()).map(|it| element("p", &inert(it))),
    );
    let errors = match row.cpu_seconds {
        Some(_) => say!(language, judge_title_errors),
        None => say!(language, judge_title_compiler),
    };
    for (title, text) in [
        (say!(language, judge_title_input), row.input.as_ref()),
        (say!(language, judge_title_expected), row.expected.as_ref()),
        (say!(language, judge_title_got), row.got.as_ref()),
        (errors, row.stderr.as_ref().filter(|text| !text.is_empty())),
        (say!(language, judge_title_why), row.why.as_ref()),
    ] {
        let Some(text) = text else { continue };
        let shown = match text.trim() {
            "" => say!(language, judge_nothing),
            _ => head(text, LINES, WIDTH),
        };
        html += &(element("h2", &title) + &element("pre", &format!("\n{shown}")));
    }
    html + "</html>\n"
}

fn element(tag: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<{tag}>{text}</{tag}>\n")
}
