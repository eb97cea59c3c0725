//! A Kattis package, in the legacy format or that of 2025-09.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use yaml_rust2::Yaml;

use super::checker::Checker;
use super::compare::Comparison;
use super::shelf::words;
use super::{Folder, Test, scoring};
use crate::obstacle::{Fault, Obstacle};
use crate::run::MEGABYTE;

const SETTINGS: &str = "problem.yaml";
const VERSIONS: [&str; 6] =
    ["legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09"];
const TYPES: [&str; 5] = ["pass-fail", "scoring", "default", "custom", "score"];

pub(super) fn is_at(path: &Path) -> bool {
    path.join(SETTINGS).is_file() || path.join("data/secret").is_dir()
}

/// The settings of each folder of `data`, and of each case.
#[derive(Default)]
pub(super) struct Groups(HashMap<PathBuf, Yaml>);

impl Groups {
    pub(super) fn own(&self, path: &Path, key: &str) -> &Yaml {
        self.0.get(path).map_or(&Yaml::BadValue, |settings| &settings[key])
    }

    pub(super) fn inherited(&self, path: &Path, key: &str) -> &Yaml {
        let mut values = path.ancestors().map(|path| self.own(path, key));
        values.find(|value| !value.is_badvalue()).unwrap_or(&Yaml::BadValue)
    }
}

