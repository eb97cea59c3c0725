//! The page's files, carried inside the binary.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

macro_rules! embed {
    ($($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../../page/", $path)))),*]
    };
}

/// A test checks that this is the whole folder.
const FILES: &[(&str, &str)] = embed![
    "icon.svg",
    "index.html",
    "js/app.js",
    "js/delivery.js",
    "js/dom.js",
    "js/engine.js",
    "js/files.js",
    "js/forms/controls.js",
    "js/forms/deck.js",
    "js/forms/entry.js",
    "js/forms/inquiry.js",
    "js/forms/note.js",
    "js/forms/reveal.js",
    "js/forms/setup.js",
    "js/forms/sheet.js",
    "js/forms/suggestion.js",
    "js/forms/text.js",
    "js/forms/turn.js",
    "js/game.js",
    "js/main.js",
    "js/shelf.js",
    "js/views/advice.js",
    "js/views/chart.js",
    "js/views/conflict.js",
    "js/views/dialogs.js",
    "js/views/games.js",
    "js/views/grid.js",
    "js/views/icons.js",
    "js/views/parts.js",
    "js/views/review.js",
    "js/views/summary.js",
    "js/views/table.js",
    "js/views/turns.js",
    "js/views/why.js",
    "js/words.js",
    "manifest.json",
    "style/base.css",
    "style/controls.css",
    "style/frame.css",
    "style/grid.css",
    "style/panels.css",
];

pub(super) fn routes() -> Router {
    FILES.iter().fold(Router::new(), |routes, &(path, text)| {
        let file = get(move || async move { ([(CONTENT_TYPE, media_type(path))], text) });
        routes.route(&format!("/{}", path.trim_end_matches("index.html")), file)
    })
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/json",
    }
}
