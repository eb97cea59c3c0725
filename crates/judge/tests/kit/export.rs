//! Exported packages. `.ci/judge all` gives them to the judges' own tools.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use whodunit_judge::Problem::{self, Broadcast, Ducks, Vienna};
use whodunit_judge::{ExportError, Finding, Format, Variant};
use whodunit_vienna::Reader;

/// Each file's text, by its path within the package.
type Package = BTreeMap<String, String>;

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let below = |path: PathBuf| {
        if path.is_dir() { files(&path) } else { vec![path] }
    };
    paths.flat_map(below).collect()
}

fn read(folder: &Path) -> Package {
    let entry = |path: PathBuf| {
        let name = path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
        (name, String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned())
    };
    files(folder).into_iter().map(entry).collect()
}

fn export(variant: &Variant, format: Format, seed: u64) -> Package {
    let folder = tempfile::tempdir().unwrap();
    let statement = format!("Up to {} letters of {}.", variant.letters(), variant.call());
    variant.export(folder.path(), format, &statement, seed).unwrap();
    read(folder.path())
}

/// Inputs and their answers, in any format.
fn cases(package: &Package) -> Vec<(&str, &str)> {
    let cases = package.iter().filter_map(|(path, input)| {
        let answer = match path.strip_suffix(".in") {
            Some(stem) => {
                [".ans", ".out"].iter().find_map(|end| package.get(&[stem, end].concat()))
            }
            None => package.get(&format!("output/output{}", path.strip_prefix("input/input")?)),
        };
        Some((input.as_str(), answer.unwrap().as_str()))
    });
    cases.collect()
}

#[test]
fn every_format_has_strict_and_right_data_and_every_solution() {
    for &problem in Problem::ALL {
        let strict = Variant::new(problem).strict();
        for &format in Format::ALL {
            let package = export(&Variant::new(problem), format, 1);
            assert!(cases(&package).len() >= Variant::new(problem).shapes().len());
            for (input, answer) in cases(&package) {
                assert_eq!(strict.validate(input.as_bytes()), Ok(()), "{input}");
                let ruling =
                    Variant::new(problem).check(input.as_bytes(), answer.as_bytes()).unwrap();
                assert_eq!(ruling.finding, Finding::Right, "{input}");
            }
            for source in read(format!("src/{problem}/package/submissions").as_ref()).values() {
                assert!(package.values().any(|text| text == source), "{source}");
            }
            assert!(package.values().all(|text| !text.contains("{{")), "{problem} {format}");
        }
    }
}

#[test]
fn nothing_of_the_contests_call_is_left_in_a_variant() {
    let frogs = Variant::new(Ducks).with_call("frog").unwrap().with_letters(7000).unwrap();
    let package = export(&frogs, Format::Domjudge, 1);
    assert!(package.values().all(|text| !text.contains("quack") && !text.contains("2500")));
    for path in ["problem.pdf", "problem_statement/problem.en.tex", "input_validators/validate.py"]
    {
        assert!(package[path].contains("frog") && package[path].contains("7000"), "{path}");
    }
}

#[test]
fn a_seed_decides_the_secret_data() {
    let [one, again, other] =
        [1, 1, 2].map(|seed| export(&Variant::new(Vienna), Format::Dmoj, seed));
    assert_eq!(one, again);
    assert!(cases(&one).iter().all(|case| !cases(&other).contains(case)));
}

#[test]
fn open_calls_stop_at_every_letter_under_any_seed() {
    for seed in 0..5 {
        let package = export(&Variant::new(Ducks), Format::Kattis, seed);
        let mut stops = BTreeSet::new();
        for (input, _) in cases(&package) {
            let heard = b"quack".map(|letter| input.matches(char::from(letter)).count());
            let drops: Vec<_> = (1..5).filter(|&at| heard[at] != heard[at - 1]).collect();
            if let [at] = drops[..]
                && heard[at - 1] == heard[at] + 5
            {
                stops.insert((at, input.ends_with("quack\n")));
            }
        }
        assert_eq!(stops.len(), 4 * 2, "{stops:?}");
    }
}

