//! The legacy ICPC format, for Kattis and for DOMjudge.

use rand::prelude::*;

use super::package::{Case, File, Package};
use super::{latex, pdf, statement};
use crate::materials::Marking;
use crate::run::MEGABYTE;
use crate::shape::Rng;
use crate::variant::Variant;

/// DOMjudge sets 128 MB aside for the JVM and its stack, and refuses Java and Kotlin if no more
/// is left for the heap.
const DOMJUDGE_MEMORY: u64 = 512 * MEGABYTE;

pub(super) fn kattis(package: &Package) -> Vec<File> {
    let Package { materials, limits, .. } = package;
    let mut files = vec![
        package.settings("problem.yaml", &settings(package)),
        File::new("domjudge-problem.ini", format!("timelimit = {}\n", limits.time.as_secs())),
        File::new("problem_statement/problem.en.tex", latex::render(&statement::bare(package))),
        File::new("input_validators/validate.py", &materials.validator),
    ];
    if let Some(checker) = &materials.checker {
        files.push(File::new("output_validators/table/validate.cpp", &checker.cpp));
    }
    files.extend(package.solutions("submissions"));
    files.extend(package.samples.iter().flat_map(|case| case.files("data/sample", "ans")));
    match package.marking {
        Marking::Points => files.extend(groups(package)),
        Marking::AllOrNothing => {
            files.extend(package.secret.iter().flat_map(|case| described(case, "data/secret")));
        }
    }
    files
}

pub(super) fn domjudge(mut package: Package) -> Vec<File> {
    package.limits.memory = package.limits.memory.max(DOMJUDGE_MEMORY);
    let mut files = kattis(&package);
    files.push(File::new("problem.pdf", pdf::render(&statement::whole(&package))));
    files
}

fn settings(package: &Package) -> String {
    let materials = &package.materials;
    let validation = match (&materials.checker, package.marking) {
        (None, _) => "",
        (Some(_), Marking::AllOrNothing) => "validation: custom\nvalidator_flags: full_marks\n",
        (Some(_), Marking::Points) => {
            "type: scoring\nvalidation: custom score\n\
             grading:\n  objective: max\n  show_test_data_groups: true\n"
        }
    };
    format!(
        "name: {}\nuuid: {}\nsource: {}\n\
         # This text, data and code are under MIT OR Apache-2.0, which the format has no word for.\n\
         license: permission\nrights_owner: The whodunit authors\n\
         limits:\n  memory: {}\n  output: {}\n{validation}",
        materials.title,
        uuid(package),
        materials.source,
        package.megabytes(),
        package.limits.output / MEGABYTE,
    )
}

/// A variant is another problem, so its identifier ends in digits drawn from its statement.
fn uuid(package: &Package) -> String {
    let Package { variant, materials, .. } = package;
    if *variant == Variant::new(variant.problem()).strict() {
        return materials.uuid.to_owned();
    }
    let stir = |seed: u64, byte| Rng::seed_from_u64(seed ^ u64::from(byte)).random::<u64>();
    format!("{}{:012x}", &materials.uuid[..24], package.statement.bytes().fold(0, stir) >> 16)
}

fn described(case: &Case, folder: &str) -> impl Iterator<Item = File> {
    let about = File::new(format!("{folder}/{}.desc", case.name), format!("{}\n", case.about));
    case.files(folder, "ans").into_iter().chain([about])
}

fn groups(package: &Package) -> Vec<File> {
    let grading = |folder: &str, on_reject: &str, most: u32, flags: &str| {
        let text = format!("on_reject: {on_reject}\nrange: 0 {most}\ngrader_flags: {flags}\n");
        File::new(format!("{folder}/testdata.yaml"), text)
    };
    let mut files = vec![
        grading("data", "continue", 100, "ignore_sample"),
        grading("data/sample", "continue", 100, "first_error"),
        grading("data/secret", "continue", 100, "first_error accept_if_any_accepted"),
    ];
    let digits = package.materials.subtasks.len().to_string().len();
    for (number, (subtask, cases)) in (1..).zip(package.subtasks()) {
        let folder = format!("data/secret/group{number:0digits$}");
        files.push(grading(&folder, "break", subtask.points, "min"));
        files.extend(cases.into_iter().flat_map(|case| described(case, &folder)));
    }
    files
}
