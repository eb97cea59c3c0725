//! The Italian YAML format, which `cmsImportTask` reads.

use super::package::{File, Package};
use super::{pdf, statement};
use crate::task::Task;

pub(super) fn files(package: &Package, name: Option<String>) -> Vec<File> {
    let materials = &package.materials;
    let mut files = vec![
        File::new("statement/statement.pdf", pdf::render(&statement::whole(package))),
        File::new("gen/validate.py", &materials.validator),
    ];
    // A script, not source: CMS would silently compare words if nobody had compiled it.
    files.extend(
        materials.checker.iter().map(|checker| File::new("check/checker", &checker.python)),
    );
    files.extend(package.solutions("sol"));
    files.extend(package.samples.iter().flat_map(|case| case.files("att", "out")));

    // CMS counts the lines under each `#ST`, and takes that many numbered cases for the subtask.
    let (mut listing, mut count) = (String::new(), 0);
    for (subtask, cases) in package.subtasks() {
        listing += &format!("#ST: {}\n", subtask.points);
        for case in cases {
            listing += &format!("{}\n", case.name);
            files.push(File::new(format!("input/input{count}.txt"), &case.input));
            files.push(File::new(format!("output/output{count}.txt"), &case.answer));
            count += 1;
        }
    }
    files.push(File::new("gen/GEN", listing));

    let name = name.as_deref().unwrap_or(package.variant.name());
    let [infile, outfile] = package.variant.files().unwrap_or_default();
    let settings = format!(
        "name: {name:?}\ntitle: {}\nprimary_language: en\ntime_limit: {}\nmemory_limit: {}\n\
         infile: {infile:?}\noutfile: {outfile:?}\nn_input: {count}\npublic_testcases: all\n\
         score_mode: max_subtask\ntoken_mode: disabled\n",
        materials.title,
        package.limits.time.as_secs(),
        package.megabytes(),
    );
    files.push(package.settings("task.yaml", &settings));
    files
}
