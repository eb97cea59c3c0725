//! Exported packages.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use whodunit_judge::{Finding, Problem};

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let below = |path: PathBuf| {
        if path.is_dir() { files(&path) } else { vec![path] }
    };
    paths.flat_map(below).collect()
}

#[test]
fn a_package_has_every_file_of_its_folder_and_right_data() {
    for &problem in Problem::ALL {
        let package = tempfile::tempdir().unwrap();
        problem.export(package.path()).unwrap();

        let source = PathBuf::from(format!("src/{problem}/package"));
        for file in files(&source) {
            let copy = package.path().join(file.strip_prefix(&source).unwrap());
            assert_eq!(fs::read(copy).ok(), fs::read(&file).ok(), "{file:?}");
        }

        let mut inputs = files(&package.path().join("data"));
        inputs.retain(|path| path.extension().unwrap() == "in");
        assert!(inputs.len() > problem.shapes().len());
        for path in inputs {
            let [input, answer] =
                ["in", "ans"].map(|kind| fs::read(path.with_extension(kind)).unwrap());
            assert_eq!(problem.validate(&input), Ok(()), "{path:?}");
            let ruling = problem.check(&input, &answer).unwrap();
            assert_eq!(ruling.finding, Finding::Right, "{path:?}");
        }
    }
}

#[test]
fn a_folder_with_files_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mine = folder.path().join(".notes");
    fs::write(&mine, "mine").unwrap();
    let error = Problem::Ducks.export(folder.path()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::DirectoryNotEmpty);
    assert_eq!(files(folder.path()), [mine]);
}
