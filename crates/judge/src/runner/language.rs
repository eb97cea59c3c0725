//! The languages, and the commands that build and run each.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::source::Encoding;

/// A language that sources may be in.
pub struct Language {
    /// Such as `cpp`.
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// Tried in turn. For a script this only checks the syntax, so that a typing slip is a compile
    /// error too.
    compile: &'static [&'static str],
    run: &'static str,
    /// A program that does nothing.
    pub(super) empty: &'static str,
}

/// Without a bound on its heap the JVM lets garbage pile up past the memory limit, and other
/// collectors spend CPU time on threads of their own.
macro_rules! java {
    ($rest:literal) => {
        concat!(
            "java -XX:+UseSerialGC -XX:-UsePerfData -Xmx{memory}k -Xss{stack}k ",
            "-DONLINE_JUDGE=true -DBOJ=true ",
            $rest
        )
    };
}

/// Outside Linux, a deep stack is the linker's to give. 512 MB is the most that macOS takes.
const DEEP_STACK: Option<&str> = cfg_select! {
    windows => Some("-Wl,--stack,0x20000000"),
    target_os = "macos" => Some("-Wl,-stack_size,0x20000000"),
    _ => None,
};

static ALL: [Language; 7] = [
    Language {
        name: "c",
        extensions: &["c"],
        compile: &["gcc -O2 -std=gnu17 -DONLINE_JUDGE -DBOJ -o {program} {source} -lm"],
        run: "{program}",
        empty: "#include <stdio.h>\nint main(void) { return 0; }\n",
    },
    Language {
        name: "cpp",
        extensions: &["cpp", "cc", "cxx", "c++"],
        // Reading into a `char*`, and a global named `ranges`, build only as C++17.
        compile: &[
            "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -DBOJ -idirafter {dir} -o {program} {source}",
            "g++ -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ -idirafter {dir} -o {program} {source}",
        ],
        run: "{program}",
        empty: "#include <string>\nint main() { return std::string().size(); }\n",
    },
    Language {
        name: "rust",
        extensions: &["rs"],
        compile: &["rustc -O --edition 2021 -o {program} {source}"],
        run: "{program}",
        empty: "fn main() {}\n",
    },
    Language {
        name: "java",
        extensions: &["java"],
        compile: &["javac -encoding UTF-8 -d {dir} {source}"],
        run: java!("-cp {dir} {class}"),
        empty: "class Main { public static void main(String[] words) {} }\n",
    },
    Language {
        name: "kotlin",
        extensions: &["kt"],
        compile: &["kotlinc -J-Djava.io.tmpdir={dir} {source} -include-runtime -d {dir}/main.jar"],
        run: java!("-jar {dir}/main.jar"),
        empty: "fun main() {}\n",
    },
    Language {
        name: "python",
        extensions: &["py"],
        compile: &["python3 -m py_compile {source}"],
        run: "python3 {source}",
        empty: "",
    },
    Language {
        name: "node",
        extensions: &["js", "mjs", "cjs"],
        compile: &["node --check {source}"],
        run: "node --stack-size={stack} {source}",
        empty: "",
    },
];

impl Language {
    /// The languages that a file may be in, the likeliest first.
    pub fn of(path: &Path) -> Vec<&'static Self> {
        let extension = path.extension().unwrap_or_default();
        let has_it = |language: &&Self| match extension == "C" {
            // GCC's name for C++, and a shouted C.
            true => matches!(language.name, "c" | "cpp"),
            false => language.extensions.iter().any(|one| extension.eq_ignore_ascii_case(one)),
        };
        ALL.iter().rev().filter(has_it).collect()
    }

    pub(super) fn is_header(name: &str) -> bool {
        [".h", ".hh", ".hpp", ".hxx"].iter().any(|extension| name.ends_with(extension))
    }

    pub(super) fn is_script(&self) -> bool {
        self.run.contains("{source}")
    }

    pub(super) fn usual_extensions() -> Vec<&'static str> {
        ALL.iter().map(|language| language.extensions[0]).collect()
    }

    /// The extension for a copy of that file.
    pub(super) fn extension(&self, path: &Path) -> &'static str {
        let given = path.extension().unwrap_or_default();
        let own = self.extensions.iter().find(|one| given.eq_ignore_ascii_case(one));
        own.unwrap_or(&self.extensions[0])
    }
}

