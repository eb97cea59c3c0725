//! Pictures of knowledge spreading: a row per turn.

use svg::Node;
use svg::node::element::{Circle, Group, Line};
use unicode_width::UnicodeWidthStr;
use whodunit_broadcast::Letter;

use super::trace::Trace;
use crate::picture::{BLUE, FAINT, INK, ORANGE, PALE_BLUE, document, label, rectangle};
use crate::say;

/// The most people in one picture.
pub const MOST_DRAWN: u64 = 256;
const MOST_CIRCLES: usize = 20_000;
/// The room for the turns' names, and for the heading and key.
const LEFT: f64 = 64.0;
const TOP: f64 = 64.0;

fn heading_and_key(heading: &str, key: &str) -> Group {
    Group::new().add(label(0.0, 6.0, heading).set("font-weight", "bold")).add(label(0.0, 28.0, key))
}

impl Trace {
    /// The run as an SVG file, or the limit that it is past, in words.
    pub fn picture(&self) -> Result<String, String> {
        match self.alone {
            true => Ok(draw_one(self)),
            false if self.told.len() * self.turns() <= MOST_CIRCLES => Ok(draw_all(self)),
            false => Err(say!(self.language, broadcast_picture_limit, most = MOST_CIRCLES)),
        }
    }
}

/// A column per person: how many they suspect, and the reads that cut that number.
fn draw_all(trace: &Trace) -> String {
    const COLUMN: f64 = 52.0;
    const ROW: f64 = 72.0;
    const RADIUS: f64 = 14.0;
    let (language, everyone, turns) = (trace.language, &trace.told, trace.turns());
    let x = |person: u64| LEFT + COLUMN * (person as f64 - 0.5);
    let y = |turn: usize| TOP + 44.0 + ROW * turn as f64;

    let mut drawing = heading_and_key(&trace.heading(), &say!(language, broadcast_key_circles))
        .add(label(0.0, 46.0, &say!(language, broadcast_key_lines)))
        .add(label(0.0, TOP + 14.0, &say!(language, broadcast_person)));
    for turn in 0..=turns {
        drawing.append(label(0.0, y(turn), &say!(language, broadcast_turn, turn)));
    }
    for told in everyone {
        let here = x(told.person);
        let centred = |y, text: u64| label(here, y, &text.to_string()).set("text-anchor", "middle");
        drawing.append(centred(TOP + 14.0, told.person));
        for (turn, &(count, _)) in told.suspects.iter().enumerate() {
            if turn > 0 && count < told.suspects[turn - 1].0 {
                let step = told.steps[turn - 1];
                let line = Line::new()
                    .set("x1", x(step.action.reads))
                    .set("y1", y(turn - 1) + RADIUS)
                    .set("x2", here)
                    .set("y2", y(turn) - RADIUS);
                drawing.append(match step.sees {
                    Letter::T => line.set("stroke", ORANGE).set("stroke-width", 2),
                    Letter::F => line.set("stroke", FAINT).set("stroke-dasharray", "4 3"),
                });
            }
            let (fill, ink) = match count {
                1 => (BLUE, "white"),
                _ if count * 2 <= everyone.len() as u64 => (PALE_BLUE, INK),
                _ => ("white", INK),
            };
            let circle = Circle::new().set("cx", here).set("cy", y(turn));
            drawing.append(circle.set("r", RADIUS).set("fill", fill).set("stroke", BLUE));
            drawing.append(centred(y(turn), count).set("fill", ink));
        }
    }
    let width = (LEFT + COLUMN * everyone.len() as f64).max(580.0);
    document(&trace.heading(), (width, y(turns) + RADIUS), drawing)
}

/// A bar per turn, as long as the number of bits that one person still lacks.
fn draw_one(trace: &Trace) -> String {
    const ROW: f64 = 22.0;
    const BAR: f64 = 240.0;
    let (language, told) = (trace.language, &trace.told[0]);
    let heading =
        say!(language, broadcast_heading_one, heading = trace.heading(), person = told.person);
    let mut drawing = heading_and_key(&heading, &say!(language, broadcast_key_bars));
    let bits = |count: u64| 1.0 + (count as f64).log2();
    let mut longest = 0;
    for (turn, (count, _)) in told.suspects.iter().enumerate() {
        let knowledge = trace.knowledge(told, turn);
        let y = TOP + ROW * turn as f64;
        let length = (BAR * bits(*count) / bits(told.suspects[0].0)).round();
        let fill = if *count == 1 { BLUE } else { PALE_BLUE };
        let text = match turn {
            0 => knowledge,
            _ => format!("{}; {knowledge}", trace.doings(told.steps[turn - 1], 1)),
        };
        longest = longest.max(text.width());
        drawing.append(label(0.0, y, &say!(language, broadcast_turn, turn)));
        drawing.append(rectangle(LEFT, y - 8.0, length, 16.0, fill).set("stroke", BLUE));
        drawing.append(label(LEFT + BAR + 12.0, y, &text));
    }
    let width = (LEFT + BAR + 12.0 + 8.0 * longest as f64).max(9.0 * heading.width() as f64);
    let height = TOP + ROW * told.steps.len() as f64 + 8.0;
    document(&heading, (width, height), drawing)
}
