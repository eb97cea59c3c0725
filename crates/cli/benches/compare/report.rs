//! The rows of the Markdown table.

use std::fmt::Display;

use crate::measure::{Figure, Job, WHODUNIT, race};

pub(crate) fn heading() {
    println!("| Job | Time, peak memory | Compared with | Result |\n|---|---|---|---|");
}

pub(crate) fn row(job: &str, ours: Figure, other: impl Display, result: impl Display) {
    println!("| {job} | {ours} | {other} | {result} |");
}

/// How many times as fast as `other` we are.
pub(crate) fn speed_up(job: &str, ours: Figure, other: (&str, Figure)) {
    let times = other.1.seconds / ours.seconds;
    row(job, ours, named(other), format_args!("{times:.1} times as fast"));
}

/// Our time as a multiple of `other`'s.
pub(crate) fn time_ratio(job: &str, ours: Figure, other: (&str, Figure)) {
    let times = ours.seconds / other.1.seconds;
    row(job, ours, named(other), format_args!("{times:.2} times the time"));
}

/// How time and memory grow from `small` to `large`, which is ten times the size.
pub(crate) fn growth(job: &str, large: Figure, small: (&str, Figure)) {
    let (time, memory) = (large.seconds / small.1.seconds, large.megabytes / small.1.megabytes);
    let result = format_args!("{time:.1} times the time, {memory:.1} times the memory");
    row(job, large, named(small), result);
}

/// Races a contest-size `job` against the cost of starting at all.
pub(crate) fn contest_size(name: &str, job: Job) {
    let [ours, version] = race(100, [job, Job::whodunit("--version")]);
    let extra = 1e3 * (ours.seconds - version.seconds);
    row(name, ours, named(("`--version`", version)), format_args!("{extra:+.2} ms"));
}

/// Times the refusal of one endless word by the command in `arguments`, under a 1 GB memory cap.
pub(crate) fn endless_word(arguments: &str) {
    let script = format!("ulimit -v 1000000; tr '\\0' 7 </dev/zero | \"$0\" {arguments}");
    let [ours] = race(3, [Job::new("sh", "-c").arg(script).arg(WHODUNIT).exits(2)]);
    row(&format!("`{arguments}`, an endless word, 1 GB memory cap"), ours, "", "exit 2");
}

fn named((name, figure): (&str, Figure)) -> String {
    format!("{name}: {figure}")
}
