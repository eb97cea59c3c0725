//! `whodunit judge grade`.

use std::collections::HashSet;
use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rayon::prelude::*;
use whodunit_judge::runner::{self, Class, Examiner, Layout, Student};
use whodunit_judge::{Obstacle, Plan, Variant};
use whodunit_reports::judge::{Grades, Row, feedback, sheet};
use whodunit_reports::{Worded, say};

use super::seed::{secret_seed, tell_seed};
use super::setup::{Setup, seconds};
use super::variant::named;
use crate::bars::progress_bar;
use crate::failure::{ANSWERED, Failure, Outcome, conclude};
use crate::language;
use crate::terminal::{inert, note, print_json};

const EXAMPLES: &str = "\
Examples:
  whodunit judge grade vienna submissions
  whodunit judge grade ducks moodle.zip --call croak --csv grades.csv --feedback pages
  whodunit judge grade my-problem submissions --layout folders
  whodunit judge grade vienna submissions --run python='pypy3 {source}'";

/// Grade a class, from a folder or a zip
///
/// Builds each student's C, C++, Rust, Java, Kotlin, Python or JavaScript, runs it on secret data,
/// and shrinks its first failure. Compilers and programs are confined to their own folder and the
/// toolchain, with no network. Exits 0 if every program is graded, whatever its verdict, and 2 if not.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    setup: Setup,
    /// A folder or a zip: a download from Moodle or Canvas, or a file for each student
    class: PathBuf,
    /// `folders` for a folder for each student [default: moodle or canvas by the names, else flat]
    #[arg(long, value_name = "NAME", value_parser = named(Layout::ALL, Layout::name))]
    layout: Option<Layout>,
    /// Also write a page for each student, in a new or empty folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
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
    /// How many students to grade at once [default: one for each core]
    #[arg(long, value_name = "COUNT")]
    jobs: Option<NonZero<usize>>,
    /// Grade this one student, for the process that started this one
    #[arg(long, hide = true, requires = "workshop")]
    worker: Option<String>,
    /// Where that process prepared the problem
    #[arg(long, hide = true)]
    workshop: Option<PathBuf>,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let (variant, seed) = (self.setup.variant()?.map(Variant::strict), secret_seed(self.seed)?);
        let variant = variant.as_ref();
        let class = Class::read(&self.class, self.layout, self.setup.encoding);
        let class = class.map_err(|error| Failure::within(self.class.display(), error))?;
        if let (Some(name), Some(workshop)) = (&self.worker, &self.workshop) {
            return self.work(class, name, variant, &self.examiner(seed, workshop)?);
        }
        let csv_is_printed = self.csv.as_deref() == Some(Path::new("-"));
        if csv_is_printed && self.json {
            return Err(Failure::new(say!(language(), judge_one_standard_output)));
        }
        let workshop = tempfile::tempdir()?;
        let examiner = self.examiner(seed, workshop.path())?;
        match examiner.confinement {
            Ok(Some(_)) => {}
            Ok(None) => note(say!(language(), judge_unconfined)),
            Err(lack) => return Err(Failure::of(Obstacle::Unconfinable(lack))),
        }
        let csv = self.csv.as_deref().filter(|_| !csv_is_printed);
        self.feedback.as_deref().map(claim_folder).transpose()?;
        csv.map(claim).transpose()?;
        if let Err(obstacle) = self.prepare(variant, &examiner) {
            drop(workshop);
            examiner.runner.obey_signal()?;
            return Err(Failure::of(obstacle));
        }
        examiner.runner.retire(examiner.dir);
        let rows = self.grade(&class.students, seed, workshop.path())?;

        let is_flat = class.layout == Layout::Flat;
        if is_flat && self.layout.is_none() && has_folders(&class) {
            note(say!(language(), class_folders_hint));
        }
        if !class.skipped.is_empty() {
            note(say!(language(), judge_skipped, files = language().and(&class.skipped)));
        }
        let mut code = ANSWERED;
        for row in rows.iter().filter(|row| row.score.is_none() && !row.nothing_to_run) {
            let file = if is_flat { &row.file } else { &row.student };
            code =
                Failure::new(say!(language(), judge_ungraded, file, cause = row.reason)).report();
        }
        let grades = Grades::new(seed, rows, class.skipped, !is_flat);
        // Each is written even if another cannot be, or nobody reads the table.
        let sheet = csv.map(|path| save(path, &grades));
        let pages = self.feedback.as_deref().map(|folder| save_pages(folder, &grades));
        for failure in sheet.into_iter().chain(pages).filter_map(Result::err) {
            code = failure.report();
        }
        let printed = match (self.json, csv_is_printed) {
            (true, _) => print_json(&grades),
            (_, true) => io::stdout().write_all(&sheet::write(&grades)),
            _ => io::stdout().write_all(grades.text(language()).as_bytes()),
        };
        conclude(code, printed)
    }

    fn examiner(&self, seed: u64, workshop: &Path) -> io::Result<Examiner> {
        let written = self.csv.as_deref().into_iter().chain(self.feedback.as_deref());
        let private = Vec::from_iter(written.chain([&*self.class]));
        self.setup.examiner(Plan::grading(seed, self.shrink_time), workshop, &private)
    }

    /// Builds the problem's own programs once for all workers, and finds its faults before any
    /// student is tried.
    fn prepare(&self, variant: Option<&Variant>, examiner: &Examiner) -> Result<(), Obstacle> {
        let bar = progress_bar(&say!(language(), problem_stage), 1);
        bar.enable_steady_tick(Duration::from_millis(500));
        let (task, seed) = (self.setup.open(variant, examiner)?, examiner.plan.seed);
        drop(bar);
        if variant.is_some() || task.random_cases(seed).size_hint().1 != Some(0) {
            tell_seed(&*task, self.seed, seed);
        }
        Ok(())
    }

    fn grade(&self, students: &[Student], seed: u64, workshop: &Path) -> io::Result<Vec<Row>> {
        let (count, done) = (students.len(), AtomicUsize::new(0));
        let bar = progress_bar(&say!(language(), judge_stage_grading), count as u64);
        bar.enable_steady_tick(Duration::from_millis(500));
        let grade = |student: &Student| {
            let mut row = self.ask_worker(student, seed, workshop).unwrap_or_else(|error| {
                let reason = say!(language(), judge_stopped, cause = error.to_string());
                Row::not_graded(student.file().to_owned(), reason)
            });
            (row.student, row.id) = (student.name.clone(), student.id.clone());
            if student.is_late {
                row.mark_late(language());
            }
            let (done, file) = (done.fetch_add(1, Ordering::Relaxed) + 1, inert(&row.student));
            bar.inc(1);
            if bar.is_hidden() {
                let verdict = say!(language(), judge_verdict, verdict = row.verdict);
                let news = say!(language(), judge_graded, done, count, file, verdict);
                let _ = writeln!(io::stderr(), "{news}");
            }
            row
        };
        let jobs = self.jobs.map_or(0, |jobs| count.min(jobs.get()));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
        let rows = || students.par_iter().with_max_len(1).map(grade).collect();
        Ok(pool.map_err(io::Error::other)?.install(rows))
    }

    /// Runs this very command, with the student, the workshop and the seed after `judge grade`.
    ///
    /// A runner claims every child of its process, so two cannot share one. And whatever a
    /// submission does to its worker costs only its own row.
    fn ask_worker(&self, student: &Student, seed: u64, workshop: &Path) -> io::Result<Row> {
        let (mut words, mut flag) = (env::args_os().skip(1), OsString::from("--workshop="));
        flag.push(workshop);
        let mut command = Command::new(env::current_exe()?);
        command.args(words.by_ref().take_while(|word| word != "grade")).arg("grade").arg(flag);
        command.arg(format!("--worker={}", student.name));
        command.args(self.seed.is_none().then(|| format!("--seed={seed}"))).args(words);
        let mut worker = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        // It tidies up when this closes, however we come to end.
        let _lifeline = worker.stdin.take();
        let output = worker.wait_with_output()?;
        let row = serde_json::from_slice(&output.stdout);
        row.map_err(|_| io::Error::other(output.status.to_string()))
    }

    fn work(
        &self,
        mut class: Class,
        name: &str,
        variant: Option<&Variant>,
        examiner: &Examiner,
    ) -> Outcome {
        examiner.runner.stop_with_standard_input();
        let student = class.students.iter().find(|student| student.name == name).cloned();
        let student = student.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        let row = match self.setup.open(variant, examiner) {
            Ok(task) => {
                let graded = examiner.student(&*task, &mut class, &student);
                Row::new(language(), graded, variant, examiner.limits(&*task))
            }
            Err(error) => Row::not_graded(student.file().to_owned(), error.words(language())),
        };
        examiner.runner.obey_signal()?;
        conclude(ANSWERED, print_json(&row))
    }
}

/// Whether files that were graded apart look like those of students with a folder each.
fn has_folders(class: &Class) -> bool {
    let folders = class.students.iter().filter_map(|it| Some(it.file().rsplit_once('/')?.0));
    HashSet::<&str>::from_iter(folders).len() > 1
}

/// Pages may have been written on, so none is ever replaced.
fn claim_folder(folder: &Path) -> Result<(), Failure> {
    let entries = fs::create_dir_all(folder).and_then(|()| folder.read_dir());
    match entries.map_err(|error| Failure::within(folder.display(), error))?.next() {
        Some(_) => Err(Failure::at(folder.display(), say!(language(), judge_not_empty))),
        None => Ok(()),
    }
}

fn save_pages(folder: &Path, grades: &Grades) -> Result<(), Failure> {
    feedback::pages(language(), grades).into_iter().try_for_each(|(name, page)| {
        let path = folder.join(name);
        let written = File::create_new(&path).and_then(|mut file| file.write_all(page.as_bytes()));
        written.map_err(|error| Failure::within(path.display(), error))
    })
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
