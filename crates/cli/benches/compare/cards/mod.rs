//! `whodunit cards` on the slowest positions of whole simulated games.

pub(crate) mod plain;
mod positions;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use whodunit_cards::{Notebook, Odds, Offer};

use crate::measure::{Job, race};
use crate::report;

/// Whole games at each table size.
const GAMES: u64 = 100;
/// `ask` is slowest in the opening, and far dearer than odds, so it is tried on fewer positions.
const ASKED: (u64, usize) = (1, 8);

fn saved(scratch: &Path, name: &str, text: &str) -> PathBuf {
    let path = scratch.join(name);
    fs::write(&path, text).unwrap();
    path
}

fn ours(command: &str, file: &Path) -> Job {
    Job::whodunit("cards").arg(command).arg(file).arg("--json")
}

fn json(job: &Job) -> Value {
    serde_json::from_slice(&job.output()).unwrap()
}

pub(crate) fn suite(scratch: &Path) {
    for game in ["clue", "black-vienna", "master-detective", "sleuth"] {
        let all = positions::of(game, GAMES, usize::MAX);
        let (slowest, exact) =
            positions::slowest(&all, |notebook| notebook.odds().unwrap().margin.is_none());
        let file = saved(scratch, game, slowest);
        let job = format!("`cards odds`, slowest {game} position");
        let result = format!("{exact} of {} positions exact", all.len());
        report::row(&job, race(10, [ours("odds", &file)])[0], "", result);
        if game == "black-vienna" {
            check_odds(&file);
            let [ours, plain] = race(5, [ours("odds", &file), Job::twin("odds").arg(&file)]);
            report::speed_up(&job, ours, ("plain inclusion-exclusion", plain));
            longer_notebook(scratch, slowest);
        }
    }
    report::endless_word("cards odds");
}

pub(crate) fn ask(scratch: &Path) {
    for game in ["clue", "black-vienna", "vienna-contest", "master-detective", "sleuth"] {
        let all = positions::of(game, ASKED.0, ASKED.1);
        let (slowest, exact) = positions::slowest(&all, |notebook| {
            notebook
                .ask(&Offer::default())
                .unwrap()
                .questions
                .iter()
                .take(5)
                .all(|question| question.exact)
        });
        let file = saved(scratch, game, slowest);
        let job = format!("`cards ask`, slowest {game} position");
        let result = format!("the best five exact in {exact} of {} positions", all.len());
        report::row(&job, race(3, [ours("ask", &file)])[0], "", result);
        if game == "clue" {
            check_suggestions(&file);
            let [ours, plain] = race(3, [ours("ask", &file), Job::twin("suggestions").arg(&file)]);
            report::speed_up(&job, ours, ("a plain count for each suggestion", plain));
        }
    }
}

/// The positions that take longest. Those of Sleuth are the sweep's, for seven players.
pub(crate) fn hardest(scratch: &Path) {
    let game =
        |seed| [0, 5, 7, 20, 60, 100, 120, 135, 150, 180].map(|n| positions::custom(64, n, seed));
    // The estimator was tuned on the seeds below 6.
    let all = Vec::from_iter((6..16).flat_map(game));
    let (largest, _) = positions::slowest(&all, |notebook| notebook.odds().is_ok());
    let seat = include_str!("sleuth-seat.txt");
    for (name, text) in [
        ("slowest with 64 cards and 10 players", largest),
        ("slowest estimate of Sleuth", include_str!("sleuth-spectator.txt")),
        ("slowest of Sleuth from a seat", seat),
        ("slowest of Sleuth from beside the table", include_str!("sleuth-exact.txt")),
    ] {
        let (job, file) = (format!("`cards odds`, {name}"), saved(scratch, "hard", text));
        let method = json(&ours("odds", &file))["method"].as_str().unwrap().to_owned();
        report::row(&job, race(3, [ours("odds", &file)])[0], "", method);
    }
    for (name, text) in [("that seat", seat), ("the slowest", include_str!("sleuth-ask.txt"))] {
        for command in ["ask", "advise"] {
            let [figure] = race(3, [ours(command, &saved(scratch, "hard", text))]);
            report::row(&format!("`cards {command}`, {name} of Sleuth"), figure, "", "");
        }
    }
}

