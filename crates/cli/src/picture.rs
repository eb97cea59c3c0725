//! What every SVG picture shares: a white page, ink, and text that stays text.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use svg::Document;
use svg::node::element::{Group, Rectangle, Text, Title};

use crate::failure::Failure;
use crate::terminal::inert;

pub(crate) const INK: &str = "#1f2933";
pub(crate) const FAINT: &str = "#9aa5b1";
pub(crate) const BLUE: &str = "#1d5fa8";
pub(crate) const PALE_BLUE: &str = "#d6e6f7";
pub(crate) const ORANGE: &str = "#c2410c";
pub(crate) const MARGIN: f64 = 20.0;

/// `text`, starting at `x` and centred on the height `y`.
pub(crate) fn label(x: f64, y: f64, text: &str) -> Text {
    // XML has no way to write these two.
    let text = inert(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    Text::new(text).set("x", x).set("y", y + 4.5)
}

pub(crate) fn rectangle(x: f64, y: f64, width: f64, height: f64, fill: &str) -> Rectangle {
    Rectangle::new()
        .set("x", x)
        .set("y", y)
        .set("width", width)
        .set("height", height)
        .set("fill", fill)
}

/// Writes `drawing` to `path`, with a margin around its `width` and `height`.
pub(crate) fn save(
    path: &Path,
    title: &str,
    (width, height): (f64, f64),
    drawing: Group,
) -> Result<(), Failure> {
    if holds_something_else(path) {
        let cause = "this file is not a picture, so --svg will not replace it";
        return Err(Failure::at(path.display(), cause));
    }
    let (width, height) = (width.ceil() + 2.0 * MARGIN, height.ceil() + 2.0 * MARGIN);
    let document = Document::new()
        .set("viewBox", (-MARGIN, -MARGIN, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("font-size", 13)
        .set("fill", INK)
        .add(Title::new(title))
        .add(rectangle(-MARGIN, -MARGIN, width, height, "white"))
        .add(drawing);
    fs::write(path, format!("{document}\n")).map_err(|error| Failure::at(path.display(), error))
}

/// Whether `path` looks like an input that followed `--svg` by mistake.
fn holds_something_else(path: &Path) -> bool {
    let mut first = [0];
    path.is_file()
        && path.extension().is_none_or(|ending| ending != "svg")
        && File::open(path).is_ok_and(|mut file| file.read_exact(&mut first).is_ok())
        && first != *b"<"
}