#[test]
fn each_player_is_left_with_only_disjoint_rivals_under_any_seed() {
    for seed in 0..3 {
        let package = export(&Variant::new(Vienna), Format::Kattis, seed);
        let mut doubters = BTreeSet::new();
        for game in cases(&package).iter().flat_map(|case| Reader::new(case.0.as_bytes())).flatten()
        {
            let told = game.explain();
            for (seat, gangs) in told.candidates.iter().enumerate() {
                let near = gangs.iter().filter(|&&gang| !(gang & game.gang()).is_empty());
                if told.known_after.is_none() && near.count() == 1 {
                    doubters.insert(seat);
                }
            }
        }
        assert_eq!(doubters.len(), 3);
    }
}

#[test]
fn domjudge_gets_a_pdf_room_for_java_and_no_partial_scores() {
    let vienna = export(&Variant::new(Vienna), Format::Domjudge, 1);
    assert!(
        vienna["problem.pdf"].starts_with("%PDF") && vienna["problem.yaml"].contains("memory: 512")
    );

    let package = export(&Variant::new(Broadcast), Format::Domjudge, 1);
    assert!(package["problem.yaml"].ends_with("validation: custom\nvalidator_flags: full_marks\n"));
    for (input, answer) in cases(&package) {
        let score = Variant::new(Broadcast)
            .check(input.as_bytes(), answer.as_bytes())
            .unwrap()
            .score
            .unwrap();
        assert_eq!(score.points, score.out_of, "even the sample must pass");
    }
}

#[test]
fn the_subtasks_of_cms_are_worth_100_and_count_its_cases() {
    for &problem in Problem::ALL {
        let package = export(&Variant::new(problem).with_files(), Format::Cms, 1);
        let subtasks = package["gen/GEN"].split("#ST: ").skip(1).map(|text| {
            let (points, cases) = text.split_once('\n').unwrap();
            (points.parse::<u32>().unwrap(), cases.lines().count())
        });
        let (points, sizes): (Vec<_>, Vec<_>) = subtasks.unzip();
        let count: usize = sizes.iter().sum();
        assert!(points.iter().sum::<u32>() == 100 && !sizes.contains(&0), "{points:?} {sizes:?}");
        assert!((0..count).all(|at| package.contains_key(&format!("input/input{at}.txt"))));
        let settings =
            format!("infile: \"{problem}.in\"\noutfile: \"{problem}.out\"\nn_input: {count}\n");
        assert!(package["task.yaml"].contains(&settings), "{}", package["task.yaml"]);
    }
}

#[test]
fn a_folder_with_files_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mine = folder.path().join(".notes");
    fs::write(&mine, "mine").unwrap();
    let error = Variant::new(Ducks).export(folder.path(), Format::Kattis, "", 1).unwrap_err();
    assert!(matches!(error, ExportError::NotEmpty));
    assert_eq!(files(folder.path()), [mine]);
}

#[test]
fn the_smallest_variants_have_legal_samples_and_a_case_for_each_subtask() {
    let vienna = Variant::new(Vienna).with_games(1).unwrap().with_turns(2).unwrap();
    for variant in [vienna.strict(), Variant::new(Ducks).with_letters(5).unwrap()] {
        let package = export(&variant, Format::Cms, 1);
        assert!(cases(&package).iter().all(|case| variant.validate(case.0.as_bytes()).is_ok()));
        assert!(
            package.contains_key("att/1.in") && !package.keys().any(|path| path.contains("wrong_"))
        );
        assert!(
            package["gen/GEN"].split("#ST: ").skip(1).all(|subtask| subtask.lines().count() > 1)
        );
    }
}

#[test]
fn cms_keeps_every_name_that_it_allows() {
    for (folder, name) in [("Week_3-frogs", "Week_3-frogs"), ("week 3", "ducks")] {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join(folder);
        Variant::new(Ducks).export(&folder, Format::Cms, "", 1).unwrap();
        assert!(read(&folder)["task.yaml"].contains(&format!("\nname: \"{name}\"\n")));
    }
}
