//! A problem with its data, ready to be laid out for any judge.

use crate::materials::{Marking, Materials, Sample, Subtask};
use crate::run::{Limits, MEGABYTE};
use crate::task::Task;
use crate::variant::Variant;

pub(super) struct File {
    /// Within the package, with forward slashes.
    pub(super) path: String,
    pub(super) bytes: Vec<u8>,
}

impl File {
    pub(super) fn new(path: impl Into<String>, bytes: impl AsRef<[u8]>) -> Self {
        Self { path: path.into(), bytes: bytes.as_ref().to_vec() }
    }
}

pub(super) struct Case {
    /// Names sort in the order in which cases should run.
    pub(super) name: String,
    pub(super) about: &'static str,
    pub(super) input: String,
    pub(super) answer: String,
}

impl Case {
    /// The input as `NAME.in` in that folder, and the answer with the extension given.
    pub(super) fn files(&self, folder: &str, extension: &str) -> [File; 2] {
        [("in", &self.input), (extension, &self.answer)]
            .map(|(extension, text)| File::new(format!("{folder}/{}.{extension}", self.name), text))
    }
}

pub(super) struct Package {
    pub(super) variant: Variant,
    pub(super) statement: String,
    pub(super) marking: Marking,
    pub(super) limits: Limits,
    pub(super) materials: Materials,
    pub(super) samples: Vec<Case>,
    pub(super) secret: Vec<Case>,
    seed: u64,
}

impl Package {
    pub(super) fn new(variant: Variant, statement: &str, marking: Marking, seed: u64) -> Self {
        let (limits, mut materials) = (variant.limits(), variant.materials(marking));
        materials.samples.retain(|sample| variant.validate(sample.input.as_bytes()).is_ok());
        if materials.samples.is_empty() {
            materials.samples.push(Sample::new(&variant.generate(0)));
        }
        if variant.is_small() {
            materials.solutions.retain(|solution| solution.path.starts_with("accepted/"));
        }
        let case = |name, about, input: String, answer: Option<&str>| {
            let answer = answer.map_or_else(|| variant.solve(&input), String::from);
            Case { name, about, input, answer }
        };
        let samples = (1..).zip(&materials.samples).map(|(number, sample): (u32, _)| {
            case(number.to_string(), "a sample", sample.input.clone(), sample.answer)
        });
        let edges = variant.each_shape_and_size(seed);
        let digits = edges.len().to_string().len().max(2);
        let secret = (1..).zip(edges).map(|(number, (shape, input))| {
            case(format!("{number:0digits$}-{}", shape.name()), shape.about(), input, None)
        });
        let (samples, secret) = (samples.collect(), secret.collect());
        let statement = format!("{statement}\n\n{}", materials.remark).trim_end().to_owned() + "\n";
        Self { variant, statement, marking, limits, materials, samples, secret, seed }
    }

    /// A file of YAML that no contestant sees, headed by the seed.
    pub(super) fn settings(&self, path: &str, yaml: &str) -> File {
        File::new(path, format!("# The secret data comes from --seed {}\n{yaml}", self.seed))
    }

    pub(super) fn megabytes(&self) -> u64 {
        self.limits.memory / MEGABYTE
    }

    /// Each subtask, with every case that keeps to its terms.
    pub(super) fn subtasks(&self) -> impl Iterator<Item = (&Subtask, Vec<&Case>)> {
        self.materials.subtasks.iter().map(|subtask| {
            (subtask, self.secret.iter().filter(|case| (subtask.admits)(&case.input)).collect())
        })
    }

    /// The solutions, in a folder for each verdict inside `folder`.
    pub(super) fn solutions(&self, folder: &str) -> Vec<File> {
        let files = self.materials.solutions.iter().map(|solution| {
            let path = match self.marking {
                Marking::Points => solution.path.to_owned(),
                Marking::AllOrNothing => {
                    solution.path.replace("partially_accepted", "wrong_answer")
                }
            };
            let text = match self.variant.files() {
                Some(names) => redirected(&path, &solution.text, names),
                None => solution.text.clone(),
            };
            File::new(format!("{folder}/{path}"), text)
        });
        files.collect()
    }
}

/// A solution that opens the two files in place of its standard streams.
fn redirected(path: &str, source: &str, [input, output]: [String; 2]) -> String {
    if path.ends_with(".py") {
        let streams = format!("sys.stdin, sys.stdout = open({input:?}), open({output:?}, \"w\")");
        // The first blank line follows the docstring.
        return source.replacen("\n\n", &format!("\n\nimport sys\n\n{streams}\n\n"), 1);
    }
    let opens =
        format!("std::freopen({input:?}, \"r\", stdin) && std::freopen({output:?}, \"w\", stdout)");
    let start = format!("int main() {{\n    if (!({opens})) {{\n        return 1;\n    }}\n");
    source.replacen("#include", "#include <cstdio>\n#include", 1).replace("int main() {\n", &start)
}
