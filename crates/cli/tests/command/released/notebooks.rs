//! The release's example notebooks, and odd ones that it read, each beside the odds that it gave.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use whodunit_cards::Draft;

use crate::process::run;

pub(crate) const FOLDER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/command/released/notebooks");

fn notebooks() -> Vec<PathBuf> {
    let files = fs::read_dir(FOLDER).unwrap().map(|file| file.unwrap().path());
    let texts = Vec::from_iter(files.filter(|path| path.extension().is_some_and(|it| it == "txt")));
    assert!(texts.len() >= 24, "some are missing");
    texts
}

fn released_odds(notebook: &Path) -> Value {
    serde_json::from_slice(&fs::read(notebook.with_extension("json")).unwrap()).unwrap()
}

/// The release read a doubtful line as its last mend does.
fn opened(path: &Path) -> Draft {
    let mut draft: Draft = fs::read_to_string(path).unwrap().parse().unwrap();
    while let Some(doubt) = draft.notebook().doubts().first() {
        assert!(odds(draft.text())["odds"].is_null(), "{}", draft.text());
        draft = draft.mends(doubt).pop().unwrap().1;
    }
    draft
}

fn odds(notebook: impl AsRef<[u8]>) -> Value {
    let ran = run(&["cards", "odds", "--json"], notebook);
    serde_json::from_str(&ran.out).expect(&ran.err)
}

/// Fields may be added, and sentences worded anew. A proven 0 or 1 must stay exactly that.
fn assert_keeps(old: &Value, new: &Value, place: &str) {
    match old {
        Value::Object(fields) => fields.iter().for_each(|(key, old)| match key.as_str() {
            "warnings" => {}
            "problem" | "remedy" | "caution" => assert_eq!(old.is_string(), new[key].is_string()),
            _ => assert_keeps(old, &new[key], &format!("{place} {key}")),
        }),
        _ => match old.as_f64().zip(new.as_f64()) {
            Some((old, new)) if old.fract() > 0.0 => {
                assert!((old - new).abs() < 1e-9, "{place}: {old} is now {new}");
            }
            _ => assert_eq!(old, new, "{place}"),
        },
    }
}

#[test]
fn every_notebook_gives_the_odds_that_it_gave() {
    for path in notebooks() {
        let now = odds(opened(&path).text());
        assert_keeps(&released_odds(&path), &now, &path.to_string_lossy());
    }
}

#[test]
fn and_gives_them_again_once_its_header_has_been_edited() {
    for path in notebooks() {
        let old = released_odds(&path);
        let mut draft = opened(&path);
        let table = draft.notebook().table().clone();
        draft.reseat(&table, &Vec::from_iter(table.seats().map(Some))).unwrap();
        assert_keeps(&old["odds"], &odds(draft.text())["odds"], draft.text());
    }
}
