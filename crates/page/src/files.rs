//! The page's files, carried inside the library.

use include_dir::{Dir, include_dir};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/files");

/// The file at `path`, such as `js/main.js`.
pub fn file(path: &str) -> Option<&'static [u8]> {
    match path {
        "js/words.js" => Some(include_bytes!(concat!(env!("OUT_DIR"), "/words.js"))),
        _ => FILES.get_file(path).map(include_dir::File::contents),
    }
}
