//! The rows of the Markdown table, each figure beside its target.

use std::fmt::Display;

use crate::measure::{Figure, Job, race};

/// What the flat-memory commands must stay under, in megabytes.
pub(crate) const SMALL: f64 = 16.0;

/// A target in words, and whether it was met.
pub(crate) type Target = Option<(String, bool)>;

pub(crate) fn heading() {
    println!("| Job | Time, peak memory | Compared with | Result | Target |");
    println!("|---|---|---|---|---|");
}

pub(crate) fn row(job: &str, ours: Figure, other: impl Display, result: impl Display, to: Target) {
    let target = match to {
        Some((words, true)) => format!("{words}: met"),
        Some((words, false)) => format!("{words}: **missed**"),
        None => String::new(),
    };
    println!("| {job} | {ours} | {other} | {result} | {target} |");
}

/// How many times as fast as `other` we are.
pub(crate) fn speed_up(job: &str, ours: Figure, other: (&str, Figure), at_least: Option<f64>) {
    let times = other.1.seconds / ours.seconds;
    let target = at_least.map(|least| (format!("at least {least}"), times >= least));
    let result = format_args!("{times:.1} times as fast");
    row(job, ours, named(other), result, target);
}

/// Our time as a multiple of `other`'s.
pub(crate) fn time_ratio(job: &str, ours: Figure, other: (&str, Figure), at_most: Option<f64>) {
    let times = ours.seconds / other.1.seconds;
    let target = at_most.map(|most| (format!("at most {most}"), times <= most));
    let result = format_args!("{times:.2} times the time");
    row(job, ours, named(other), result, target);
}

/// How time and memory grow from `small` to `large`, which is ten times the size.
pub(crate) fn growth(job: &str, large: Figure, small: (&str, Figure), under_mb: Option<f64>) {
    let (time, memory) = (large.seconds / small.1.seconds, large.megabytes / small.1.megabytes);
    let target = under_mb.map(|most| (format!("under {most} MB"), large.megabytes < most));
    let result = format_args!("{time:.1} times the time, {memory:.1} times the memory");
    row(job, large, named(small), result, target);
}

/// Races a contest-size `job` against the cost of starting at all.
pub(crate) fn contest_size(name: &str, job: Job) {
    let [ours, version] = race(100, [job, Job::whodunit("--version")]);
    let extra = 1e3 * (ours.seconds - version.seconds);
    let met = extra <= 3.0 && ours.megabytes < SMALL;
    let target = Some((format!("at most 3 ms more, under {SMALL} MB"), met));
    let result = format_args!("{extra:+.2} ms");
    row(name, ours, named(("`--version`", version)), result, target);
}

/// Times the refusal of one endless word by the command in `arguments`, under a 1 GB memory cap.
pub(crate) fn endless_word(arguments: &str) {
    let script = format!("ulimit -v 1000000; tr '\\0' 7 </dev/zero | \"$0\" {arguments}");
    let shell = Job::new("sh", "-c").arg(script);
    let [ours] = race(3, [shell.arg(env!("CARGO_BIN_EXE_whodunit")).exits(2)]);
    let job = format!("`{arguments}`, an endless word, 1 GB memory cap");
    row(&job, ours, "", "exit 2", None);
}

fn named((name, figure): (&str, Figure)) -> String {
    format!("{name}: {figure}")
}
