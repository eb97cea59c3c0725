//! What people read is Korean when they ask for it, and what programs read never is.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

const ENGLISH: &[(&str, &str)] = &[("LC_ALL", "C")];
const KOREAN: &[(&str, &str)] = &[("LC_ALL", "ko_KR.UTF-8")];

/// A scratch folder with copies of the examples.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples")).unwrap() {
            let entry = entry.unwrap();
            fs::copy(entry.path(), desk.0.path().join(entry.file_name())).unwrap();
        }
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Standard output and then standard error. What follows ` < ` is typed, with `;` for Enter.
    fn run(&self, locale: &[(&str, &str)], command: &str) -> String {
        let (words, typed) = command.split_once(" < ").unwrap_or((command, ""));
        self.write("typed", &(typed.replace(';', "\n") + "\n"));
        let mut command = Command::new(env!("CARGO_BIN_EXE_whodunit"));
        command.current_dir(&self.0).args(words.split(' '));
        command.env_remove("LC_ALL").env_remove("LC_MESSAGES").envs(locale.iter().copied());
        command.stdin(Stdio::from(fs::File::open(self.0.path().join("typed")).unwrap()));
        let output = command.output().unwrap();
        assert!(matches!(output.status.code(), Some(0..=2)), "{output:?}");
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }
}

fn has_hangul(text: &str) -> bool {
    text.contains(|letter| matches!(letter, '가'..='힣'))
}

/// A word that hardly any English sentence lacks, outside backticks and quoted notebook lines.
fn english_in(text: &str) -> Option<&str> {
    let common = "the is are was were to of in on and or not no you your it for with at by than \
        error line turn cannot expected";
    let unquoted = text.split('`').step_by(2).flat_map(str::lines);
    let mut words = unquoted
        .filter(|line| !line.contains(" | "))
        .flat_map(|line| line.split([' ', ':', ',', '(', ')']));
    words.find(|word| common.split(' ').any(|it| it.eq_ignore_ascii_case(word)))
}

#[test]
fn no_english_sentence_is_left() {
    let desk = Desk::new();
    for command in [
        "vienna --explain vienna.in",
        "vienna vienna-slip.in",
        "vienna absent.txt",
        "ducks --explain ducks.txt",
        "broadcast bound 48",
        "broadcast check 3 broadcast-slow.txt",
        "broadcast check 4 broadcast-cheat.txt",
        "broadcast check 4 broadcast-hasty.txt",
        "broadcast trace 4 --parent 3",
        "broadcast trace 48 --parent 40 --person 7",
        "learn vienna",
        "learn 34111 --editorial",
        "learn ducks --hint 9",
        "judge validate vienna vienna-slip.in",
        "judge check vienna vienna.in vienna-guess.out",
        "judge check broadcast --outputs broadcast-slow.txt",
        "cards odds clue.txt",
        "cards odds clue-slip.txt",
        "cards odds sleuth.txt",
        "cards why clue-finished.txt study",
        "cards why black-vienna.txt A",
        "cards why clue.txt zebra",
        "cards ask clue.txt --room study --top 2",
        "cards advise clue.txt --reach study",
        "cards rivals clue.txt",
        "cards review clue-finished.txt",
        "cards puzzle --seed 7 --hints 9",
        "cards play clue.txt < grid;why rope;nonsense;Bob has zebra;undo;quit",
        "cards practice --seed 7 --level easy --file practice.txt < help;hint;auto;resign",
    ] {
        let english = Desk::new().run(ENGLISH, command);
        assert!(english_in(&english).is_some() && !has_hangul(&english), "{command}: {english}");
        let korean = desk.run(KOREAN, command);
        assert!(has_hangul(&korean) && !korean.contains("이(가)"), "{command}: {korean}");
        assert_eq!(english_in(&korean), None, "{command}: {korean}");
    }
}

