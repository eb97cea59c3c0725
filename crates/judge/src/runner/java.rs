//! The two names that Java needs, whatever a student called their file.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// The public class, after which the source file must be named.
pub(super) fn public_class(source: &str) -> Option<String> {
    let outline = outline(source);
    let is_in_name = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '$');
    let words = outline.split(|letter| !is_in_name(letter)).filter(|word| !word.is_empty());
    let mut words = words.skip_while(|&word| word != "public");
    words.find(|word| ["class", "enum", "interface", "record"].contains(word))?;
    words.next().map(str::to_owned)
}

/// What is left without comments, literals and everything in braces.
fn outline(mut source: &str) -> String {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut outline, mut depth, mut closer) = (String::new(), 0, None);
    while let Some(letter) = source.chars().next() {
        let mut taken = letter.len_utf8();
        if let Some(end) = closer {
            if source.starts_with(end) {
                (taken, closer) = (str::len(end), None);
            } else if letter == '\\' && !matches!(end, "\n" | "*/") {
                taken += source[1..].chars().next().map_or(0, char::len_utf8);
            }
        } else if let Some(&(start, end)) = SKIPPED.iter().find(|pair| source.starts_with(pair.0)) {
            (taken, closer) = (start.len(), Some(end));
            outline.push(' ');
        } else {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            outline.push(if depth == 0 { letter } else { ' ' });
        }
        source = &source[taken..];
    }
    outline
}

/// The full name of a compiled class with a `main` method: `preferred`, if it has one.
pub(super) fn main_class(classes: &Path, preferred: &str) -> Option<String> {
    // The entry for that name in a class file's constant pool.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    let files = WalkDir::new(classes).sort_by_file_name().into_iter().flatten();
    let mains = files.map(walkdir::DirEntry::into_path).filter(|path| {
        path.extension().is_some_and(|extension| extension == "class")
            && fs::read(path).is_ok_and(|bytes| bytes.windows(MAIN.len()).any(|at| at == MAIN))
    });
    let main = mains.min_by_key(|path| path.file_stem().is_none_or(|name| name != preferred))?;
    let name = main.strip_prefix(classes).ok()?.with_extension("");
    Some(name.to_str()?.replace(std::path::MAIN_SEPARATOR, "."))
}

#[cfg(test)]
mod tests {
    use super::public_class;

    #[test]
    fn only_a_public_class_at_the_top_level_counts() {
        for (source, name) in [
            ("import java.util.*; public final class Pond{}", Some("Pond")),
            ("// public class Old\n/* public class Older */ public class New {}", Some("New")),
            ("class A { public class B {} char c = '{'; String s = \"\\\"{\"; }", None),
            ("class A { char c = '\\''; } public class Ünï {}", Some("Ünï")),
        ] {
            assert_eq!(public_class(source).as_deref(), name, "{source}");
        }
    }
}
