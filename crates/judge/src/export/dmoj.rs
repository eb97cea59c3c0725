//! A problem folder for a DMOJ judge. The statement and the limits are entered on its site.

use super::package::{Case, File, Package};
use super::statement;

pub(super) fn files(package: &Package) -> Vec<File> {
    let materials = &package.materials;
    let mut files = vec![
        package.settings("init.yml", &settings(package)),
        File::new("statement.md", statement::whole(package)),
        File::new("validate.py", &materials.validator),
    ];
    files.extend(materials.checker.iter().map(|checker| File::new("checker.py", &checker.python)));
    files.extend(package.solutions("solutions"));
    files.extend(package.secret.iter().flat_map(|case| case.files("data", "out")));
    files
}

fn settings(package: &Package) -> String {
    let mut text = format!("output_limit_length: {}\n", package.limits.output);
    if package.materials.checker.is_some() {
        text += "checker: checker.py\n";
    }
    text += "test_cases:\n";
    let paths = |Case { name, .. }: &Case| format!("in: data/{name}.in, out: data/{name}.out");
    for (subtask, cases) in package.subtasks() {
        if let [case] = cases[..] {
            text += &format!("- {{points: {}, {}}}\n", subtask.points, paths(case));
        } else {
            text += &format!("- points: {}\n  batched:\n", subtask.points);
            text.extend(cases.into_iter().map(|case| format!("  - {{{}}}\n", paths(case))));
        }
    }
    text
}
