//! `whodunit cards review`.

use std::path::{Path, PathBuf};

use serde::Serialize;
use whodunit_cards::Error;
use whodunit_reports::{CoachReport, ReviewReport};

use super::page;
use super::source::Source;
use crate::failure::Outcome;
use crate::language;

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
    let review = ReviewReport::new(source.voice());
    let lacks_reveals = matches!(review, Err(Error::HandsMissing(_) | Error::SolutionMissing));
    // A spectator has no coach, and a position that is too hard for it still has its review.
    let coach = match (review.is_ok() || lacks_reveals && !json)
        .then(|| CoachReport::of_text(source.voice(), &source.text))
    {
        Some(Err(whodunit_player::Error::Notebook(Error::Cancelled))) => {
            return source.refuse(json, Error::Cancelled);
        }
        coach => coach.and_then(Result::ok),
    };
    match (&review, &coach, svg) {
        (Ok(review), _, Some(path)) => {
            let points = coach.as_ref().map(CoachReport::main_points).unwrap_or_default();
            crate::picture::save(path, &review.picture(source.voice(), &points))?;
        }
        (Err(_), Some(coach), _) if !coach.points.is_empty() => {
            // The missing hands are still an error, whether or not anyone reads this.
            let _ = page::show(|page| coach.write_points(page, language()));
        }
        _ => {}
    }
    source.answer(json, review.map(|review| Coached { review, coach }), |page, report| {
        report.review.write(page, language());
        report.coach.iter().for_each(|coach| coach.write_points(page, language()));
    })
}

pub(super) fn coach(source: &Source, json: bool) -> Outcome {
    let report = CoachReport::of_text(source.voice(), &source.text)
        .map(|coach| Coached { review: (), coach });
    source.answer_for_seat(json, report, |page, report| report.coach.write_points(page, language()))
}