#[test]
fn a_quoted_line_has_korean_labels() {
    let refusal = Desk::new().run(KOREAN, "cards play clue.txt < Bob has zebra");
    assert!(refusal.contains("오류: ") && refusal.contains("= 도움말: "), "{refusal}");
}

#[test]
fn the_flag_comes_first_and_then_the_locale() {
    let desk = Desk::new();
    let is_korean =
        |locale, flag| has_hangul(&desk.run(locale, &format!("broadcast bound 4{flag}")));
    assert!(is_korean(ENGLISH, " --lang ko") && !is_korean(KOREAN, " --lang en"));
    assert!(is_korean(&[("LANG", "ko_KR.UTF-8")], ""));
    assert!(!is_korean(&[("LC_ALL", "C"), ("LANG", "ko_KR.UTF-8"), ("LANGUAGE", "ko")], ""));
    assert!(!is_korean(&[("LANG", "fr_FR.UTF-8")], ""));
}

#[test]
fn clauses_join_and_particles_fit() {
    let desk = Desk::new();
    desk.write(
        "game.txt",
        "game: clue\nplayers: 지민, 철수, Bob\nme: 지민\n\
         hand: Plum, White, Knife, Pipe, Hall, Study\n\
         Bob suggests Plum, Rope, Hall: 지민 shows Plum\n\
         지민 suggests Plum, Rope, Hall: 철수 shows Rope\n",
    );
    let why = desk.run(KOREAN, "cards why game.txt rope");
    assert!(why.starts_with("철수가 Rope를 가지고 있습니다.\n"), "{why}");
    let why = desk.run(KOREAN, "cards why game.txt plum");
    assert!(why.starts_with("지민이 Plum을 가지고 있습니다.\n"), "{why}");
    let why = desk.run(KOREAN, "cards why clue-finished.txt study");
    assert!(why.contains("Cy가 15번 줄에서 패스했으므로, Cy에게는 Study가 없습니다."), "{why}");
}

/// The column at which each word of `line` ends.
fn ends(line: &str) -> Vec<usize> {
    let gaps = line.match_indices(' ').map(|(at, _)| &line[..at]).chain([line]);
    gaps.filter(|start| !start.is_empty() && !start.ends_with(' ')).map(|it| it.width()).collect()
}

fn line_with<'a>(text: &'a str, part: &str) -> &'a str {
    text.lines().find(|line| line.contains(part)).unwrap_or_else(|| panic!("{part}: {text}"))
}

/// The column at which `part` starts, in the first line that has it.
#[cfg(unix)]
fn column(text: &str, part: &str) -> usize {
    line_with(text, part).split_once(part).unwrap().0.width()
}

