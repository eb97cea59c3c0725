//! A package's groups as subtasks. An error names the setting that cannot be followed.

use std::path::{Path, PathBuf};

use super::package::Groups;
use super::shelf::{number, words};
use crate::task::Subtask;

/// With each, the most that a validator can give one of its cases, before any average is taken.
type Scheme = Result<Vec<(Subtask, f64)>, &'static str>;

pub(super) struct Tree<'a> {
    pub(super) groups: &'a Groups,
    /// In the order of the tests.
    pub(super) inputs: &'a [PathBuf],
    pub(super) data: &'a Path,
}

fn subtask(points: f64, cases: Vec<usize>) -> (Subtask, f64) {
    (Subtask { points, cases, needs: Vec::new() }, points)
}

impl Tree<'_> {
    fn cases(&self, path: &Path) -> Vec<usize> {
        (0..self.inputs.len()).filter(|&at| self.inputs[at].starts_with(path)).collect()
    }

    /// The cases and groups just within a group.
    fn members(&self, group: &Path) -> Vec<PathBuf> {
        let names = self.inputs.iter().filter_map(|it| it.strip_prefix(group).ok()?.iter().next());
        let mut members = Vec::from_iter(names.map(|name| group.join(name)));
        members.dedup();
        members
    }

    fn forgives(&self, group: &Path) -> bool {
        let flags = words(self.groups.inherited(group, "grader_flags"));
        flags.iter().any(|flag| flag == "accept_if_any_accepted" || flag == "always_accept")
    }

    pub(super) fn legacy(&self, validator_scores: bool) -> Scheme {
        self.legacy_group(self.data, validator_scores, None)
    }

    /// `allotted` is a case's even share of its group's range.
    fn legacy_group(&self, path: &Path, validator_scores: bool, allotted: Option<f64>) -> Scheme {
        let setting = |key| self.groups.inherited(path, key);
        let top = words(setting("range")).get(1).and_then(|top| top.parse::<f64>().ok());
        let top = top.filter(|top| top.is_finite());
        let whole = |most: Option<f64>| {
            let points = match validator_scores {
                true => most.ok_or("range: inf")?,
                false => number(setting("accept_score")).unwrap_or(1.0),
            };
            Ok(vec![subtask(points, self.cases(path))])
        };
        let (flags, members) = (words(setting("grader_flags")), self.members(path));
        let is_flat = members.iter().all(|member| member.is_file());
        let mode = flags.iter().rfind(|flag| ["sum", "avg", "min", "max"].contains(&&flag[..]));
        if number(setting("reject_score")).is_some_and(|points| points != 0.0) {
            return Err("reject_score");
        }
        if path == self.data && flags.iter().any(|flag| flag == "ignore_sample") {
            return self.legacy_group(&path.join("secret"), validator_scores, None);
        }
        let weight = match mode.map_or("sum", String::as_str) {
            _ if path.is_file() => return whole(allotted),
            "min" if is_flat => return whole(top),
            "sum" => 1.0,
            "avg" => 1.0 / members.len() as f64,
            "min" => return Err("grader_flags: min"),
            _ => return Err("grader_flags: max"),
        };
        let allotted = top.map(|top| top / weight / members.len() as f64);
        let forgives = self.forgives(path);
        let goes_on = words(setting("on_reject")) == ["continue"];
        let (mut subtasks, mut needs) = (Vec::new(), Vec::new());
        // A group that forgives a failed case does not pass the failure up.
        let binding = |member: &PathBuf| {
            if member.is_dir() && self.forgives(member) { Vec::new() } else { self.cases(member) }
        };
        if !forgives {
            needs.extend(members.iter().flat_map(binding));
        }
        for member in members {
            for (mut subtask, worth) in self.legacy_group(&member, validator_scores, allotted)? {
                subtask.points *= weight;
                subtask.needs.extend(&needs);
                subtasks.push((subtask, worth));
            }
            if forgives && !goes_on {
                needs.extend(binding(&member));
            }
        }
        Ok(subtasks)
    }

    pub(super) fn current(&self) -> Scheme {
        self.current_group(&self.data.join("secret"), true)
    }

    fn current_group(&self, path: &Path, is_secret: bool) -> Scheme {
        let setting = |key| self.groups.own(path, key);
        let points = match setting("max_score") {
            points if points.is_badvalue() && is_secret => 100.0,
            points => number(points).ok_or("max_score: unbounded")?,
        };
        let (cases, members) = (self.cases(path), self.members(path));
        let has_groups = is_secret && members.iter().any(|it| it.join("test_group.yaml").exists());
        let usual = if is_secret { "sum" } else { "pass-fail" };
        let mut subtasks = match setting("score_aggregation").as_str().unwrap_or(usual) {
            "sum" if has_groups => {
                let groups = members.iter().map(|group| self.current_group(group, false));
                groups.collect::<Result<Vec<_>, _>>()?.concat()
            }
            "sum" => {
                cases.iter().map(|&at| subtask(points / cases.len() as f64, vec![at])).collect()
            }
            "min" if !has_groups => vec![subtask(points, cases)],
            "pass-fail" => vec![subtask(points, cases)],
            _ => return Err("score_aggregation"),
        };
        for group in words(setting("require_pass")) {
            let needs = self.cases(&self.data.join(group));
            subtasks.iter_mut().for_each(|(subtask, _)| subtask.needs.extend(&needs));
        }
        Ok(subtasks)
    }
}
