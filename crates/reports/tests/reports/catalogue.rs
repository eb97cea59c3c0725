//! The compiler finds a key that is missing; this finds one that nothing says.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn every_key_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["src", "../cli/src", "../page/src", "../page/files", "../wasm/page"];
    let sources = folders.iter().flat_map(|folder| files(&root.join(folder)));
    let sources =
        sources.filter(|path| path.extension().is_some_and(|it| it == "rs" || it == "js"));
    let code = String::from_iter(sources.map(|path| fs::read_to_string(path).unwrap()));
    let words: HashSet<_> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();

    let english = files(&root.join("i18n/en"));
    let english = String::from_iter(english.iter().map(|path| fs::read_to_string(path).unwrap()));
    let messages = english.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let keys = Vec::from_iter(messages.filter_map(|line| line.split([' ', '=']).next()));
    assert!(keys.contains(&"list_and"));
    assert_eq!(Vec::from_iter(keys.into_iter().filter(|key| !words.contains(key))), [""; 0]);
}