/// The user's own commands, in place of ours. The last for a language counts.
#[derive(Clone, Default)]
pub struct Tools {
    /// Compilers.
    pub compile: Vec<Override>,
    /// Ways to run a program.
    pub run: Vec<Override>,
    /// Of sources and tests that are not UTF-8.
    pub encoding: Option<Encoding>,
    /// The user's `testlib.h`, or its folder.
    pub testlib: Option<PathBuf>,
    /// A folder in which precompiled headers are kept from one day to the next.
    pub cache: Option<PathBuf>,
}

/// Parsed from `LANGUAGE=COMMAND`.
#[derive(Clone)]
pub struct Override {
    language: &'static str,
    words: Vec<String>,
}

/// Why a text is not `LANGUAGE=COMMAND`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum OverrideError {
    /// It starts with none of these and an equals sign.
    Language(Vec<&'static str>),
    /// A quotation mark is not closed.
    Quotation,
}

impl Tools {
    /// The words of each command to try, with their placeholders.
    pub(super) fn compile(&self, language: &Language) -> Vec<Vec<String>> {
        // Another interpreter may know other syntax, and ours may not be there at all.
        let is_unchecked = language.is_script() && chosen(&self.run, language).is_some();
        let stack = DEEP_STACK.filter(|_| matches!(language.name, "c" | "cpp")).unwrap_or_default();
        match chosen(&self.compile, language) {
            Some(words) => Vec::from_iter((!words.is_empty()).then_some(words)),
            None if is_unchecked => Vec::new(),
            None => language.compile.iter().map(|line| words(&format!("{line} {stack}"))).collect(),
        }
    }

    pub(super) fn has_own_compiler(&self, language: &Language) -> bool {
        chosen(&self.compile, language).is_some()
    }

    pub(super) fn run(&self, language: &Language) -> Vec<String> {
        let chosen = chosen(&self.run, language).filter(|words| !words.is_empty());
        chosen.unwrap_or_else(|| words(language.run))
    }
}

fn chosen(overrides: &[Override], language: &Language) -> Option<Vec<String>> {
    let last = overrides.iter().rfind(|one| one.language == language.name);
    last.map(|one| one.words.clone())
}

fn words(command: &str) -> Vec<String> {
    command.split_whitespace().map(str::to_owned).collect()
}

/// As a shell would, but for backslashes where they are the separators of paths.
fn split(command: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    // No argument can hold a NUL.
    let hidden = command.replace('\\', if keeps_backslashes { "\0" } else { "\\" });
    Some(shlex::split(&hidden)?.iter().map(|word| word.replace('\0', "\\")).collect())
}

impl FromStr for Override {
    type Err = OverrideError;

    fn from_str(text: &str) -> Result<Self, OverrideError> {
        let (name, command) = text.split_once('=').unwrap_or_default();
        let name = name.to_ascii_lowercase();
        let language = ALL.iter().find(|one| one.name == name || one.extensions.contains(&&*name));
        let names = || OverrideError::Language(ALL.iter().map(|one| one.name).collect());
        Ok(Self {
            language: language.ok_or_else(names)?.name,
            words: split(command, cfg!(windows)).ok_or(OverrideError::Quotation)?,
        })
    }
}

#[test]
fn a_windows_path_keeps_its_backslashes() {
    let words = split(r#""C:\My Tools\" \\server\py {source}"#, true).unwrap();
    assert_eq!(words, [r"C:\My Tools\", r"\\server\py", "{source}"]);
    assert_eq!(split(r"a\ b", false).unwrap(), ["a b"]);
}