impl Folder<'_> {
    pub(super) fn read_package(&mut self, is_first: bool) -> Result<(), Obstacle> {
        let (shelf, root) = (&self.shelf, &self.shelf.root);
        let settings = shelf.settings(&root.join(SETTINGS))?;
        let version = words(&settings["problem_format_version"]).join(" ");
        let is_legacy = version.is_empty() || version.starts_with("legacy");
        let types = [words(&settings["type"]), words(&settings["validation"])].concat();
        let is = |kind: &str| types.iter().any(|one| one == kind);
        let is_there = |name: &&str| root.join(name).is_dir();
        let unsupported = (types.iter().map(String::as_str).find(|it| !TYPES.contains(it)))
            .or(Some(&*version).filter(|it| !it.is_empty() && !VERSIONS.contains(it)))
            .or(["include", "static_validator"].into_iter().find(is_there))
            .or(settings["constants"].is_hash().then_some("constants"))
            .or((words(&settings["grading"]["objective"]) == ["min"]).then_some("objective: min"));
        if let Some(what) = unsupported {
            return Err(Fault::Unsupported(what.to_owned()).of(SETTINGS));
        }

        let (data, mut groups, mut inputs) = (root.join("data"), Groups::default(), Vec::new());
        let [sample, secret] = ["sample", "secret"].map(|name| data.join(name));
        let within = [shelf.list(&sample, 16)?, shelf.list(&secret, 16)?].concat();
        for path in [data.clone(), sample, secret].into_iter().chain(within) {
            let file = if path.is_dir() {
                let files = ["testdata.yaml", "test_group.yaml"].map(|name| path.join(name));
                files.into_iter().find(|file| file.exists())
            } else if path.extension().is_some_and(|extension| extension == "in") {
                inputs.push(path.clone());
                Some(path.with_extension("yaml"))
            } else {
                None
            };
            groups.0.extend(file.map(|it| shelf.settings(&it)).transpose()?.map(|it| (path, it)));
        }
        for path in &inputs {
            let setting = |key| words(groups.inherited(path, key));
            let unsupported = [
                ("args", !setting("args").is_empty()),
                (".files", path.with_extension("files").exists()),
                ("grading: custom", setting("grading") == ["custom"]),
                (
                    "output_validator_flags",
                    groups.inherited(path, "output_validator_flags").is_hash(),
                ),
            ];
            let answer = path.with_extension("ans");
            match unsupported.iter().find(|(_, is_used)| *is_used) {
                Some((what, _)) => {
                    return Err(shelf.fault(path, Fault::Unsupported((*what).into())));
                }
                None if !answer.is_file() => return Err(shelf.fault(path, Fault::NoAnswer)),
                None => {}
            }
            let own = ["output_validator_flags", "output_validator_args"].map(setting).concat();
            let flags = [words(&settings["validator_flags"]), own].concat();
            let (name, input) = (shelf.name(path), shelf.input(path)?);
            self.tests.push(Test { name, input, answer, flags, worth: 0.0 });
        }
        if is("scoring") {
            let tree = scoring::Tree { groups: &groups, inputs: &inputs, data: &data };
            let subtasks = if is_legacy { tree.legacy(is("score")) } else { tree.current() };
            for (subtask, worth) in
                subtasks.map_err(|it| Fault::Unsupported(it.into()).of("data"))?
            {
                subtask.cases.iter().for_each(|&at| self.tests[at].worth = worth);
                self.subtasks.push(subtask);
            }
        }

        let [several, one] = ["output_validators", "output_validator"].map(|name| root.join(name));
        let validators = match is_legacy {
            true if !is("custom") => Vec::new(),
            _ if one.is_dir() => vec![one],
            _ => shelf.list(&several, 1)?,
        };
        if !validators.is_empty() {
            let built = validators.iter().map(|path| shelf.helper(path));
            self.checker = Checker::Kattis(built.collect::<Result<_, _>>()?);
        } else if is("custom") {
            return Err(shelf.fault(&several, Fault::NoLanguage));
        } else {
            for test in &self.tests {
                Comparison::new(&test.flags).map_err(|fault| fault.of(&test.name))?;
            }
        }
        self.read_limits(&settings["limits"], is_legacy, is_first)
    }

    fn read_limits(
        &mut self,
        limits: &Yaml,
        is_legacy: bool,
        is_first: bool,
    ) -> Result<(), Obstacle> {
        let shelf = &self.shelf;
        let limit = |key| shelf.limit(SETTINGS, limits, key);
        let bytes =
            |key, usual| limit(key).map(|it| it.map_or(usual, |it| (it * MEGABYTE as f64) as u64));
        self.limits.memory = bytes("memory", self.limits.memory)?;
        self.limits.output = bytes("output", self.limits.output)?;
        let mut seconds = limit("time_limit")?;
        for name in [".timelimit", "domjudge-problem.ini"] {
            let path = shelf.root.join(name);
            let text =
                if seconds.is_none() && path.exists() { shelf.text(&path)? } else { continue };
            let value = text.lines().find_map(|line| match line.split_once('=') {
                Some((key, value)) => (key.trim() == "timelimit").then_some(value),
                None => (name == ".timelimit" && !line.trim().is_empty()).then_some(line),
            });
            let value =
                value.map(|value| value.trim().trim_matches(['"', '\'']).parse::<f64>().ok());
            let value = value.map(|value| value.filter(|&it| it > 0.0 && it < 1e9));
            let refuse = || Fault::NotNumber("timelimit".into()).of(name);
            seconds = value.map(|value| value.ok_or_else(refuse)).transpose()?;
        }
        if seconds.is_none() && is_first && shelf.examiner.time.is_none() {
            let times = match is_legacy {
                true => limit("time_multiplier")?.unwrap_or(5.0),
                false => {
                    (shelf.limit(SETTINGS, &limits["time_multipliers"], "ac_to_time_limit")?)
                        .unwrap_or(2.0)
                }
            };
            let step = limit("time_resolution")?.unwrap_or(1.0);
            let slowest = self.slowest_accepted()?.map(|time| time.as_secs_f64());
            seconds = slowest.map(|slowest| (slowest * times / step).ceil().max(1.0) * step);
        }
        self.limits.time = seconds.map_or(self.limits.time, Duration::from_secs_f64);
        Ok(())
    }

    /// Among those that build and run here.
    fn slowest_accepted(&self) -> Result<Option<Duration>, Obstacle> {
        let mut slowest = None;
        for path in self.shelf.list(&self.shelf.root.join("submissions/accepted"), 1)? {
            let time = self.shelf.helper(&path).and_then(|solution| {
                let mut runs = self.tests.iter().map(|test| solution.ask(&[], &test.input));
                runs.try_fold(Duration::ZERO, |most, run| Ok(most.max(run?.1)))
            });
            match time {
                Ok(time) => slowest = slowest.max(Some(time)),
                Err(obstacle @ (Obstacle::Io(_) | Obstacle::Unconfinable(_))) => {
                    return Err(obstacle);
                }
                Err(_) => {}
            }
        }
        Ok(slowest)
    }
}
