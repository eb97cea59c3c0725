//! Judges an output by words, or asks the problem's own checker.

use std::fs;

use super::Test;
use super::compare::Comparison;
use super::helper::Helper;
use crate::obstacle::{Fault, Obstacle, gist};
use crate::ruling::{Finding, Reason, Ruling, Score};
use crate::run::MEGABYTE;

/// A checker's points are passed on as so many parts of what the case is worth.
const PARTS: u32 = 1_000_000;
const LONGEST_REMARK: usize = 300;

pub(super) enum Checker<'a> {
    /// With a test's flags.
    Words,
    /// All must accept.
    Kattis(Vec<Helper<'a>>),
    Testlib(Helper<'a>),
}

impl Checker<'_> {
    pub(super) fn rule(
        &self,
        test: &Test,
        input: &str,
        answer: &str,
        output: &[u8],
    ) -> Result<Ruling, Obstacle> {
        match self {
            Self::Words => {
                let comparison = Comparison::new(&test.flags).map_err(|it| it.of(&test.name))?;
                Ok(comparison.rule(answer, output))
            }
            Self::Kattis(validators) => {
                let mut ruling = Ruling::new(Finding::Right, Reason::Right(1));
                for validator in validators {
                    if ruling.finding == Finding::Right {
                        ruling = kattis(validator, test, input, answer, output)?;
                    }
                }
                Ok(ruling)
            }
            Self::Testlib(checker) => {
                let ruling = testlib(checker, input, answer, output)?;
                // One that refuses everything must not fail anybody.
                let is_sound = ruling.finding == Finding::Right
                    || testlib(checker, input, answer, answer.as_bytes())?.finding
                        == Finding::Right;
                if is_sound { Ok(ruling) } else { Err(Fault::RefusesAnswer.of(&checker.file)) }
            }
        }
    }
}

fn kattis(
    validator: &Helper<'_>,
    test: &Test,
    input: &str,
    answer: &str,
    output: &[u8],
) -> Result<Ruling, Obstacle> {
    let desk = tempfile::tempdir()?;
    // Whole paths, since a `run` script may change folder.
    let paths = ["input", "answer", "feedback/"].map(|name| desk.path().join(name));
    fs::write(&paths[0], input)?;
    fs::write(&paths[1], answer)?;
    fs::create_dir(&paths[2])?;
    let names = paths.each_ref().map(|path| path.display().to_string());
    let arguments = Vec::from_iter(names.iter().chain(&test.flags).map(String::as_str));
    let (status, run) = validator.run(desk.path(), &arguments, output)?;
    let feedback = |name: &str| {
        let path = paths[2].join(name);
        path.symlink_metadata().ok().filter(|file| file.is_file() && file.len() < MEGABYTE)?;
        Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned())
    };
    let finding = match status {
        Some(42) => Finding::Right,
        Some(43) => Finding::Wrong,
        _ => return Err(validator.failed(run)),
    };
    let said = ["teammessage.txt", "judgemessage.txt"].into_iter().filter_map(feedback);
    let said = String::from_iter(said.map(|it| it + "\n")) + &String::from_utf8_lossy(&run.errors);
    let mut ruling = Ruling::new(finding, remark(&said));
    for (file, whole) in [("score.txt", test.worth), ("score_multiplier.txt", 1.0)] {
        if let Some(text) = feedback(file).filter(|_| test.worth > 0.0) {
            let points = text.trim().parse::<f64>().ok().filter(|points| points.is_finite());
            let points = points.ok_or_else(|| Fault::NotNumber(file.into()).of(&validator.file))?;
            let points = (points / whole * f64::from(PARTS)).round() as u32;
            ruling.score = Some(Score { points, out_of: PARTS });
        }
    }
    Ok(ruling)
}

fn testlib(
    checker: &Helper<'_>,
    input: &str,
    answer: &str,
    output: &[u8],
) -> Result<Ruling, Obstacle> {
    let (desk, names) = (tempfile::tempdir()?, ["input", "output", "answer"]);
    // BOJ trims what programs print, and its checkers rely on that.
    for (name, text) in
        names.iter().zip([input.into(), trimmed(output), trimmed(answer.as_bytes())])
    {
        fs::write(desk.path().join(name), text)?;
    }
    let (status, run) = checker.run(desk.path(), &names, b"")?;
    let finding = match status {
        Some(0) => Finding::Right,
        Some(1) => Finding::Wrong,
        // A wrong form, text left over, and an output cut short.
        Some(2 | 4 | 8) => Finding::Malformed,
        _ => return Err(checker.failed(run)),
    };
    Ok(Ruling::new(finding, remark(&String::from_utf8_lossy(&run.errors))))
}

/// Without white space at the end of any line, nor a last line feed.
pub(super) fn trimmed(text: &[u8]) -> Vec<u8> {
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    Vec::from_iter(lines.map(<[u8]>::trim_ascii_end)).join(&b'\n')
}

fn remark(said: &str) -> Reason {
    match gist(said) {
        "" => Reason::Refused,
        said => Reason::Said(said.chars().take(LONGEST_REMARK).collect()),
    }
}
