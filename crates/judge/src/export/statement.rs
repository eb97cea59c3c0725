//! Puts a statement together, in Markdown.

use super::package::Package;
use crate::materials::Marking;
use crate::task::Task;

/// For a judge that adds the limits and the samples itself.
pub(super) fn bare(package: &Package) -> String {
    compose(package, "", "")
}

/// All that a contestant needs.
pub(super) fn whole(package: &Package) -> String {
    let (seconds, megabytes) = (package.limits.time.as_secs(), package.megabytes());
    let streams = match package.variant.files() {
        Some([input, output]) => format!("Read the file `{input}` and write the file `{output}`."),
        None => "Read standard input and write standard output.".to_owned(),
    };
    let limits = format!("Time limit: {seconds} s. Memory limit: {megabytes} MB. {streams}\n\n");
    let samples = package.samples.iter().map(|case| {
        let (name, input, answer) = (&case.name, &case.input, &case.answer);
        format!(
            "## Sample input {name}\n\n```\n{input}```\n\n\
             ## Sample output {name}\n\n```\n{answer}```\n\n"
        )
    });
    compose(package, &limits, &samples.collect::<String>())
}

fn compose(package: &Package, limits: &str, samples: &str) -> String {
    let materials = &package.materials;
    let mut text = format!("# {}\n\n{limits}{}\n", materials.title, package.statement);
    if package.marking == Marking::Points {
        text += "## Scoring\n\n";
        for (number, subtask) in (1..).zip(&materials.subtasks) {
            text +=
                &format!("- Subtask {number} ({} points): {}.\n", subtask.points, subtask.terms);
        }
        text += "\n";
    }
    format!("{text}{samples}## Credit\n\n{}\n", materials.credit)
}
