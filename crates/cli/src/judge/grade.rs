//! `whodunit judge grade`.

use std::collections::HashSet;
use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tempfile::TempDir;
use whodunit_judge::runner::{
    self, Class, Confinement, Examiner, Layout, Runner, Student, Tools, Workshop, in_workers,
};
use whodunit_judge::{Obstacle, Plan, Task, Variant};
use whodunit_reports::judge::{Grades, Row, feedback, sheet};
use whodunit_reports::{Worded, say};

use super::flags::{RunFlags, seconds, secret_seed, tell_seed};
use super::task::TaskFlags;
use super::variant::named;
use crate::failure::{ANSWERED, Failure, Outcome, conclude};
use crate::language;
use crate::terminal::{inert, note, print_json, progress_bar};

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
    task: TaskFlags,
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
    #[command(flatten)]
    flags: RunFlags,
    /// Grade this one student, for the process that started this one
    #[arg(long, hide = true, requires = "workshop")]
    worker: Option<String>,
    /// Where that process prepared the problem
    #[arg(long, hide = true)]
    workshop: Option<PathBuf>,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let (variant, seed) = (self.task.variant()?.map(Variant::strict), secret_seed(self.seed)?);
        let variant = variant.as_ref();
        let class = Class::read(&self.class, self.layout, self.flags.tools().encoding);
        let mut class = class.map_err(|error| Failure::within(self.class.display(), error))?;
        if let (Some(name), Some(workshop)) = (&self.worker, &self.workshop) {
            let student = class.students.iter().find(|student| student.name == *name).cloned();
            let student = student.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
            let row =
                self.work(&mut class, &student, variant, seed, workshop).unwrap_or_else(|error| {
                    Row::not_graded(student.file().to_owned(), error.words(language()))
                });
            return conclude(ANSWERED, print_json(&row));
        }
        let csv_is_printed = self.csv.as_deref() == Some(Path::new("-"));
        if csv_is_printed && self.json {
            return Err(Failure::new(say!(language(), judge_one_standard_output)));
        }
        let confinement = self.confinement().map_err(Failure::of)?;
        if confinement.is_none() {
            note(say!(language(), judge_unconfined));
        }
        let csv = self.csv.as_deref().filter(|_| !csv_is_printed);
        self.feedback.as_deref().map(claim_folder).transpose()?;
        csv.map(claim).transpose()?;
        let workshop = self.prepare(variant, seed, confinement.as_ref())?;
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
        let written = self.csv.as_deref().into_iter().chain(self.feedback.as_deref());
        let private = Vec::from_iter(written.chain([&*self.class]));
        self.task.confinement(&private)?.map_err(Obstacle::Unconfinable)
    }

    fn workshop<'a>(
        &self,
        dir: &'a Path,
        tools: &'a Tools,
        confinement: Option<&'a Confinement>,
        runner: &'a Runner,
        seed: u64,
    ) -> Workshop<'a> {
        let (plan, has_time_limit) =
            (Plan::grading(seed, self.shrink_time), self.flags.has_time_limit());
        Workshop {
            dir,
            tools,
            confinement: Ok(confinement),
            runner,
            testlib: None,
            plan,
            has_time_limit,
        }
    }

    /// Builds the problem's own programs once for all workers, and finds its faults before any
    /// student is tried.
    fn prepare(
        &self,
        variant: Option<&Variant>,
        seed: u64,
        confinement: Option<&Confinement>,
    ) -> Result<TempDir, Failure> {
        let (runner, dir, tools) = (Runner::new()?, tempfile::tempdir()?, self.flags.tools());
        let bar = progress_bar(&say!(language(), problem_stage), 1);
        bar.enable_steady_tick(Duration::from_millis(500));
        let opened =
            self.task.open(variant, self.workshop(dir.path(), &tools, confinement, &runner, seed));
        drop(bar);
        let told = opened.map(|task| {
            if variant.is_some() || task.random_cases(seed).size_hint().1 != Some(0) {
                tell_seed(&*task, self.seed, seed);
            }
        });
        if let Err(obstacle) = told {
            drop(dir);
            runner.obey_signal()?;
            return Err(Failure::of(obstacle));
        }
        runner.retire(dir.path().to_owned());
        Ok(dir)
    }

    fn grade(&self, students: &[Student], seed: u64, workshop: &Path) -> io::Result<Vec<Row>> {
        let workers = students.iter().map(|student| self.worker(student, seed, workshop));
        let (count, done) = (students.len(), AtomicUsize::new(0));
        let bar = progress_bar(&say!(language(), judge_stage_grading), count as u64);
        bar.enable_steady_tick(Duration::from_millis(500));
        Ok(in_workers(workers.collect::<Result<_, _>>()?, self.jobs, |at, output| {
            let student = &students[at];
            let row = output.and_then(|output| {
                serde_json::from_slice(&output.stdout)
                    .map_err(|_| io::Error::other(output.status.to_string()))
            });
            let mut row = row.unwrap_or_else(|error| {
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
        }))
    }

    /// This very command, with the student, the workshop and the seed after `judge grade`.
    fn worker(&self, student: &Student, seed: u64, workshop: &Path) -> io::Result<Command> {
        let (mut words, mut flag) = (env::args_os().skip(1), OsString::from("--workshop="));
        flag.push(workshop);
        let mut command = Command::new(env::current_exe()?);
        command.args(words.by_ref().take_while(|word| word != "grade")).arg("grade").arg(flag);
        command.arg(format!("--worker={}", student.name));
        command.args(self.seed.is_none().then(|| format!("--seed={seed}"))).args(words);
        Ok(command)
    }

    fn work(
        &self,
        class: &mut Class,
        student: &Student,
        variant: Option<&Variant>,
        seed: u64,
        dir: &Path,
    ) -> Result<Row, Obstacle> {
        let (confinement, runner) = (self.confinement()?, &Runner::new()?);
        let confinement = confinement.as_ref();
        runner.stop_with_standard_input();
        let tools = &Tools { shared: Some(dir.to_owned()), ..self.flags.tools() };
        let workshop = self.workshop(dir, tools, confinement, runner, seed);
        let task = self.task.open(variant, workshop)?;
        let (task, plan): (&dyn Task, _) = (&*task, workshop.plan);
        let (limits, watch) = (self.flags.limits(task), &mut |_| {});
        let graded = Examiner { task, limits, plan, tools, confinement, runner, watch }
            .student(class, student);
        runner.obey_signal()?;
        Ok(Row::new(language(), graded, variant, limits))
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