/// The same events ten times over.
fn longer_notebook(scratch: &Path, text: &str) {
    let header = text.parse::<Notebook>().unwrap().table().header();
    let events = text.strip_prefix(&header).unwrap();
    let files = [10, 1].map(|times| {
        saved(
            scratch,
            &format!("{times}-times"),
            &format!("{header}\n{}", format!("{events}\n").repeat(times)),
        )
    });
    let [large, small] = race(10, files.each_ref().map(|file| ours("odds", file)));
    report::growth("The same with ten times the lines", large, ("once", small));
}

/// The lines of a twin: a count, and what it counts.
fn counts(twin: &str, file: &Path) -> Vec<(f64, String)> {
    let printed = String::from_utf8(Job::twin(twin).arg(file).output()).unwrap();
    let parts = printed.lines().map(|line| line.split_once(' ').unwrap_or((line, "")));
    parts.map(|(count, name)| (count.parse().unwrap(), name.to_owned())).collect()
}

fn check_odds(file: &Path) {
    let (report, counts) = (json(&ours("odds", file)), counts("odds", file));
    assert_eq!(report["deals"], counts[0].0.to_string());
    for (hidden, card) in &counts[1..] {
        assert!(
            (report["odds"][card]["hidden"].as_f64().unwrap() - hidden / counts[0].0).abs() < 1e-9,
            "{card}"
        );
    }
}

fn check_suggestions(file: &Path) {
    let (asked, deals, counts) =
        (json(&ours("ask", file)), counts("odds", file)[0].0, counts("suggestions", file));
    let mut checked = 0;
    for question in asked["questions"].as_array().unwrap() {
        let (unanswered, _) = counts
            .iter()
            .find(|(_, cards)| question["text"] == format!("Suggest {cards}"))
            .unwrap();
        for reply in question["replies"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|reply| reply["text"] == "nobody shows")
        {
            assert!(
                (reply["chance"].as_f64().unwrap() - unanswered / deals).abs() < 1e-9,
                "{question}"
            );
            checked += 1;
        }
    }
    assert!(checked > 0);
}

/// The estimator's stated margin against exact answers, where both can be had.
pub(crate) fn estimates(scratch: &Path) {
    let sleuth =
        positions::of("sleuth", 30, 60).into_iter().filter(|text| text.contains("Gus")).step_by(15);
    let custom =
        (0..40).map(|seed| positions::custom(30 + seed as usize % 7, 6 + seed as usize % 40, seed));
    let (mut tried, mut missed, mut worst, mut sample) = (0, 0, 0.0f64, String::new());
    for (seed, text) in (0..).zip(sleuth.chain(custom)) {
        let notebook: Notebook = text.parse().unwrap();
        let (exact, estimate) = (notebook.odds().unwrap(), notebook.estimated_odds(seed).unwrap());
        assert_eq!(
            (exact.solutions, &exact.certainties),
            (estimate.solutions, &estimate.certainties)
        );
        // A graph too small to thin gives the exact answer, which tests nothing.
        if let (None, Some(margin @ 1e-9..)) = (exact.margin, estimate.margin) {
            let error = worst_error(&notebook, &exact, &estimate);
            (tried, missed) = (tried + 1, missed + usize::from(error > margin));
            if error > worst {
                (worst, sample) = (error, text);
            }
        }
    }
    let [figure] =
        race(3, [ours("odds", &saved(scratch, "estimate", &sample)).arg("--estimate=0")]);
    let result = format!(
        "margin held in {} of {tried} positions; worst cell {:.2} points off",
        tried - missed,
        100.0 * worst
    );
    report::row("`cards odds --estimate`", figure, "exact odds", result);
}

fn worst_error(notebook: &Notebook, exact: &Odds, estimate: &Odds) -> f64 {
    let table = notebook.table();
    let cells =
        table.deck().cards().iter().flat_map(|card| table.owners().map(move |owner| (card, owner)));
    cells
        .map(|(card, owner)| (exact.chance(card, owner) - estimate.chance(card, owner)).abs())
        .fold(0.0, f64::max)
}
