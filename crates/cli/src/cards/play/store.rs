//! Changes a notebook's text, and saves it so that no crash can leave half a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use whodunit_cards::Notebook;

/// Replaces the file at once with a complete copy that has reached the disk.
pub(super) fn save(path: &Path, text: &str) -> io::Result<()> {
    if !path.exists() {
        // An empty file is read as no game yet, and it gives the copy the usual permissions.
        File::create(path)?;
    }
    // Through a link, it is the target that changes.
    let path = fs::canonicalize(path)?;
    let permissions = fs::metadata(&path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = path.parent().unwrap_or(&path);
    let mut copy = tempfile::NamedTempFile::new_in(folder)?;
    copy.write_all(text.as_bytes())?;
    copy.as_file().set_permissions(permissions)?;
    copy.as_file().sync_all()?;
    copy.persist(&path)?;
    // This makes the renaming durable. Windows cannot open a folder, and the file is whole anyway.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn joined<'a>(like: &str, lines: impl Iterator<Item = &'a str>) -> String {
    let ending = if like.contains("\r\n") { "\r\n" } else { "\n" };
    lines.flat_map(|line| [line, ending]).collect()
}

pub(super) fn appended(text: &str, line: &str) -> String {
    joined(text, Notebook::lines(text).chain([line]))
}

/// `text` with line `number` replaced by what `change` makes of it, if anything.
pub(super) fn changed(
    text: &str,
    number: usize,
    change: impl Fn(&str) -> Option<String>,
) -> String {
    let new = Notebook::lines(text).nth(number - 1).and_then(change);
    let lines = Notebook::lines(text)
        .zip(1..)
        .filter_map(|(line, at)| if at == number { new.as_deref() } else { Some(line) });
    joined(text, lines)
}

/// The comment that ends `line`, with its `#`.
pub(super) fn comment(line: &str) -> Option<&str> {
    line.find('#').map(|start| &line[start..])
}
