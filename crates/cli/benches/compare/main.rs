//! Every comparison on the performance page: `cargo bench -p whodunit --bench compare [-- FILTER]`.
//!
//! Each suite makes its inputs, checks the answers, races whole processes and prints Markdown
//! rows. A plain twin is this same program, run again as `compare --twin NAME ARGUMENTS...`.
//! If `WHODUNIT_BASELINE` names another binary, it runs every job of ours too, in the same rounds.

mod broadcast;
mod cards;
mod ducks;
mod measure;
mod report;
mod vienna;

use std::env;
use std::path::Path;

/// A name to filter by, and a function that takes an empty scratch folder.
type Suite = (&'static str, fn(&Path));
/// A name for [`measure::Job::twin`], and a function that takes the arguments.
type Twin = (&'static str, fn(&[String]));

const SUITES: &[Suite] = &[
    ("vienna", vienna::suite),
    ("ducks", ducks::suite),
    ("broadcast", broadcast::suite),
    ("cards", cards::suite),
    ("ask", cards::ask),
    ("hardest", cards::hardest),
    ("estimates", cards::estimates),
];

const TWINS: &[Twin] = &[
    ("vienna", vienna::enumeration),
    ("ducks", ducks::branching_loop),
    ("odds", cards::plain::odds),
    ("suggestions", cards::plain::count_each_suggestion),
    ("ducks-avx2", ducks::avx2_alone),
];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.as_slice() {
        [flag, name, rest @ ..] if flag == "--twin" => {
            let twin = TWINS.iter().find(|(own, _)| own == name);
            twin.expect("the twin is listed").1(rest);
        }
        [flag, rest @ ..] if flag == "--launch" => measure::launch(rest),
        // `cargo test --all-targets` runs benchmarks too, unoptimised and without this flag.
        _ if arguments.iter().any(|flag| flag == "--bench") => run_suites(&arguments),
        _ => {}
    }
}

fn run_suites(arguments: &[String]) {
    let filter = arguments.iter().find(|word| !word.starts_with('-'));
    report::heading();
    for (name, suite) in SUITES {
        if filter.is_none_or(|filter| name.contains(filter)) {
            let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"));
            suite(scratch.expect("a scratch folder").path());
        }
    }
}
