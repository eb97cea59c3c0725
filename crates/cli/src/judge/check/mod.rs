//! `whodunit judge check`, in its own convention, testlib's or Kattis's.

mod case;
mod kattis;
mod testlib;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use whodunit_judge::{Finding, Problem, Variant};
use whodunit_reports::{judge, say};

use self::case::{Case, Output};
use super::variant::Choice;
use crate::failure::{ANSWERED, Failure, Outcome, WRONG, conclude};
use crate::language;

const EXAMPLES: &str = "\
Examples:
  whodunit judge check vienna case.in mine.out
  whodunit judge check broadcast output_01.txt output_02.txt output_03.txt
  whodunit judge check broadcast --testlib case.in mine.out case.ans
  whodunit judge check broadcast --kattis case.in case.ans feedback/ < mine.out";

/// Judge one output, or the three of an output-only task
///
/// Exits 0 if it is right, and 1 with the reason if it is not. A Multi Communication table is
/// also scored. Like a real judge, this refuses an output that is not plain ASCII.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    choice: Choice,
    /// The input, or the first file that the convention names. `-` is standard input
    input: PathBuf,
    /// The output, or the second file [default: standard input]
    output: Option<PathBuf>,
    #[arg(hide = true)]
    third: Option<PathBuf>,
    /// What else the convention names. Our own flags come before the fourth word
    #[arg(allow_hyphen_values = true)]
    more: Vec<PathBuf>,
    /// Take a table for each N, in any order, and give one total. Three files imply this
    #[arg(long, group = "convention")]
    outputs: bool,
    /// Take INPUT OUTPUT ANSWER [REPORT [-appes]]; exit 0 right, 1 wrong, 2 malformed, 3 failure,
    /// 7 some points
    #[arg(long, group = "convention")]
    testlib: bool,
    /// Take INPUT ANSWER FEEDBACK_DIR [FLAG...], and the output on standard input; exit 42 right,
    /// 43 wrong
    #[arg(long, group = "convention")]
    kattis: bool,
    // testlib's callers may put these anywhere.
    #[arg(long, alias = "group", hide = true, requires = "testlib")]
    testset: Vec<String>,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let variant = self.choice.variant();
        let first = [Some(self.input), self.output, self.third].into_iter().flatten();
        let words: Vec<_> = first.chain(self.more).collect();
        if self.testlib {
            return Ok(testlib::run(variant, &words));
        }
        let variant = variant?;
        if self.kattis {
            return kattis::run(&variant, &words);
        }
        let mut texts = words.iter().filter_map(|word| word.to_str());
        if let Some(flag) = texts.find(|word| word.starts_with("--")) {
            return Err(Failure::new(say!(language(), judge_late_flag, flag)));
        }
        match &words[..] {
            files if self.outputs => outputs(&variant, files),
            [input] => plainly(&variant, input, Path::new("-")),
            [input, output] => plainly(&variant, input, output),
            files if variant.problem() == Problem::Broadcast => outputs(&variant, files),
            _ => Err(Failure::new(say!(language(), judge_expected_words, usage = "INPUT OUTPUT"))),
        }
    }
}

fn plainly(variant: &Variant, input: &Path, output: &Path) -> Outcome {
    let ruling = Case::read(variant, input, output)?.judge(&Output::read(output)?)?;
    let code = if ruling.finding == Finding::Right { ANSWERED } else { WRONG };
    let line = judge::finding(language(), ruling.finding, &judge::remark(language(), &ruling));
    conclude(code, writeln!(io::stdout(), "{line}"))
}

/// Multi Communication as the contest had it: a file for each N, and one total.
fn outputs(variant: &Variant, files: &[PathBuf]) -> Outcome {
    let outputs = files.iter().map(|path| Output::read(path)).collect::<Result<Vec<_>, _>>()?;
    let entries = variant.check_outputs(&outputs.iter().map(Output::bytes).collect::<Vec<_>>());
    let entries = entries.ok_or_else(|| Failure::new(say!(language(), judge_not_output_only)))?;
    let (most, given) = (entries.len(), files.len());
    if given > most {
        return Err(Failure::new(say!(language(), judge_many_outputs, most, given)));
    }
    let all_right = entries.iter().all(|entry| entry.ruling.finding == Finding::Right);
    let names = Vec::from_iter(files.iter().map(|path| path.display().to_string()));
    let sheet = judge::entries(language(), &entries, &names);
    conclude(if all_right { ANSWERED } else { WRONG }, io::stdout().write_all(sheet.as_bytes()))
}
