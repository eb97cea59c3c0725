//! `whodunit ducks`: the fewest ducks that could have made a recording.

mod pipe;
mod printer;
mod regular_file;

use std::path::PathBuf;

use whodunit_ducks::{Call, Count, ReadError};
use whodunit_reports::ducks::Timeline;

use self::printer::Printer;
use crate::failure::{ANSWERED, Failure, Outcome};
use crate::input::Input;
use crate::{language, picture};

const EXAMPLES: &str = "\
Examples:
  whodunit ducks examples/ducks.txt
  echo quqacukqauackck | whodunit ducks --explain --svg ducks.svg
  echo ababaa | whodunit ducks --call aba";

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
        let call = Call::new(&self.call).map_err(|error| Failure::within("--call", error))?;
        let Input { name, reader } = Input::open(self.file.as_deref())?;
        let mut printer = Printer::new(&call, self.json);
        let mut timeline = self.svg.as_ref().map(|_| Timeline::new(language()));
        if self.explain || timeline.is_some() {
            for recording in call.explain_lines(reader) {
                let (line, explanation) =
                    recording.map_err(|error| Failure::within(&name, error))?;
                printer.print(line, explanation.count, self.explain.then_some(&explanation))?;
                if let Some(timeline) = &mut timeline {
                    timeline.add(&call, line, &explanation).map_err(Failure::of)?;
                }
            }
        } else {
            let print = |recording: Result<(u64, Count), ReadError>| {
                let (line, count) = recording.map_err(|error| Failure::within(&name, error))?;
                printer.print(line, count, None).map_err(Failure::from)
            };
            match regular_file::open(self.file.as_deref()) {
                Some(file) => call.count_file(&file).try_for_each(print)?,
                None => {
                    pipe::widen();
                    call.count_lines(reader).try_for_each(print)?;
                }
            }
        }
        if let Some((path, timeline)) = self.svg.zip(timeline) {
            picture::save(&path, &timeline.picture())?;
        }
        printer.finish()?;
        Ok(ANSWERED)
    }
}
