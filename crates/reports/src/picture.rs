//! What every SVG picture shares: a white page, ink, and text that stays text.

use svg::Document;
use svg::node::element::{Group, Rectangle, Text, Title};

use crate::text::inert;

pub(crate) const INK: &str = "#1f2933";
pub(crate) const FAINT: &str = "#9aa5b1";
pub(crate) const BLUE: &str = "#1d5fa8";
pub(crate) const PALE_BLUE: &str = "#d6e6f7";
pub(crate) const ORANGE: &str = "#c2410c";
const MARGIN: f64 = 20.0;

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

/// The text of an SVG file: `drawing`, with a margin around its `width` and `height`.
pub(crate) fn document(title: &str, (width, height): (f64, f64), drawing: Group) -> String {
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
    format!("{document}\n")
}
