//! Tells from a file's path whose it is.

use std::collections::{HashMap, HashSet};

use super::files::{Item, Kind, Place};

const MOODLE: &str = "_assignsubmission_";

/// How a class's files are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Each file is a student.
    Flat,
    /// Each folder is a student.
    Folders,
    /// `Full Name_ID_assignsubmission_file`, as a folder or before each name.
    Moodle,
    /// `lastfirst[_LATE]_USERID_FILEID_name`.
    Canvas,
}

/// One row of the grades.
#[derive(Clone)]
pub struct Student {
    /// No two in a class have the same.
    pub name: String,
    /// The number that Moodle or Canvas gave.
    pub id: Option<String>,
    /// Whether Canvas marked any of their files as late.
    pub is_late: bool,
    pub(super) files: Vec<Item>,
}

/// What one path says.
#[derive(Default)]
struct Label {
    name: String,
    id: Option<String>,
    is_late: bool,
    upload: u64,
    rest: String,
}

impl Student {
    /// The path of the file that stands for them until one is chosen. Empty if they have none.
    pub fn file(&self) -> &str {
        let first = self.files.iter().min_by_key(|file| !file.may_run());
        first.map_or("", |file| &file.path)
    }
}

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] = &[Self::Flat, Self::Folders, Self::Moodle, Self::Canvas];

    /// Such as `moodle`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Folders => "folders",
            Self::Moodle => "moodle",
            Self::Canvas => "canvas",
        }
    }

    pub(super) fn of(items: &[Item]) -> Self {
        if items.iter().any(|item| labelled(&item.path, moodle).is_some()) {
            return Self::Moodle;
        }
        // Names such as hw_1_2_ann.py look the same, but Canvas gives each file its own number.
        let (mut names, mut uploads) = (HashSet::new(), HashSet::new());
        for item in items {
            match item.path.split('/').find_map(|part| Some((part, canvas(part)?))) {
                Some((part, label)) => {
                    names.insert(part);
                    uploads.insert((label.upload, label.id.filter(|_| label.upload == 0)));
                }
                None => names.extend(item.may_run().then_some(&*item.path)),
            }
        }
        if 2 * uploads.len() > names.len() { Self::Canvas } else { Self::Flat }
    }

    /// Also the paths of the files that are nobody's.
    pub(super) fn students(self, items: Vec<Item>) -> (Vec<Student>, Vec<String>) {
        let wrapper = wrapper(&items);
        // The zip may lie beside what was unpacked from it.
        let is_download = |item: &Item| {
            matches!(self, Self::Moodle | Self::Canvas) && Kind::of(&item.path).0 == Kind::Zip
        };
        let (mut students, mut skipped, mut places) = (Vec::new(), Vec::new(), HashMap::new());
        for item in items {
            let label = match self {
                Self::Flat => None,
                Self::Folders => folder(&item, &wrapper),
                Self::Moodle => labelled(&item.path, moodle),
                Self::Canvas => labelled(&item.path, canvas),
            };
            let (key, label) = match label {
                Some(label) => ((label.name.clone(), label.id.clone()), label),
                None if item.may_run() && !is_download(&item) => {
                    ((item.path.clone(), None), loose(&item.path))
                }
                None => {
                    skipped.extend((item.place != Place::Folder).then_some(item.path));
                    continue;
                }
            };
            let Label { name, id, is_late, upload, rest } = label;
            let at = *places.entry(key).or_insert_with(|| {
                students.push(Student { name, id, is_late, files: Vec::new() });
                students.len() - 1
            });
            students[at].is_late |= is_late;
            if item.place != Place::Folder {
                students[at].files.push(Item { own_path: rest, upload, ..item });
            }
        }
        tell_apart(&mut students);
        (students, skipped)
    }
}

fn tell_apart(students: &mut [Student]) {
    let mut counts = HashMap::<_, usize>::new();
    for student in &*students {
        *counts.entry(student.name.clone()).or_default() += 1;
    }
    let mut taken = HashSet::new();
    for student in students {
        student.name = match (&*student.name, &student.id) {
            ("", Some(id)) => id.clone(),
            (name @ ("Participant" | "anon"), Some(id)) => format!("{name}_{id}"),
            (name, _) if counts[name] == 1 || student.id.is_none() && student.files.is_empty() => {
                name.to_owned()
            }
            (name, Some(id)) => format!("{name} ({id})"),
            (_, None) => student.file().to_owned(),
        };
        while !taken.insert(student.name.clone()) {
            student.name.push('+');
        }
    }
}

/// The label of the first part of the path that has one.
fn labelled(path: &str, read: fn(&str) -> Option<Label>) -> Option<Label> {
    let mut parts = path.split('/');
    let label = parts.find_map(read)?;
    let rest = [&*label.rest].into_iter().chain(parts).filter(|part| !part.is_empty());
    Some(Label { rest: Vec::from_iter(rest).join("/"), ..label })
}

fn moodle(part: &str) -> Option<Label> {
    let (person, rest) = part.split_once(MOODLE)?;
    let (name, id) = person.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let rest = rest.split_once('_').unwrap_or_default().1.to_owned();
    Some(Label { name: name.to_owned(), id: Some(id.to_owned()), rest, ..Label::default() })
}

fn canvas(part: &str) -> Option<Label> {
    let mut words = Vec::from_iter(part.split('_'));
    let is_id = |word: &str| is_number(word) || words[0] == "anon" && !word.is_empty();
    let (at, upload) = (1..words.len()).find_map(|at| match words[at..] {
        [id, "text.html" | "link.html"] if is_id(id) => Some((at, None)),
        [id, file, _, ..] if is_id(id) && id != "LATE" => Some((at, Some(file.parse().ok()?))),
        _ => None,
    })?;
    let rest = words[at + 1 + usize::from(upload.is_some())..].join("_");
    let id = Some(words[at].to_owned());
    words.truncate(at);
    let is_late = words.pop_if(|word| word.eq_ignore_ascii_case("late")).is_some();
    Some(Label { name: words.join("_"), id, is_late, upload: upload.unwrap_or(0), rest })
}

fn folder(item: &Item, wrapper: &str) -> Option<Label> {
    let path = item.path.strip_prefix(wrapper)?;
    let is_folder = matches!(item.place, Place::Folder | Place::Link) && !item.may_run();
    let (name, rest) = path.split_once('/').or(is_folder.then_some((path, "")))?;
    let label = Label { name: name.to_owned(), rest: rest.to_owned(), ..Label::default() };
    (!matches!(name, "" | "..")).then_some(label)
}

fn loose(path: &str) -> Label {
    let name = Kind::of(path).1.rsplit_once('.').unwrap_or_default().0.to_owned();
    Label { name, rest: path.rsplit('/').next().unwrap_or(path).to_owned(), ..Label::default() }
}

/// The one folder that holds the students' folders, as when a class's folder itself was zipped.
fn wrapper(items: &[Item]) -> String {
    let programs = || items.iter().filter(|item| item.may_run());
    let top = programs().find_map(|item| item.path.split_once('/')).unwrap_or_default().0;
    let wrapper = format!("{top}/");
    let within =
        |item: &Item| Some(item.path.strip_prefix(&wrapper)?.split_once('/')?.0.to_owned());
    let is_alone = items.iter().all(|item| item.path == top || item.path.starts_with(&wrapper));
    let folders: Option<HashSet<_>> = programs().map(within).collect();
    if is_alone && folders.is_some_and(|all| all.len() > 1) { wrapper } else { String::new() }
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
