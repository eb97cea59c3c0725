//! `whodunit judge grade`.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use whodunit_judge::runner::{self, Class, Confinement, Examiner, Runner, file_name, in_workers};
use whodunit_judge::{Obstacle, Plan, Task};
use whodunit_reports::judge::{Grades, Row, sheet};
use whodunit_reports::{Worded, say};

use super::flags::{RunFlags, seconds, secret_seed, tell_seed};
use super::variant::Choice;
use crate::failure::{ANSWERED, Failure, Outcome, conclude};
use crate::language;
use crate::terminal::{inert, note, print_json, progress_bar};

const EXAMPLES: &str = "\
Examples:
  whodunit judge grade vienna submissions
  whodunit judge grade ducks submissions --call croak --csv grades.csv
  whodunit judge grade vienna submissions --run python='pypy3 {source}'";

/// Grade every source file in a folder
///
/// Builds each C, C++, Rust, Java, Kotlin, Python and JavaScript file, runs it on secret data, and
/// shrinks its first failure. Compilers and programs are confined to their own folder and the
/// toolchain, with no network. Exits 0 if all are graded, whatever their verdicts, and 2 if not.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    choice: Choice,
    /// The submissions, a file each, in any folders within
    dir: PathBuf,
    /// Also write the grades for a spreadsheet; - is standard output. Replaces only an untouched
    /// sheet of our own
    #[arg(long, value_name = "PATH")]
    csv: Option<PathBuf>,
    /// Print the grades as JSON
    #[arg(long)]
    json: bool,
    /// Where the data comes from, as in `export` [default: a fresh one, printed and recorded]
    #[arg(long)]
    seed: Option<u64>,
    /// How long to shrink each failure
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "3")]
    shrink_time: Duration,
    /// How many files to grade at once [default: one for each core]
    #[arg(long, value_name = "COUNT")]
    jobs: Option<NonZero<usize>>,
    /// Let compilers and programs read this too, such as a library in your home
    #[arg(long, value_name = "PATH")]
    allow: Vec<PathBuf>,
    /// Run compilers and programs as you, with your files and your network
    #[arg(long, conflicts_with = "allow")]
    unconfined: bool,
    #[command(flatten)]
    flags: RunFlags,
    /// Grade this one file, for the process that started this one
    #[arg(long, hide = true)]
    worker: Option<PathBuf>,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let (variant, seed) = (self.choice.variant()?.strict(), secret_seed(self.seed)?);
        if let Some(file) = &self.worker {
            let row = self
                .work(file, &variant, seed)
                .unwrap_or_else(|error| Row::not_graded(file_name(file), error.words(language())));
            return conclude(ANSWERED, print_json(&row));
        }
        let csv_is_printed = self.csv.as_deref() == Some(Path::new("-"));
        if csv_is_printed && self.json {
            return Err(Failure::new(say!(language(), judge_one_standard_output)));
        }
        let class = Class::read(&self.dir);
        let class = class.map_err(|error| Failure::within(self.dir.display(), error))?;
        for path in &self.allow {
            path.metadata().map_err(|error| Failure::within(path.display(), error))?;
        }
        if self.confinement().map_err(Failure::of)?.is_none() {
            note(say!(language(), judge_unconfined));
        }
        let csv = self.csv.as_deref().filter(|_| !csv_is_printed);
        csv.map(claim).transpose()?;
        tell_seed(&variant, self.seed, seed);

        let rows = self.grade(&class.sources, seed)?;
        let skipped = Vec::from_iter(class.skipped.iter().map(|path| file_name(path)));
        if !skipped.is_empty() {
            note(say!(language(), judge_skipped, files = language().and(&skipped)));
        }
        let mut code = ANSWERED;
        for Row { file, reason, .. } in rows.iter().filter(|row| row.score.is_none()) {
            code = Failure::new(say!(language(), judge_ungraded, file, cause = reason)).report();
        }
        let grades = Grades::new(seed, rows, skipped);
        // The spreadsheet is written even if nobody reads the table, and the other way round.
        let code =
            csv.map_or(Ok(()), |path| save(path, &grades)).map_or_else(Failure::report, |()| code);
        self.print(code, &grades, csv_is_printed)
    }

    fn print(&self, code: ExitCode, grades: &Grades, as_csv: bool) -> Outcome {
        let printed = match (self.json, as_csv) {
            (true, _) => print_json(grades),
            (_, true) => io::stdout().write_all(&sheet::write(grades)),
            _ => io::stdout().write_all(grades.text(language()).as_bytes()),
        };
        conclude(code, printed)
    }

    fn confinement(&self) -> Result<Option<Confinement>, Obstacle> {
        let private = Vec::from_iter([&*self.dir].into_iter().chain(self.csv.as_deref()));
        (!self.unconfined).then(|| Confinement::new(&private, &self.allow)).transpose()
    }

    fn grade(&self, files: &[PathBuf], seed: u64) -> io::Result<Vec<Row>> {
        let workers = files.iter().map(|file| self.worker(file, seed)).collect::<Result<_, _>>()?;
        let (count, done) = (files.len(), AtomicUsize::new(0));
        let bar = progress_bar(&say!(language(), judge_stage_grading), count as u64);
        bar.enable_steady_tick(Duration::from_millis(500));
        Ok(in_workers(workers, self.jobs, |at, output| {
            let row = output.and_then(|output| {
                serde_json::from_slice(&output.stdout)
                    .map_err(|_| io::Error::other(output.status.to_string()))
            });
            let row = row.unwrap_or_else(|error| {
                let reason = say!(language(), judge_stopped, cause = error.to_string());
                Row::not_graded(file_name(&files[at]), reason)
            });
            let (done, file) = (done.fetch_add(1, Ordering::Relaxed) + 1, inert(&row.file));
            bar.inc(1);
            if bar.is_hidden() {
                let verdict = say!(language(), judge_verdict, verdict = row.verdict);
                let news = say!(language(), judge_graded, done, count, file, verdict);
                let _ = writeln!(io::stderr(), "{news}");
            }
            row
        }))
    }

    /// This very command, with the file and the seed after `judge grade`.
    fn worker(&self, file: &Path, seed: u64) -> io::Result<Command> {
        let (mut words, mut flag) = (env::args_os().skip(1), OsString::from("--worker="));
        flag.push(file);
        let mut command = Command::new(env::current_exe()?);
        command.args(words.by_ref().take_while(|word| word != "grade")).arg("grade").arg(flag);
        command.args(self.seed.is_none().then(|| format!("--seed={seed}"))).args(words);
        Ok(command)
    }

    fn work(&self, file: &Path, task: &dyn Task, seed: u64) -> Result<Row, Obstacle> {
        let (confinement, limits) = (self.confinement()?, self.flags.limits(task));
        let mut runner = Runner::new()?;
        runner.stop_with_standard_input();
        let outcome = Examiner {
            task,
            limits,
            plan: Plan::grading(seed, self.shrink_time),
            tools: &self.flags.tools(),
            confinement: confinement.as_ref(),
            runner: &mut runner,
            watch: &mut |_| {},
        }
        .source(&self.dir.join(file));
        runner.obey_signal()?;
        Ok(Row::new(language(), file_name(file), &outcome?, limits))
    }
}

/// Makes sure that `path` can be written, and that it holds nobody's work.
fn claim(path: &Path) -> Result<(), Failure> {
    let failed = |error| Failure::within(path.display(), error);
    let is_filled = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    let is_source = !runner::Language::of(path).is_empty();
    if is_source || is_filled && !sheet::is_untouched(File::open(path).map_err(failed)?) {
        return Err(Failure::at(path.display(), say!(language(), judge_foreign_sheet)));
    }
    File::options().append(true).create(true).open(path).map(drop).map_err(failed)
}

fn save(path: &Path, grades: &Grades) -> Result<(), Failure> {
    // Somebody may have written in it while we graded.
    claim(path)?;
    let text = sheet::write(grades);
    // Excel reads UTF-8 only after a byte order mark, which other readers may trip over.
    let mark = if text.is_ascii() { "" } else { "\u{feff}" };
    fs::write(path, [mark.as_bytes(), &text].concat())
        .map_err(|error| Failure::within(path.display(), error))
}
