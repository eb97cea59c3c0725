//! Lists the files of a folder or a zip, without opening any.

use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::obstacle::Obstacle;
use crate::run::MEGABYTE;
use crate::runner::language::Language;
use crate::runner::source::Encoding;

/// How much a folder or a zip may hold.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) files: usize,
    pub(super) megabytes: u64,
}

pub(super) const CLASS: Room = Room { files: 50_000, megabytes: 1024 };

/// What systems, editors and build tools leave about, beside names that start with a dot.
const LITTER: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "Thumbs.db",
    "desktop.ini",
    "CMakeFiles",
    "node_modules",
    "site-packages",
];

#[derive(Clone)]
pub(super) struct Item {
    /// With forward slashes.
    pub(super) path: String,
    pub(super) place: Place,
    /// Orders the files of one folder or one zip by age.
    pub(super) time: u64,
    /// Its path as its author had it.
    pub(super) own_path: String,
    /// Canvas numbers files as they come.
    pub(super) upload: u64,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Place {
    Folder,
    Disk(PathBuf),
    Zipped(usize),
    Link,
    /// A device, a folder that is shut, or a path that leads out of its zip.
    Barred,
}

/// What a file's name says that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Source,
    Notebook,
    Zip,
    Header,
    Text,
    Other,
}

impl Kind {
    /// Also the name without a `.txt` that Notepad, or an upload form, made its author add.
    pub(super) fn of(name: &str) -> (Self, &str) {
        let extension = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
        let kind = match extension.to_str().unwrap_or_default() {
            _ if !Language::of(name.as_ref()).is_empty() => Self::Source,
            _ if Language::is_header(name) => Self::Header,
            "ipynb" => Self::Notebook,
            "zip" => Self::Zip,
            "txt" => match name.rsplit_once('.').map(|(rest, _)| Self::of(rest)) {
                Some(found @ (Self::Source | Self::Header | Self::Notebook, _)) => return found,
                _ => Self::Text,
            },
            "" | "out" | "ans" | "table" => Self::Text,
            _ => Self::Other,
        };
        (kind, name)
    }
}

impl Item {
    fn new(path: String, place: Place, time: u64) -> Self {
        Self { own_path: path.clone(), path, place, time, upload: 0 }
    }

    pub(super) fn may_run(&self) -> bool {
        matches!(Kind::of(&self.path).0, Kind::Source | Kind::Notebook | Kind::Zip)
            && !matches!(self.place, Place::Folder | Place::Barred)
    }
}

pub(super) fn of_folder(dir: &Path, encoding: Option<Encoding>) -> Result<Vec<Item>, Obstacle> {
    dir.read_dir()?;
    let entries = WalkDir::new(dir).min_depth(1).sort_by_file_name().into_iter();
    let mut items = Vec::new();
    for entry in entries.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())) {
        let (path, place) = match &entry {
            Ok(entry) if entry.file_type().is_dir() => (entry.path(), Place::Folder),
            Ok(entry) if entry.file_type().is_symlink() => (entry.path(), Place::Link),
            Ok(entry) if entry.file_type().is_file() => {
                (entry.path(), Place::Disk(entry.path().to_owned()))
            }
            Ok(entry) => (entry.path(), Place::Barred),
            Err(error) => (error.path().unwrap_or(dir), Place::Barred),
        };
        let time = path.symlink_metadata().and_then(|file| file.modified()).ok();
        let time = time.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
        let parts = path.strip_prefix(dir).unwrap_or(path).iter();
        let parts = Vec::from_iter(parts.map(|part| name(part.as_encoded_bytes(), encoding)));
        items.push(Item::new(parts.join("/"), place, time.as_secs()));
        if items.len() > CLASS.files {
            return Err(Obstacle::ManyFiles(CLASS.files));
        }
    }
    Ok(items)
}

pub(super) fn of_zip(
    zip: &ZipArchive<impl Read + Seek>,
    encoding: Option<Encoding>,
    room: Room,
) -> Result<Vec<Item>, Obstacle> {
    if zip.len() > room.files {
        return Err(Obstacle::ManyFiles(room.files));
    }
    let (mut items, mut bytes) = (Vec::new(), 0u64);
    for at in 0..zip.len() {
        let entry = zip.by_index_data(at)?;
        bytes = bytes.saturating_add(entry.size());
        if bytes > room.megabytes * MEGABYTE {
            return Err(Obstacle::ManyMegabytes(room.megabytes));
        }
        // Some Windows tools write backslashes, which in Shift-JIS may also be half of a letter.
        let whole = Encoding::decode(encoding, entry.name_raw());
        let whole = whole.as_deref().map_or(entry.name_raw(), str::as_bytes);
        let parts = whole.split(|byte| b"/\\".contains(byte)).map(|part| name(part, None));
        let mut parts = Vec::from_iter(parts.filter(|part| part != "."));
        let place = if parts.pop_if(|last| last.is_empty()).is_some() {
            Place::Folder
        } else if parts.first().is_none_or(String::is_empty) || parts.iter().any(|it| it == "..") {
            Place::Barred
        } else if entry.is_symlink() {
            Place::Link
        } else {
            Place::Zipped(at)
        };
        let time = entry.last_modified().map(|it| [it.datepart(), it.timepart()].map(u64::from));
        let time = time.map_or(0, |[day, time]| (day << 16) | time);
        if !parts.is_empty() && !parts.iter().any(|part| is_litter(part)) {
            items.push(Item::new(parts.join("/"), place, time));
        }
    }
    items.sort_by(|one, other| one.path.split('/').cmp(other.path.split('/')));
    Ok(items)
}

impl From<ZipError> for Obstacle {
    fn from(error: ZipError) -> Self {
        Self::Zip(error.to_string())
    }
}

/// A Mac writes Hangul letter by letter, and other systems by the syllable.
fn name(bytes: &[u8], encoding: Option<Encoding>) -> String {
    Encoding::decode(encoding, bytes).map_or_else(|| spelled(bytes), |name| name.nfc().collect())
}

/// A path as text. Bytes that are not UTF-8 are spelled out, so that two names stay two.
pub fn file_name(path: &Path) -> String {
    spelled(path.as_os_str().as_encoded_bytes())
}

fn spelled(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

fn is_litter(name: &str) -> bool {
    name.starts_with('.') && name != ".." || LITTER.contains(&name)
}
