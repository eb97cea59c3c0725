//! `whodunit ducks` against `wc -l` and a branching loop.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use whodunit_ducks::Call;

use crate::measure::{Job, race};
use crate::report;

const LETTERS: usize = 200_000_000;
const CONTEST: usize = 2500;
const ROUNDS: usize = 30;

struct Recording {
    path: PathBuf,
    /// The most ducks that were calling at once. With `quack`, that is the answer.
    most: usize,
}

impl Recording {
    /// Each letter comes from one of `ducks`, at random.
    fn new(scratch: &Path, call: &str, ducks: usize, letters: usize) -> Self {
        let path = scratch.join(format!("{call}-{ducks}-ducks-{letters}"));
        let mut out = BufWriter::new(File::create(&path).unwrap());
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut said = vec![0; ducks];
        let (mut calls_left, mut open, mut most) = (letters / call.len(), 0, 0);
        while calls_left + open > 0 {
            let said = &mut said[random.random_range(0..ducks)];
            if calls_left > 0 || *said > 0 {
                out.write_all(&[call.as_bytes()[*said]]).unwrap();
                calls_left -= usize::from(*said == 0);
                open += usize::from(*said == 0);
                most = most.max(open);
                *said = if *said + 1 == call.len() { 0 } else { *said + 1 };
                open -= usize::from(*said == 0);
            }
        }
        writeln!(out).unwrap();
        // Writing back to the disk must not go on during a race.
        out.into_inner().unwrap().sync_all().unwrap();
        Self { path, most }
    }

    fn answered_by(&self, job: Job) -> Job {
        job.prints(format!("{}\n", self.most))
    }

    fn given_to(&self, job: Job) -> Job {
        self.answered_by(job.arg(&self.path))
    }

    fn piped_to(&self, job: Job) -> Job {
        self.answered_by(job.piped_from(&self.path))
    }

    fn ours(&self) -> Job {
        self.given_to(Job::whodunit("ducks"))
    }

    fn wc(&self) -> Job {
        Job::new("wc", "-l").arg(&self.path)
    }
}

pub(crate) fn suite(scratch: &Path) {
    long_recordings(scratch);
    let contest = Recording::new(scratch, "quack", 20, CONTEST);
    report::contest_size("`ducks`, 2,500 letters", contest.ours());
    repeated_letters(scratch);
}

fn long_recordings(scratch: &Path) {
    let twenty = Recording::new(scratch, "quack", 20, LETTERS);
    let job = "`ducks`, 200 MB, 20 ducks";
    let [ours, wc] = race(ROUNDS, [twenty.ours(), twenty.wc()]);
    report::time_ratio(job, ours, ("`wc -l`", wc));
    let [ours, plain] = race(3, [twenty.ours(), twenty.given_to(Job::twin("ducks"))]);
    report::speed_up(job, ours, ("branching loop", plain));

    if Call::default().with_avx2_alone().is_some() {
        let avx2 = twenty.given_to(Job::twin("ducks-avx2"));
        let [ours, wc] = race(ROUNDS, [avx2, twenty.wc()]);
        report::time_ratio(&format!("{job}, AVX2 alone"), ours, ("`wc -l`", wc));
    }

    let (job, piped) = (format!("{job}, from a pipe"), || twenty.piped_to(Job::whodunit("ducks")));
    let [ours, wc] = race(ROUNDS, [piped(), Job::new("wc", "-l").piped_from(&twenty.path)]);
    report::time_ratio(&job, ours, ("`wc -l`", wc));

    for (ducks, name) in [(1, "one duck"), (5000, "5,000 ducks")] {
        let recording = Recording::new(scratch, "quack", ducks, LETTERS);
        let [ours, wc] = race(ROUNDS, [recording.ours(), recording.wc()]);
        report::time_ratio(&format!("`ducks`, 200 MB, {name}"), ours, ("`wc -l`", wc));
    }

    let long = Recording::new(scratch, "quack", 20, 10 * LETTERS);
    let [large, small] = race(3, [long.ours(), twenty.ours()]);
    report::growth("`ducks`, 2 GB, 20 ducks", large, ("200 MB", small));
}

fn repeated_letters(scratch: &Path) {
    let long = "cockadoodledoo";
    for (call, ducks) in [("banana", 40), ("banana", 160), ("banana", 416), (long, 30), (long, 160)]
    {
        let recording = Recording::new(scratch, call, ducks, CONTEST);
        let arguments = format!("ducks --call {call}");
        let ours = Job::whodunit(&arguments).arg(&recording.path);
        // Fewer ducks than made the recording may do, but never more.
        let answer = String::from_utf8(ours.output()).unwrap();
        assert!((1..=recording.most).contains(&answer.trim().parse().unwrap()));

        let job = format!("`{arguments}`, 2,500 letters, {ducks} ducks");
        report::row(&job, race(5, [ours])[0], "", format!("answers {}", answer.trim()));
    }
}

/// The plain twin: the usual contest solution, with a branch per letter.
pub(crate) fn branching_loop(arguments: &[String]) {
    let mut reader = BufReader::with_capacity(128 << 10, File::open(&arguments[0]).unwrap());
    let [mut q, mut u, mut a, mut c, mut idle] = [0_u64; 5];
    while let bytes @ [_, ..] = reader.fill_buf().unwrap() {
        for byte in bytes {
            match byte {
                b'q' => (idle, q) = (idle.saturating_sub(1), q + 1),
                b'u' if q > 0 => (q, u) = (q - 1, u + 1),
                b'a' if u > 0 => (u, a) = (u - 1, a + 1),
                b'c' if a > 0 => (a, c) = (a - 1, c + 1),
                b'k' if c > 0 => (c, idle) = (c - 1, idle + 1),
                b'\n' if q + u + a + c == 0 => return println!("{idle}"),
                _ => return println!("-1"),
            }
        }
        let length = bytes.len();
        reader.consume(length);
    }
}

/// The library as the command calls it, held to AVX2.
pub(crate) fn avx2_alone(arguments: &[String]) {
    let call = Call::default().with_avx2_alone().unwrap();
    for recording in call.count_file(&File::open(&arguments[0]).unwrap()) {
        println!("{}", recording.unwrap().1.ducks.unwrap());
    }
}
