//! The picture: a lane per duck, a bar per call.

use svg::Node;
use svg::node::element::Group;
use unicode_width::UnicodeWidthStr;
use whodunit_ducks::{Call, Explanation};

use super::finding;
use super::marks::{Span, calls, marked, visible};
use crate::picture::{BLUE, INK, ORANGE, PALE_BLUE, document, label, rectangle};
use crate::{Language, Worded, on_line, say};

const MOST_LETTERS: usize = 20_000;
const NAMES: f64 = 76.0;
const CELL: f64 = 18.0;
const LANE: f64 = 26.0;
/// A recording of more letters is squeezed into their width, and its letters become ticks.
const MOST_SPELLED: usize = 80;

/// The line of the recording that would take a picture past its limit.
#[derive(Clone, Copy, Debug)]
pub struct PictureLimit(u64);

impl Worded for PictureLimit {
    fn words(&self, language: Language) -> String {
        on_line(language, self.0, &say!(language, ducks_picture_limit, most = MOST_LETTERS))
    }
}

/// A picture of recordings, one under another.
pub struct Timeline {
    language: Language,
    drawing: Group,
    size: (f64, f64),
    letters: usize,
}

impl Timeline {
    /// An empty picture.
    pub fn new(language: Language) -> Self {
        Self { language, drawing: Group::new(), size: (0.0, 0.0), letters: 0 }
    }

    /// Draws the recording on `line` under the others.
    pub fn add(
        &mut self,
        call: &Call,
        line: u64,
        explanation: &Explanation,
    ) -> Result<(), PictureLimit> {
        self.letters += explanation.letters.len();
        if self.letters > MOST_LETTERS {
            return Err(PictureLimit(line));
        }
        let top = self.size.1 + if self.size.1 > 0.0 { LANE } else { 0.0 };
        let finding = finding(self.language, call, explanation);
        let heading = say!(self.language, ducks_heading, line, finding);
        self.drawing.append(label(0.0, top + 6.0, &heading).set("font-weight", "bold"));

        let lanes = Lanes::new(self.language, explanation, top + LANE);
        lanes.draw_calls(&mut self.drawing, call);
        lanes.draw_mark(&mut self.drawing);
        lanes.draw_letters(&mut self.drawing);

        let width = (lanes.x(explanation.letters.len())).max(8.0 * heading.width() as f64);
        self.size = (self.size.0.max(width), lanes.y(lanes.ducks + 1));
        Ok(())
    }

    /// The text of the SVG file.
    pub fn picture(self) -> String {
        document(&say!(self.language, ducks_title), self.size, self.drawing)
    }
}

/// One recording. Lane 0 holds the recording itself.
struct Lanes<'a> {
    language: Language,
    explanation: &'a Explanation,
    top: f64,
    cell: f64,
    ducks: usize,
}

impl<'a> Lanes<'a> {
    fn new(language: Language, explanation: &'a Explanation, top: f64) -> Self {
        let squeeze = MOST_SPELLED as f64 / explanation.letters.len() as f64;
        Self {
            language,
            explanation,
            top,
            cell: CELL * squeeze.min(1.0),
            ducks: (explanation.voices.iter()).fold(0, |most, voice| most.max(voice.duck)),
        }
    }

    fn x(&self, index: usize) -> f64 {
        NAMES + (100.0 * self.cell * index as f64).round() / 100.0
    }

    fn y(&self, lane: usize) -> f64 {
        self.top + LANE * lane as f64
    }

    fn draw_calls(&self, drawing: &mut Group, call: &Call) {
        for Span { duck, start, end, finished } in calls(call, self.explanation) {
            let (x, y) = (self.x(start), self.y(duck) + 3.0);
            let bar = rectangle(x, y, self.x(end) - x, LANE - 6.0, PALE_BLUE);
            let bar = bar.set("rx", 4).set("stroke", BLUE);
            drawing.append(match finished {
                true => bar,
                false => bar.set("fill", "none").set("stroke-dasharray", "4 3"),
            });
        }
        for duck in 1..=self.ducks {
            let name = say!(self.language, ducks_duck, duck);
            drawing.append(label(0.0, self.y(duck) + LANE / 2.0, &name));
        }
    }

    fn draw_mark(&self, drawing: &mut Group) {
        if let Some(at) = marked(self.explanation.finding) {
            let (x, height) = (self.x(at), self.y(self.ducks + 1) - self.top);
            let mark = rectangle(x, self.top, self.cell.max(2.0), height, ORANGE);
            drawing.append(mark.set("fill-opacity", 0.15).set("stroke", ORANGE));
        }
    }

    fn draw_letters(&self, drawing: &mut Group) {
        let (letters, voices) = (&self.explanation.letters, &self.explanation.voices);
        if letters.len() > MOST_SPELLED {
            let y = self.top + LANE / 2.0;
            drawing.append(label(0.0, y, &say!(self.language, ducks_letter)));
            let step = 10_usize.pow((letters.len() / 2).ilog10());
            for at in (step..letters.len()).step_by(step) {
                drawing.append(label(self.x(at), y, &at.to_string()).set("text-anchor", "middle"));
            }
            for (at, voice) in voices.iter().enumerate() {
                let y = self.y(voice.duck) + 9.0;
                drawing.append(rectangle(self.x(at), y, 1.0, LANE - 18.0, BLUE));
            }
            return;
        }
        drawing.append(label(0.0, self.top + LANE / 2.0, &say!(self.language, ducks_recording)));
        for (at, &letter) in letters.iter().enumerate() {
            let duck = voices.get(at).map(|voice| (voice.duck, BLUE));
            for (lane, ink) in [(0, INK)].into_iter().chain(duck) {
                let (x, y) = (self.x(at) + CELL / 2.0, self.y(lane) + LANE / 2.0);
                let text = label(x, y, &visible(letter)).set("text-anchor", "middle");
                drawing.append(text.set("fill", ink));
            }
        }
    }
}
