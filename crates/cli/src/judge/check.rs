//! `whodunit judge check`, in its own convention, testlib's or Kattis's.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use whodunit_judge::{Finding, Problem, Ruling};

use crate::failure::{ANSWERED, Failure, Outcome, WRONG, conclude};
use crate::input::Input;
use crate::terminal::inert;

const MOST_MEGABYTES: u64 = 64;

const EXAMPLES: &str = "\
Examples:
  whodunit judge check vienna case.in mine.out
  whodunit judge check broadcast --testlib case.in mine.out case.ans
  whodunit judge check broadcast --kattis case.in case.ans feedback/ < mine.out";

/// Judge one output
///
/// Exits 0 if it is right, and 1 with the reason if it is not. A Multi Communication table is
/// also scored.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Which problem
    #[arg(value_parser = super::problem())]
    problem: Problem,
    /// INPUT and OUTPUT, or those that the convention names. `-` is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Take INPUT OUTPUT ANSWER; exit 0 right, 1 wrong, 2 malformed, 3 failure, 7 some points
    #[arg(long, conflicts_with = "kattis")]
    testlib: bool,
    /// Take INPUT ANSWER FEEDBACK_DIR, and the output on standard input; exit 42 right, 43 wrong
    #[arg(long)]
    kattis: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        if self.testlib {
            let code = self.as_testlib().unwrap_or_else(|failure| {
                failure.report();
                3
            });
            Ok(ExitCode::from(code))
        } else if self.kattis {
            self.as_kattis()
        } else {
            self.plainly()
        }
    }

    fn plainly(&self) -> Outcome {
        let (input, output) = match &self.files[..] {
            [input] => (input, Path::new("-")),
            [input, output] => (input, output.as_path()),
            _ => return Err(Failure::new("expected two files: INPUT OUTPUT")),
        };
        let ruling = self.judge(input, output, None)?;
        let (code, word) = match ruling.finding {
            Finding::Right => (ANSWERED, "right"),
            Finding::Wrong => (WRONG, "wrong"),
            Finding::Malformed => (WRONG, "malformed"),
        };
        conclude(code, writeln!(io::stdout(), "{word}: {}", remark(&ruling)))
    }

    fn as_testlib(&self) -> Result<u8, Failure> {
        // online-judge-tools leaves the answer out when a case has none.
        let ([input, output] | [input, output, _]) = &self.files[..] else {
            return Err(Failure::new("expected three files: INPUT OUTPUT ANSWER"));
        };
        let ruling = self.judge(input, output, self.files.get(2))?;
        let (code, word) = match (ruling.finding, ruling.score) {
            (Finding::Right, Some(score)) if score.points < score.out_of => {
                (7, format!("points {}", score.points))
            }
            (Finding::Right, _) => (0, "ok".to_owned()),
            (Finding::Wrong, _) => (1, "wrong answer".to_owned()),
            (Finding::Malformed, _) => (2, "wrong output format".to_owned()),
        };
        writeln!(io::stderr(), "{word} {}", remark(&ruling))?;
        Ok(code)
    }

    fn as_kattis(&self) -> Outcome {
        let [input, answer, feedback] = &self.files[..] else {
            return Err(Failure::new("expected three paths: INPUT ANSWER FEEDBACK_DIR"));
        };
        let ruling = self.judge(input, Path::new("-"), Some(answer))?;
        let write = |name: &str, text: String| {
            let path = feedback.join(name);
            fs::write(&path, text + "\n").map_err(|error| Failure::at(path.display(), error))
        };
        write("judgemessage.txt", remark(&ruling))?;
        if ruling.finding != Finding::Right {
            return Ok(ExitCode::from(43));
        }
        if let Some(score) = ruling.score {
            write("score.txt", score.points.to_string())?;
        }
        Ok(ExitCode::from(42))
    }

    /// The truth is computed, so the jury's answer is only checked, and may be blank.
    fn judge(
        &self,
        input: &Path,
        output: &Path,
        jury: Option<&PathBuf>,
    ) -> Result<Ruling, Failure> {
        if input == output && input == Path::new("-") {
            return Err(Failure::new("only one file can be standard input"));
        }
        let case = Text::read(input)?.whole()?;
        let check = |output: &[u8]| {
            let ruling = self.problem.check(&case.bytes, output);
            ruling.map_err(|invalid| Failure::at(&case.name, invalid))
        };
        if let Some(jury) = jury {
            let jury = Text::read(jury)?.whole()?;
            let ruling = check(&jury.bytes)?;
            if ruling.finding != Finding::Right && !jury.bytes.trim_ascii().is_empty() {
                let cause = format!("the jury's answer is not right: {}", ruling.reason);
                return Err(Failure::at(jury.name, cause));
            }
        }
        let output = Text::read(output)?;
        if !output.is_cut() {
            return check(&output.bytes);
        }
        // A flood is the contestant's fault, not the checker's.
        let mut ruling = check(b"flood")?;
        ruling.reason = format!("the output is longer than {MOST_MEGABYTES} MB");
        Ok(ruling)
    }
}

fn remark(ruling: &Ruling) -> String {
    let reason = inert(&ruling.reason);
    match ruling.score {
        Some(score) => format!("{reason} ({} of {} points)", score.points, score.out_of),
        None => reason,
    }
}

/// A decoded file, up to one byte past the limit.
struct Text {
    name: String,
    bytes: Vec<u8>,
}

impl Text {
    fn read(path: &Path) -> Result<Self, Failure> {
        let Input { name, reader } = Input::open(Some(path))?;
        let mut bytes = Vec::new();
        match reader.take((MOST_MEGABYTES << 20) + 1).read_to_end(&mut bytes) {
            Ok(_) => Ok(Self { name, bytes }),
            Err(error) => Err(Failure::at(name, error)),
        }
    }

    fn is_cut(&self) -> bool {
        self.bytes.len() as u64 > MOST_MEGABYTES << 20
    }

    fn whole(self) -> Result<Self, Failure> {
        match self.is_cut() {
            true => Err(Failure::at(self.name, format!("longer than {MOST_MEGABYTES} MB"))),
            false => Ok(self),
        }
    }
}
