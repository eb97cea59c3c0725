//! The review's chart: a falling staircase of solutions for each player. It is laid out here, and
//! painted as an SVG file or by the web page.

use serde::Serialize;
use svg::Node;
use svg::node::element::{Circle, Group, Path};

use crate::picture::{FAINT, INK, document, label};
use crate::screen::widest;
use crate::{PointReport, ReviewReport, Voice, say};

const LEFT: f64 = 38.0;
const TOP: f64 = 32.0;
const BOTTOM: f64 = 190.0;
/// The room that a player's token takes.
const TOKEN: f64 = 19.0;
/// Equal values are drawn this far apart, so that no line hides another.
const APART: f64 = 1.2;
const TICK_ROOM: f64 = 39.0;
/// Each seat differs from its neighbours in both colour and dash.
const COLOURS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#b5179e", "#1f2933", "#a67c00"];
const DASHES: [&str; 5] = ["none", "7 3", "1 4", "9 3 1 3", "3 3"];

/// Where everything goes. Paths are in SVG's notation.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Chart {
    width: f64,
    height: f64,
    /// The levels of 1, 10, 100 solutions and so on.
    rules: String,
    labels: Vec<ChartLabel>,
    /// One for each seat.
    traces: Vec<Trace>,
    /// Each moment's turn or line, and an upright path through it.
    moments: Vec<(usize, String)>,
    /// Each player's place at each moment.
    #[serde(skip)]
    spots: Vec<Vec<(f64, f64)>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ChartLabel {
    x: f64,
    y: f64,
    anchor: &'static str,
    text: String,
}

/// A line ends in its player's token: under the axis where they knew, or else at the right edge.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Trace {
    path: String,
    dash: &'static str,
    token: (f64, f64),
}

impl Chart {
    /// Lays out `report`, which is of the notebook that `voice` speaks of.
    pub fn new(voice: Voice<'_>, report: &ReviewReport, width: f64) -> Self {
        let counts = Vec::from_iter(report.players.iter().map(|player| &player.solutions));
        let (most, last) =
            (counts.iter().fold(10, |most, all| all[0].max(most)), report.lines.len() - 1);
        // Logarithmic, as each bit learned halves the solutions.
        let y = |count: u64| (BOTTOM - (BOTTOM - TOP) * (count as f64).log(most as f64)).round();
        let knew =
            Vec::from_iter(counts.iter().map(|all| all.iter().position(|&count| count == 1)));
        let (columns, wide) = aside(counts.iter().map(|all| (all[last] > 1).then(|| y(all[last]))));
        let right = width - TOKEN * (wide + 1.5);
        let x =
            |moment: usize| (LEFT + (right - LEFT) * moment as f64 / last.max(1) as f64).round();
        let (rows, deep) = aside(knew.iter().map(|moment| moment.map(x)));
        let axis = BOTTOM + TOKEN * (deep + 2.0);

        let (language, at_table, turns) =
            (voice.language(), voice.is_at_table(), voice.notebook().turns());
        let number = |line: &usize| match at_table {
            true => {
                turns.iter().position(|turn| turn.lines.contains(line)).map_or(0, |turn| turn + 1)
            }
            false => *line,
        };
        let label = |x, y, anchor, text| ChartLabel { x, y, anchor, text };
        let mut labels = vec![
            label(0.0, 8.0, "start", say!(language, chart_solutions)),
            label(
                (LEFT + right) / 2.0,
                axis + 16.0,
                "middle",
                say!(language, chart_after, at_table),
            ),
            label(LEFT, axis, "middle", say!(language, chart_deal)),
        ];
        let ticks = report
            .lines
            .iter()
            .enumerate()
            .step_by(report.lines.len().div_ceil((width / TICK_ROOM) as usize));
        labels.extend(
            ticks
                .skip(1)
                .map(|(moment, line)| label(x(moment), axis, "middle", number(line).to_string())),
        );
        let mut rules = String::new();
        for power in 0..=most.ilog10() {
            let (y, unit) =
                (y(10u64.pow(power)), ["", "K", "M", "B", "T", "P", "E"][power as usize / 3]);
            labels.push(label(LEFT - 6.0, y, "end", format!("{}{unit}", 10u32.pow(power % 3))));
            rules += &format!("M{LEFT} {y}H{right}");
        }

        let spots = Vec::from_iter(counts.iter().map(|all| {
            Vec::from_iter(all.iter().zip(0..).map(|(&count, moment)| (x(moment), y(count))))
        }));
        let trace = |(seat, spots): (usize, &Vec<(f64, f64)>)| {
            let shift = APART * (seat as f64 - (counts.len() - 1) as f64 / 2.0);
            let step = |&(x, y): &(f64, f64)| format!("H{:.1}V{:.1}", x + shift / 2.0, y + shift);
            let steps = String::from_iter(spots[..=knew[seat].unwrap_or(last)].iter().map(step));
            let token = match knew[seat] {
                Some(moment) => (x(moment), BOTTOM + TOKEN * (rows[seat] + 0.6)),
                None => (right + TOKEN * (columns[seat] + 0.8), spots[last].1),
            };
            Trace {
                path: format!("M{LEFT} {:.1}{steps}", spots[0].1 + shift),
                dash: DASHES[seat % DASHES.len()],
                token,
            }
        };
        let upright = |(line, moment)| {
            (number(line), format!("M{} {}V{}", x(moment), TOP - 8.0, BOTTOM + 4.0))
        };
        let (traces, moments) = (
            spots.iter().enumerate().map(trace).collect(),
            report.lines.iter().zip(0..).map(upright).collect(),
        );
        Self { width, height: axis + 24.0, rules, labels, traces, moments, spots }
    }
}

