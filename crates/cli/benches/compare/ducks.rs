//! `whodunit ducks` against `wc -l` and a branching loop.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use whodunit_ducks::Call;

use crate::measure::{Job, race};
use crate::report::{self, SMALL};

const LETTERS: usize = 200_000_000;
const ROUNDS: usize = 15;

struct Recording {
    path: PathBuf,
    answer: String,
}

impl Recording {
    /// Each letter comes from one of `ducks`, at random. The answer is the most seen calling.
    fn new(scratch: &Path, ducks: usize, letters: usize) -> Self {
        let path = scratch.join(format!("{ducks}-ducks-{letters}"));
        let mut out = BufWriter::new(File::create(&path).unwrap());
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut said = vec![0; ducks];
        let (mut calls_left, mut open, mut most) = (letters / 5, 0, 0);
        while calls_left + open > 0 {
            let said = &mut said[random.random_range(0..ducks)];
            if calls_left > 0 || *said > 0 {
                out.write_all(&[b"quack"[*said]]).unwrap();
                calls_left -= usize::from(*said == 0);
                open = open + usize::from(*said == 0) - usize::from(*said == 4);
                most = most.max(open);
                *said = (*said + 1) % 5;
            }
        }
        writeln!(out).unwrap();
        // Writing back to the disk must not go on during a race.
        out.into_inner().unwrap().sync_all().unwrap();
        let answer = format!("{most}\n");
        Self { path, answer }
    }

    fn given_to(&self, job: Job) -> Job {
        job.arg(&self.path).prints(self.answer.clone())
    }

    fn ours(&self) -> Job {
        self.given_to(Job::whodunit("ducks"))
    }

    fn wc(&self) -> Job {
        Job::new("wc", "-l").arg(&self.path)
    }
}

pub(crate) fn suite(scratch: &Path) {
    let twenty = Recording::new(scratch, 20, LETTERS);
    let job = "`ducks`, 200 MB, 20 ducks";
    let [ours, wc] = race(ROUNDS, [twenty.ours(), twenty.wc()]);
    report::time_ratio(job, ours, ("`wc -l`", wc), Some(2.0));
    let [ours, plain] = race(3, [twenty.ours(), twenty.given_to(Job::twin("ducks"))]);
    report::speed_up(job, ours, ("branching loop", plain), Some(15.0));

    if Call::default().with_avx2_alone().is_some() {
        let avx2 = twenty.given_to(Job::twin("ducks-avx2"));
        let [ours, wc] = race(ROUNDS, [avx2, twenty.wc()]);
        report::time_ratio(&format!("{job}, AVX2 alone"), ours, ("`wc -l`", wc), None);
    }

    let ours = Job::whodunit("ducks").prints(twenty.answer.clone());
    let piped = [ours, Job::new("wc", "-l")].map(|job| job.piped_from(&twenty.path));
    let [ours, wc] = race(ROUNDS, piped);
    report::time_ratio(&format!("{job}, from a pipe"), ours, ("`wc -l`", wc), None);

    for (ducks, name) in [(1, "one duck"), (5000, "5,000 ducks")] {
        let recording = Recording::new(scratch, ducks, LETTERS);
        let [ours, wc] = race(ROUNDS, [recording.ours(), recording.wc()]);
        report::time_ratio(&format!("`ducks`, 200 MB, {name}"), ours, ("`wc -l`", wc), None);
    }

    let long = Recording::new(scratch, 20, 10 * LETTERS);
    let [large, small] = race(3, [long.ours(), twenty.ours()]);
    report::growth("`ducks`, 2 GB, 20 ducks", large, ("200 MB", small), Some(SMALL));

    let contest = Recording::new(scratch, 20, 2500);
    report::contest_size("`ducks`, 2,500 letters", contest.ours());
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
    for recording in call.count_lines(File::open(&arguments[0]).unwrap()) {
        println!("{}", recording.unwrap().1.ducks.unwrap());
    }
}