#[test]
fn columns_line_up_with_wide_letters() {
    let desk = Desk::new();
    let table = desk.run(KOREAN, "vienna --explain vienna-short.in");
    assert_eq!(ends(line_with(&table, "대상")), ends(table.lines().nth(3).unwrap()), "{table}");

    let lanes = desk.run(KOREAN, "ducks --explain < quack");
    assert_eq!(line_with(&lanes, "오리 1").width(), line_with(&lanes, "quack").width(), "{lanes}");

    desk.write("game.txt", &desk.read("clue.txt").replace("Bob", "철수").replace("Dee", "지민"));
    let grid = desk.run(KOREAN, "cards odds game.txt");
    let (heads, row) = (ends(line_with(&grid, "철수")), ends(line_with(&grid, "Rope")));
    assert_eq!(heads[heads.len() - 5..], row[row.len() - 5..], "{grid}");

    for command in ["cards ask game.txt --room study", "learn vienna --editorial"] {
        let text = desk.run(KOREAN, command);
        assert!(text.lines().all(|line| line.width() <= 80), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn verdicts_are_in_the_words_of_boj() {
    let desk = Desk::new();
    let stress = desk.run(KOREAN, "judge stress ducks --shrink-time 0 -- echo 7");
    assert!(stress.starts_with("틀렸습니다: ") && english_in(&stress).is_none(), "{stress}");

    fs::create_dir(desk.0.path().join("class")).unwrap();
    desk.write("class/김철수.py", "");
    desk.write("class/bob.py", "");
    let sheet =
        desk.run(KOREAN, "judge grade ducks class --shrink-time 0 --unconfined --run python=true");
    for file in ["김철수.py", "bob.py"] {
        let row = sheet.lines().find(|line| line.starts_with(file)).unwrap();
        assert_eq!(column(row, "틀렸습니다"), column(&sheet, "결과"), "{sheet}");
    }
}

#[test]
fn what_a_judge_reads_never_changes() {
    let desk = Desk::new();
    desk.write("four", "4\n");
    for command in [
        "vienna vienna.in",
        "ducks < quack;quakc",
        "broadcast solve 4",
        "judge generate vienna --seed 1",
        "judge check broadcast four broadcast-hasty.txt broadcast-slow.txt --testlib",
        "learn ducks --solution python",
    ] {
        let english = desk.run(ENGLISH, command);
        assert!(!english.starts_with("error"), "{english}");
        assert_eq!(desk.run(KOREAN, &format!("--lang ko {command}")), english);
    }
}

#[test]
fn notebooks_are_written_alike() {
    let written = |locale| {
        let desk = Desk::new();
        desk.run(locale, "cards play clue.txt < Bob has Rope;quit");
        desk.run(locale, "cards practice --seed 7 --level easy --file practice.txt < auto;quit");
        // Only the comments of a new notebook speak to its reader.
        let new = desk.run(locale, "cards new clue");
        let new = Vec::from_iter(new.lines().filter(|line| !line.starts_with('#'))).join("\n");
        [desk.read("clue.txt"), desk.read("practice.txt"), new]
    };
    let english = written(ENGLISH);
    assert_ne!(english[0], Desk::new().read("clue.txt"));
    assert!(english.iter().all(|text| text.contains("game: clue")), "{english:?}");
    assert_eq!(written(KOREAN), english);
}

/// How many sentences differ. Everything else must be equal.
fn translated(english: &Value, korean: &Value) -> usize {
    match (english, korean) {
        (Value::Object(english), Value::Object(korean)) => {
            assert!(english.keys().eq(korean.keys()), "{korean:?}");
            english.values().zip(korean.values()).map(|(a, b)| translated(a, b)).sum()
        }
        (Value::Array(english), Value::Array(korean)) if english.len() == korean.len() => {
            english.iter().zip(korean).map(|(a, b)| translated(a, b)).sum()
        }
        (Value::String(english), Value::String(korean))
            if english.contains(' ') && has_hangul(korean) =>
        {
            1
        }
        _ => {
            assert_eq!(english, korean);
            0
        }
    }
}

#[test]
fn json_ignores_the_locale_and_only_its_sentences_follow_the_flag() {
    let (desk, mut sentences) = (Desk::new(), 0);
    for command in [
        "vienna --explain vienna-short.in",
        "ducks --explain ducks-pond.txt",
        "broadcast check 4 broadcast-hasty.txt",
        "cards odds clue.txt",
        "cards odds clue-slip.txt",
        "cards why clue-finished.txt study",
        "cards ask clue.txt --room study --top 2",
        "cards advise clue.txt --reach study",
        "cards rivals clue.txt",
        "cards puzzle --seed 7",
    ] {
        let english = desk.run(ENGLISH, &format!("{command} --json"));
        assert_eq!(desk.run(KOREAN, &format!("{command} --json")), english);
        let korean = desk.run(ENGLISH, &format!("{command} --json --lang ko"));
        let [english, korean] = [english, korean].map(|text| {
            let mut values = serde_json::Deserializer::from_str(&text).into_iter::<Value>();
            values.next().unwrap().unwrap_or_else(|_| panic!("{command}: {text}"))
        });
        sentences += translated(&english, &korean);
    }
    assert!(sentences > 10, "{sentences}");
}