/// How many steps aside each token must go to cover no earlier one, and the most of those.
fn aside(places: impl Iterator<Item = Option<f64>>) -> (Vec<f64>, f64) {
    let mut taken: Vec<(Option<f64>, u8)> = Vec::new();
    for place in places {
        let is_near =
            |other: Option<f64>| place.zip(other).is_some_and(|(a, b)| (a - b).abs() < TOKEN);
        let is_free = |&step: &u8| !taken.iter().any(|other| other.1 == step && is_near(other.0));
        taken.push((place, (0..u8::MAX).find(is_free).unwrap_or(0)));
    }
    let steps = Vec::from_iter(taken.iter().map(|token| f64::from(token.1)));
    let most = steps.iter().copied().fold(0.0, f64::max);
    (steps, most)
}

impl ReviewReport {
    /// The chart as an SVG file. `points` are numbered on their players' lines, as in the text.
    pub fn picture(&self, voice: Voice<'_>, points: &[&PointReport]) -> String {
        let (chart, mut plot) = (Chart::new(voice, self, 620.0), Group::new());
        let colour = |seat: usize| COLOURS[seat % COLOURS.len()];
        let stroke = |path: &str, colour| {
            Path::new().set("d", path).set("stroke", colour).set("fill", "none")
        };
        let disc = |(x, y): (f64, f64), number: usize, fill, ring, ink| {
            let disc = Circle::new()
                .set("cx", x)
                .set("cy", y)
                .set("r", 9)
                .set("fill", fill)
                .set("stroke", ring);
            Group::new()
                .add(disc)
                .add(label(x, y, &number.to_string()).set("text-anchor", "middle").set("fill", ink))
        };
        plot.append(stroke(&chart.rules, FAINT).set("stroke-width", 0.5));
        for ChartLabel { x, y, anchor, text } in &chart.labels {
            plot.append(label(*x, *y, text).set("text-anchor", *anchor));
        }
        let row = |row: usize| chart.height + 16.0 + 24.0 * row as f64;
        for (seat, (trace, player)) in chart.traces.iter().zip(&self.players).enumerate() {
            let both = format!("{}M0 {}H30", trace.path, row(seat));
            plot.append(
                stroke(&both, colour(seat))
                    .set("stroke-width", 2)
                    .set("stroke-dasharray", trace.dash),
            );
            for spot in [trace.token, (38.0, row(seat))] {
                plot.append(disc(spot, seat + 1, colour(seat), "none", "white"));
            }
            plot.append(label(54.0, row(seat), &player.verdict));
        }
        let mut taken: Vec<(f64, f64)> = Vec::new();
        for (point, number) in points.iter().zip(1..) {
            let seat = self.players.iter().position(|player| player.name == point.player);
            let moment = self.lines.iter().position(|&line| line == point.line);
            let Some((seat, moment)) = seat.zip(moment) else { continue };
            let (x, mut y) = chart.spots[seat][moment];
            while y > BOTTOM - TOKEN / 2.0
                || taken.iter().any(|other| (other.0 - x).hypot(other.1 - y) < TOKEN)
            {
                y -= TOKEN;
            }
            taken.push((x, y));
            plot.append(disc((x, y), number, "white", colour(seat), INK).set("class", "point"));
        }
        if !taken.is_empty() {
            plot.append(label(0.0, row(self.players.len()), &say!(voice.language(), chart_points)));
        }
        let title = say!(voice.language(), chart_title, cards = self.solution.join(", "));
        let heading = label(0.0, 6.0, &title).set("font-weight", "bold").set("font-size", 16);
        let verdicts = widest(self.players.iter().map(|player| player.verdict.as_str()));
        let size = (chart.width.max(54.0 + 7.0 * verdicts as f64), row(self.players.len()) + 36.0);
        document(
            &title,
            size,
            Group::new().add(heading).add(plot.set("transform", "translate(0 28)")),
        )
    }
}
