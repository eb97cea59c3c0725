//! `whodunit broadcast solve` and `check` against `wc -w`.

use std::fs::File;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::measure::{Job, race};
use crate::report;

/// A table that `solve` printed. Racing [`Self::check`] proves it valid and as short as stated.
struct Table {
    people: u32,
    turns: u32,
    path: PathBuf,
}

impl Table {
    fn new(scratch: &Path, people: u32, turns: u32) -> Self {
        let path = scratch.join(format!("table-{people}"));
        let table = Self { people, turns, path };
        race(1, [table.solve().saved_to(&table.path)]);
        // Writing back to the disk must not go on during a race.
        File::open(&table.path).unwrap().sync_all().unwrap();
        table
    }

    fn solve(&self) -> Job {
        Job::whodunit(&format!("broadcast solve {}", self.people))
    }

    fn check(&self) -> Job {
        let score = (self.people == 48).then_some(24);
        let verdict = json!({
            "valid": true, "turns": self.turns, "optimal_turns": self.turns, "score": score,
        });
        let job = Job::whodunit(&format!("broadcast check --json {}", self.people));
        job.arg(&self.path).prints(format!("{verdict}\n"))
    }
}

pub(crate) fn suite(scratch: &Path) {
    let table = Table::new(scratch, 1024, 18);
    let saved = table.solve().saved_to(&scratch.join("again"));
    let wc = Job::new("wc", "-w").arg(&table.path);
    let [solve, saved, check, wc] = race(7, [table.solve(), saved, table.check(), wc]);
    let wc = ("`wc -w`", wc);
    report::time_ratio("`broadcast solve 1024` (112 MB), output discarded", solve, wc);
    report::time_ratio("`broadcast solve 1024`, into a file", saved, wc);
    report::time_ratio("`broadcast check 1024`", check, wc);

    // Ten times the bytes, which is what both commands have to get through.
    let large = Table::new(scratch, 2860, 21);
    let [solve_large, solve, check_large, check] =
        race(3, [large.solve(), table.solve(), large.check(), table.check()]);
    report::growth("`broadcast solve 2860` (1.1 GB)", solve_large, ("N = 1024", solve));
    report::growth("`broadcast check 2860`", check_large, ("N = 1024", check));

    let contest = Table::new(scratch, 48, 9);
    report::contest_size("`broadcast solve 48`", contest.solve());
    report::contest_size("`broadcast check 48`", contest.check());
    report::endless_word("broadcast check 48");
}
