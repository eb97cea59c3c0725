//! `whodunit ducks`: the fewest ducks that could have made a recording.

mod explain;
mod json;
mod timeline;

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::path::PathBuf;

use whodunit_ducks::{Call, Count, Explanation};

pub(crate) use self::explain::{sentence, write_explanation};
use self::timeline::Timeline;
use crate::failure::{ANSWERED, Failure, Outcome};
use crate::input::Input;
use crate::terminal::note;

const EXAMPLES: &str = "\
Examples:
  whodunit ducks examples/ducks.txt
  echo quqacukqauackck | whodunit ducks --explain --svg ducks.svg
  echo ababaa | whodunit ducks --call aba";

/// Ducks: how few callers could have made an interleaved recording?
///
/// Each duck says its call one or more times, and a recording interleaves their letters. For each
/// non-blank line this prints the fewest ducks that could have made it, or -1 if none could.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// Recordings, one a line [default: standard input]
    file: Option<PathBuf>,
    /// What each duck says: any word, in any script
    #[arg(long, value_name = "WORD", default_value = "quack")]
    call: String,
    /// Show which duck says each letter, or where the recording goes wrong
    #[arg(long)]
    explain: bool,
    /// Print one line of JSON per recording; with --explain it holds the reason too
    #[arg(long)]
    json: bool,
    /// Draw the ducks' calls on a timeline
    #[arg(long, value_name = "PATH")]
    svg: Option<PathBuf>,
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        let call = Call::new(&self.call).map_err(|error| Failure::at("--call", error))?;
        let Input { name, reader } = Input::open(self.file.as_deref())?;
        // Dropping the printer flushes it, so the answers before an error are kept.
        let mut printer = Printer {
            arguments: &self,
            call: &call,
            out: BufWriter::new(io::stdout().lock()),
            watched: io::stdout().is_terminal(),
            any_before: false,
        };
        let mut timeline = self.svg.as_deref().map(Timeline::new);
        if self.explain || timeline.is_some() {
            for recording in call.explain_lines(reader) {
                let (line, explanation) = recording.map_err(|error| Failure::at(&name, error))?;
                printer.print(line, explanation.count, Some(&explanation))?;
                if let Some(timeline) = &mut timeline {
                    timeline.add(&call, line, &explanation)?;
                }
            }
        } else {
            for recording in call.count_lines(reader) {
                let (line, count) = recording.map_err(|error| Failure::at(&name, error))?;
                printer.print(line, count, None)?;
            }
        }
        timeline.map(Timeline::save).transpose()?;
        printer.out.flush()?;
        Ok(ANSWERED)
    }
}

struct Printer<'a> {
    arguments: &'a Arguments,
    call: &'a Call,
    out: BufWriter<StdoutLock<'static>>,
    watched: bool,
    any_before: bool,
}

impl Printer<'_> {
    fn print(&mut self, line: u64, count: Count, reason: Option<&Explanation>) -> io::Result<()> {
        let reason = reason.filter(|_| self.arguments.explain);
        if self.arguments.json {
            json::write(&mut self.out, line, count, reason)?;
        } else if let Some(explanation) = reason {
            let gap = if self.any_before { "\n" } else { "" };
            writeln!(self.out, "{gap}Line {line}: {}", answer(count))?;
            write_explanation(&mut self.out, self.call, explanation)?;
        } else {
            writeln!(self.out, "{}", answer(count))?;
        }
        self.any_before = true;
        if self.watched || count.stranger.is_some() {
            self.out.flush()?;
        }
        if let Some(stranger) = count.stranger {
            let cause = explain::not_in_call(self.call, stranger.at, stranger.letter);
            note(format_args!("line {line}: {cause}"));
        }
        Ok(())
    }
}

/// The count as the judge wants it.
fn answer(count: Count) -> i64 {
    count.ducks.map_or(-1, u64::cast_signed)
}
