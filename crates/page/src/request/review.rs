//! Who could have known when, with what the chart needs, and what I could have done better.

use serde::Serialize;
use whodunit_reports::{Chart, CoachReport, ReviewReport, Voice};

use super::refusal::Answer;

/// That of a small phone, less its margins.
const CHART_WIDTH: f64 = 312.0;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Review {
    /// Who could have known first.
    first: String,
    solution: Vec<String>,
    verdicts: Vec<String>,
    chart: Chart,
}

pub(super) fn review(voice: Voice<'_>) -> Answer<Review> {
    let report = ReviewReport::new(voice)?;
    let chart = Chart::new(voice, &report, CHART_WIDTH);
    let verdicts = report.players.into_iter().map(|player| player.verdict).collect();
    Ok(Review { first: report.headline, solution: report.solution, verdicts, chart })
}

/// Something said about one turn.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Remark {
    pub(super) turn: usize,
    pub(super) text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Coaching {
    summary: String,
    /// The few that cost most, and then the rest.
    points: Vec<Remark>,
    more: Vec<Remark>,
}

pub(super) fn coaching(voice: Voice<'_>, text: &str) -> Answer<Coaching> {
    Ok(coached(CoachReport::of_text(voice, text)?))
}

pub(super) fn coached(report: CoachReport) -> Coaching {
    let top = Vec::from_iter(report.main_points().into_iter().map(|point| point.text.clone()));
    let all = report.points.into_iter().map(|point| Remark { turn: point.turn, text: point.text });
    let (points, more) = all.partition(|point| top.contains(&point.text));
    Coaching { summary: report.summary, points, more }
}
