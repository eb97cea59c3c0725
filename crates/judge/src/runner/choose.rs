//! Finds the program among several files, by their names and text alone.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path};

use super::language::Language;
use super::source::Source;
use crate::outcome::{Choice, Why};

/// How the names of programs start that only serve another.
const ASIDES: [&str; 6] = ["test", "gen", "brute", "old", "draft", "setup"];

const PRINTING: [&str; 4] = ["print", "stdout", "write", "console.log"];

/// A source or a header.
#[derive(Default)]
pub(super) struct Piece {
    /// As a report shows it.
    pub(super) path: String,
    /// The path that its author's other files know it by.
    pub(super) name: String,
    pub(super) text: Vec<u8>,
    pub(super) upload: u64,
    pub(super) time: u64,
}

/// The likeliest program, with the files in its folder, and why if there was another source.
pub(super) fn choose<'a>(
    pieces: &'a [Piece],
    problem: &str,
) -> Option<(&'a Piece, Source, Option<Choice>)> {
    let texts = Vec::from_iter(pieces.iter().map(|piece| String::from_utf8_lossy(&piece.text)));
    // A test imports the program, which is no helper for that.
    let importers = texts.iter().enumerate().filter(|(at, _)| !is_aside(&pieces[*at].name));
    let imports = importers.flat_map(|(at, text)| {
        text.lines().filter(|line| is_import(line)).flat_map(words).map(move |word| (word, at))
    });
    let imports = BTreeMap::from_iter(imports);
    let leaders = pieces.iter().filter_map(|piece| imports.get(stem(&piece.name).0).copied());
    let leaders = BTreeSet::from_iter(leaders);
    let rank = |(at, piece): (usize, &'a Piece)| {
        let language = Language::of(piece.name.as_ref()).pop()?;
        let (stem, copy) = stem(&piece.name);
        let is_start = match language.is_script() {
            true => imports.get(stem).is_none_or(|&importer| importer == at),
            false => has_main(&texts[at]),
        };
        let prints = !language.is_script() || PRINTING.iter().any(|it| texts[at].contains(it));
        let stem = stem.to_lowercase();
        let rank = [
            (u64::from(is_start && !texts[at].trim().is_empty()), Why::Start),
            (u64::from(!is_aside(&piece.name)), Why::Name),
            (u64::from(prints || leaders.contains(&at)), Why::Start),
            (piece.upload, Why::Latest),
            (u64::from(["main", "solution", problem].contains(&&*stem)), Why::Name),
            (copy, Why::Latest),
            (u64::MAX - piece.path.matches('/').count() as u64, Why::Top),
            (piece.time, Why::Latest),
            (at as u64, Why::Last),
        ];
        Some((rank, piece))
    };
    let mut ranked = Vec::from_iter(pieces.iter().enumerate().filter_map(rank));
    ranked.sort_by_key(|(rank, _)| Reverse(rank.map(|(value, _)| value)));
    let ((best, chosen), rest) = ranked.split_first()?;
    let choice = rest.first().and_then(|(second, _)| {
        let why = best.iter().zip(second).find(|(one, other)| one != other)?.0.1;
        Some(Choice { why, others: rest.iter().map(|(_, piece)| piece.name.clone()).collect() })
    });
    Some((chosen, with_helpers(chosen, pieces), choice))
}

fn with_helpers(chosen: &Piece, pieces: &[Piece]) -> Source {
    let (folder, name) = chosen.name.split_at(chosen.name.rfind('/').map_or(0, |at| at + 1));
    let home = chosen.path.rsplit_once('/').unwrap_or_default().0;
    let mut others = Vec::from_iter(pieces.iter().filter(|piece| !std::ptr::eq(*piece, chosen)));
    // Of two with one name, the one from the same zip counts, and then the later.
    others.sort_by_key(|piece| (piece.path.starts_with(home), piece.upload));
    let beside = others.into_iter().filter_map(|piece| {
        let mut path = piece.name.strip_prefix(folder)?.to_owned();
        if let (1.., Some((_, extension))) = (piece.upload, path.rsplit_once('.'))
            && !path.contains('/')
            && stem(&path).1 > 0
        {
            // Canvas renames a file that is handed in again.
            path = format!("{}.{extension}", stem(&path).0);
        }
        let is_inside = Path::new(&path).components().all(|it| matches!(it, Component::Normal(_)));
        is_inside.then(|| (path, piece.text.clone()))
    });
    Source { name: name.to_owned(), text: chosen.text.clone(), beside: beside.collect() }
}

/// `("main", 2)` for `main (2).py` and for `main-2.py`.
fn stem(path: &str) -> (&str, u64) {
    let name = path.rsplit('/').next().unwrap_or(path);
    let stem = name.split('.').next().unwrap_or(name);
    let marked = stem.strip_suffix(')').map_or(stem.rsplit_once('-'), |it| it.rsplit_once('('));
    marked.and_then(|(stem, copy)| Some((stem.trim_end(), copy.parse().ok()?))).unwrap_or((stem, 0))
}

fn is_aside(path: &str) -> bool {
    let stem = stem(path).0.to_lowercase();
    ASIDES.iter().any(|aside| stem.starts_with(aside))
}

pub(super) fn has_main(text: &str) -> bool {
    text.match_indices("main").any(|(at, _)| {
        !text[..at].ends_with(is_in_word) && text[at + 4..].trim_start().starts_with('(')
    })
}

fn is_import(line: &str) -> bool {
    matches!(words(line).next(), Some("import" | "from")) || line.contains("require(")
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    // What `from helper import main` names last is no file.
    let line = line.split_once(" import ").map_or(line, |(module, _)| module);
    let code = line.split('#').next().unwrap_or(line);
    code.split(|letter| !is_in_word(letter)).filter(|word| !word.is_empty())
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_program_is_told_from_what_lies_beside_it() {
        for [program, other] in [
            [("a.py", "from main import go\ngo()"), ("main.py", "print(1)")],
            [("a.py", "print(1)"), ("test_a.py", "import a\nprint(2)")],
            [("a.py", "print(1)"), ("unused.py", "def f(): pass")],
            [("a.cpp", "int main () {}"), ("b.cpp", "int domain() {}")],
            [("main-2.c", "main() {}"), ("main.c", "main() {}")],
        ] {
            let pieces = [program, other].map(|(name, text)| Piece {
                name: name.into(),
                text: text.into(),
                ..Piece::default()
            });
            assert_eq!(choose(&pieces, "ducks").unwrap().1.name, program.0);
        }
    }
}
