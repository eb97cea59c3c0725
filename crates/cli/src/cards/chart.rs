//! The review's picture: a falling staircase of solutions for each player.

use std::path::Path;

use svg::Node;
use svg::node::element::{Circle, Group, Line, Polyline};
use whodunit_reports::words::counted;
use whodunit_reports::{PlayerReport, PointReport, ReviewReport};

use super::page::widest;
use crate::failure::Failure;
use crate::picture;
use whodunit_reports::picture::{FAINT, document, label};

const LEFT: f64 = 56.0;
const TOP: f64 = 56.0;
const WIDTH: f64 = 560.0;
const HEIGHT: f64 = 280.0;
const BADGE: f64 = 9.0;

/// Each seat differs from its neighbours in both colour and dash.
const COLOURS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#b5179e", "#1f2933", "#a67c00"];
const DASHES: [&str; 5] = ["none", "7 3", "2 3", "10 3 2 3", "4 4"];

struct Axes {
    moments: usize,
    most: f64,
}

impl Axes {
    fn x(&self, moment: usize) -> f64 {
        (LEFT + WIDTH * moment as f64 / (self.moments - 1).max(1) as f64).round()
    }

    /// Logarithmic, as each bit learned halves the solutions.
    fn y(&self, solutions: u64) -> f64 {
        (TOP + HEIGHT * (1.0 - (solutions as f64).ln() / self.most.ln())).round()
    }
}

/// `points` are numbered on their players' lines, as they are in the text.
pub(super) fn save(
    path: &Path,
    report: &ReviewReport,
    points: &[&PointReport],
) -> Result<(), Failure> {
    let most = report.players.iter().map(|player| player.solutions[0]).fold(2, u64::max);
    // Once everyone knows, there is nothing more to draw.
    let undecided = report
        .players
        .iter()
        .map(|player| player.solutions.iter().filter(|&&left| left > 1).count());
    let moments = report.lines.len().min(undecided.max().unwrap_or(0) + 1);
    let axes = Axes { moments, most: most as f64 };
    let title = format!("Who could have known {}?", report.solution.join(", "));
    let numbers = if points.is_empty() { "" } else { "; the numbers are the review's points" };
    let mut drawing = Group::new()
        .add(label(0.0, 6.0, &title).set("font-weight", "bold").set("font-size", 16))
        .add(label(0.0, 28.0, &format!("Solutions that each player could not rule out{numbers}")));
    draw_axes(&mut drawing, &axes, &report.lines[..moments]);

    let entry = |player: &PlayerReport| match report.knew_after[&player.name] {
        Some(line) => format!("{}: knew after line {line}", player.name),
        None => format!(
            "{}: {} left",
            player.name,
            counted(player.solutions[axes.moments - 1], "solution")
        ),
    };
    let entries = Vec::from_iter(report.players.iter().map(entry));
    let key = LEFT + WIDTH + 24.0;
    for (seat, (player, entry)) in report.players.iter().zip(&entries).enumerate() {
        let (colour, y) = (COLOURS[seat % COLOURS.len()], TOP + 24.0 * seat as f64);
        let pen = Group::new().set("fill", "none").set("stroke", colour).set("stroke-width", 2);
        let pen = pen.set("stroke-dasharray", DASHES[seat % DASHES.len()]);
        drawing.append(pen.add(staircase(&axes, &player.solutions)).add(line(
            key,
            y,
            key + 32.0,
            y,
        )));
        drawing.append(label(key + 40.0, y, entry));
        if let Some(moment) = player.solutions.iter().position(|&left| left == 1) {
            drawing.append(
                Circle::new()
                    .set("cx", axes.x(moment))
                    .set("cy", axes.y(1))
                    .set("r", 5)
                    .set("fill", colour),
            );
        }
    }
    draw_points(&mut drawing, &axes, report, points);
    let width = key + 40.0 + 7.5 * widest(entries.iter().map(String::as_str)) as f64;
    picture::save(path, &document(&title, (width, TOP + HEIGHT + 44.0), drawing))
}

fn draw_axes(drawing: &mut Group, axes: &Axes, lines: &[usize]) {
    for solutions in
        (0..20).map(|power| 10u64.pow(power)).take_while(|&count| count as f64 <= axes.most)
    {
        let (y, text) = (
            axes.y(solutions),
            if solutions < 100_000 { solutions.to_string() } else { format!("{solutions:e}") },
        );
        drawing
            .append(line(LEFT, y, LEFT + WIDTH, y).set("stroke", FAINT).set("stroke-width", 0.5));
        drawing.append(label(LEFT - 10.0, y, &text).set("text-anchor", "end"));
    }
    for (moment, number) in lines.iter().enumerate().step_by(lines.len().div_ceil(12)) {
        drawing.append(
            label(axes.x(moment), TOP + HEIGHT + 18.0, &number.to_string())
                .set("text-anchor", "middle"),
        );
    }
    drawing.append(
        label(LEFT + WIDTH / 2.0, TOP + HEIGHT + 38.0, "line of the notebook")
            .set("text-anchor", "middle"),
    );
}

fn draw_points(drawing: &mut Group, axes: &Axes, report: &ReviewReport, points: &[&PointReport]) {
    let mut taken = Vec::new();
    for (point, number) in points.iter().zip(1..) {
        let seat = report.players.iter().position(|player| player.name == point.player);
        let moment = report.lines.iter().position(|&line| line == point.line);
        let Some((seat, moment)) = seat.zip(moment) else {
            continue;
        };
        let moment = moment.min(axes.moments - 1);
        let (x, mut y) = (axes.x(moment), axes.y(report.players[seat].solutions[moment]));
        // The dot of knowing, and every number, stays in view.
        let is_near = |&(a, b): &(f64, f64), y: f64| (a - x).hypot(b - y) < 2.0 * BADGE;
        while y >= axes.y(1) - BADGE || taken.iter().any(|other| is_near(other, y)) {
            y -= 2.0 * BADGE;
        }
        taken.push((x, y));
        let disc = Circle::new().set("cx", x).set("cy", y).set("r", BADGE).set("fill", "white");
        drawing.append(disc.set("stroke", COLOURS[seat % COLOURS.len()]).set("stroke-width", 2));
        drawing.append(label(x, y, &number.to_string()).set("text-anchor", "middle"));
    }
}

/// It ends where the player knows.
fn staircase(axes: &Axes, solutions: &[u64]) -> Polyline {
    let mut points = vec![(axes.x(0), axes.y(solutions[0]))];
    for (pair, moment) in solutions.windows(2).zip(1..).take_while(|(pair, _)| pair[0] > 1) {
        points.extend(pair.iter().map(|&count| (axes.x(moment), axes.y(count))));
    }
    points.dedup();
    Polyline::new().set("points", points)
}

fn line(x1: f64, y1: f64, x2: f64, y2: f64) -> Line {
    Line::new().set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2)
}
