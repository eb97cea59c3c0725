//! `whodunit cards review`.

use std::path::{Path, PathBuf};

use serde::Serialize;
use whodunit_cards::Error;
use whodunit_reports::{CoachReport, PointReport, ReviewReport};

use super::chart;
use super::page::{self, BOLD, COLUMNS, DIM, PLAIN, Page, SURE, headings, pad_left};
use super::source::Source;
use crate::failure::Outcome;

const MOST_POINTS: usize = 5;

const EXAMPLES: &str = "\
Examples:
  whodunit cards review examples/clue-finished.txt
  whodunit cards review examples/clue-finished.txt --svg review.svg
  whodunit cards review examples/clue.txt --coach";

/// After the game: who could have known when, and what could I have done better?
///
/// To compare the players, the notebook needs a line such as `reveal Bob: Plum, Rope, Hall` for each
/// other player. The points on my own play need none.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The notebook [default: standard input]
    file: Option<PathBuf>,
    /// Give only the points on my own play
    #[arg(long, conflicts_with = "svg")]
    coach: bool,
    /// Also draw each player's remaining solutions
    #[arg(long, value_name = "PATH")]
    svg: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// The points stand under one key, with or without the rest.
#[derive(Serialize)]
struct Coached<R, C> {
    #[serde(flatten)]
    review: R,
    coach: C,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let source = Source::open(self.file.as_deref())?;
        if self.coach {
            coach(&source, self.json)
        } else {
            show(&source, self.svg.as_deref(), self.json)
        }
    }
}

pub(super) fn show(source: &Source, svg: Option<&Path>, json: bool) -> Outcome {
    let review = ReviewReport::new(&source.notebook);
    let lacks_reveals = matches!(review, Err(Error::HandsMissing(_) | Error::SolutionMissing));
    // A spectator has no coach, and a position that is too hard for it still has its review.
    let coach = match (review.is_ok() || lacks_reveals && !json)
        .then(|| CoachReport::new(source.voice()))
    {
        Some(Err(whodunit_player::Error::Notebook(Error::Cancelled))) => {
            return source.answer(json, Err::<(), _>(Error::Cancelled), |_, _| ());
        }
        coach => coach.and_then(Result::ok),
    };
    match (&review, &coach, svg) {
        (Ok(review), _, Some(path)) => chart::save(path, review, &top(coach.as_ref()))?,
        (Err(_), Some(coach), _) if !coach.points.is_empty() => {
            // The missing hands are still an error, whether or not anyone reads this.
            let _ = page::show(|page| write_points(page, coach));
        }
        _ => {}
    }
    source.answer(json, review.map(|review| Coached { review, coach }), |page, report| {
        let Coached { review, coach } = report;
        page.paragraph(BOLD, &format!("The solution was {}.", review.solution.join(", ")));
        page.paragraph(PLAIN, &review.headline);
        page.gap();
        write_table(page, review);
        page.gap();
        review.players.iter().for_each(|player| page.paragraph(PLAIN, &player.verdict));
        if let Some(coach) = coach {
            page.gap();
            write_points(page, coach);
        }
    })
}

pub(super) fn coach(source: &Source, json: bool) -> Outcome {
    let report = CoachReport::new(source.voice()).map(|coach| Coached { review: (), coach });
    source.answer_for_seat(json, report, |page, report| write_points(page, &report.coach))
}

fn top(coach: Option<&CoachReport>) -> Vec<&PointReport> {
    coach.map(|coach| coach.top(MOST_POINTS)).unwrap_or_default()
}

fn write_points(page: &mut Page, coach: &CoachReport) {
    let points = coach.top(MOST_POINTS);
    if !points.is_empty() {
        page.paragraph(BOLD, "Your game, with what cost you most first:");
    }
    for (point, number) in points.iter().zip(1..) {
        page.item(&format!("{number:>2}. "), PLAIN, &point.text);
    }
    page.paragraph(DIM, &coach.summary);
}

/// A row for each line that changed anything.
fn write_table(page: &mut Page, report: &ReviewReport) {
    const MARGIN: usize = 5;
    let room = (COLUMNS - MARGIN) / report.players.len();
    let digits = report
        .players
        .iter()
        .map(|player| player.solutions[0].to_string().len())
        .max()
        .unwrap_or(0);
    let width = room.min(9).max(digits + 1);
    let names = Vec::from_iter(report.players.iter().map(|player| player.name.as_str()));
    let (headings, key) = headings(&names, width);
    page.paragraph(PLAIN, "Solutions that each player could not rule out, after each line:");
    page.line(&format!("{BOLD}{}{headings}{BOLD:#}", pad_left("line", MARGIN)));
    for (moment, line) in report.lines.iter().enumerate() {
        let changed = |solutions: &[u64]| moment == 0 || solutions[moment] != solutions[moment - 1];
        let cells = report.players.iter().map(|player| {
            let (style, text) = match player.solutions[moment] {
                _ if !changed(&player.solutions) => (DIM, "·".to_owned()),
                1 => (SURE, "✓".to_owned()),
                count => (PLAIN, count.to_string()),
            };
            format!("{style}{}{style:#}", pad_left(&text, width))
        });
        if report.players.iter().any(|player| changed(&player.solutions)) {
            page.line(&format!("{line:>MARGIN$}{}", String::from_iter(cells)));
        }
    }
    page.paragraph(DIM, &format!("✓ one left   · no change{key}"));
}
