//! `play` with its lines on standard input.

use std::fs;
use std::path::Path;

use super::HEADER;
use crate::process::{Ran, run};

fn play(file: &Path, typed: &str) -> (Ran, String) {
    let ran = run(&["cards", "play", file.to_str().unwrap()], typed);
    (ran, fs::read_to_string(file).unwrap())
}

#[test]
fn play_sets_up_a_game_and_asks_again_after_a_mistake() {
    let folder = tempfile::tempdir().unwrap();
    let answers = "cleu\nclue\nAnn, Bob, Cy, Dee\n\nAnn, Bob, Cy\n\na\nplum green\nplum green rope hall study kitchen\n";
    let (ran, saved) = play(
        &folder.path().join("new.txt"),
        &format!("{answers}b suggests pl, kn, ha: c shows # quickly\n"),
    );
    assert_eq!(ran.err.matches("error:").count(), 3, "{}", ran.err);
    assert!(ran.out.contains("+ Cy has Knife"), "{}", ran.out);
    assert_eq!(
        saved,
        "game: clue\nplayers: Ann 6, Bob 6, Cy 6\nme: Ann\nhand: Green, Plum, Rope, Hall, Kitchen, Study\n\nBob suggests Plum, Knife, Hall: Cy shows  # quickly\n"
    );
}

#[test]
fn play_keeps_comments_and_only_the_lines_that_the_player_wants() {
    let folder = tempfile::tempdir().unwrap();
    let (file, start) = (
        folder.path().join("game.txt"),
        format!("# Friday\n{HEADER}Bob has Knife # I peeked").replace('\n', "\r\n"),
    );
    fs::write(&file, &start).unwrap();

    let (ran, saved) = play(
        &file,
        "Cy has Knife\nn\nCy has Knfie\nreveal Bob: Pipe\nreveal Cy: Knife Pipe White Ball Bill Con\nn\ngrid\nwhy knife\nask hall\nlines\nhelp\n",
    );
    assert!(
        ran.out.contains("Lines 6 and 7 cannot both be right")
            && ran.out.contains("36 questions ranked"),
        "{}",
        ran.out
    );
    assert_eq!((ran.code, ran.err.matches("error:").count(), &saved), (0, 2, &start));

    let (_, saved) =
        play(&file, "Cy has Knife\ny\ndrop 6\nCy has Pipe # unsure\nundo\nquit\nCy has Wrench\n");
    assert_eq!(saved, start.replace("Bob has", "# Bob has") + "\r\nCy has Knife\r\n# unsure\r\n");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

/// A limit on file size stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_failed_save_leaves_the_notebook_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    fs::write(&file, HEADER).unwrap();
    let script = "trap '' XFSZ; ulimit -f 0; echo 'Bob has Knife' | \"$0\" cards play \"$1\"";
    let ran = std::process::Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_whodunit")])
        .arg(&file)
        .env("LC_ALL", "C")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&ran.stderr).contains("not saved"));
    assert_eq!(
        (fs::read_to_string(&file).unwrap().as_str(), fs::read_dir(folder.path()).unwrap().count()),
        (HEADER, 1)
    );
}

/// Plays `typed` on a file that holds `start`, and returns what was added to that.
fn played(start: &str, typed: &str) -> (Ran, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    fs::write(&file, start).unwrap();
    let (ran, saved) = play(&file, typed);
    (ran, saved.strip_prefix(start).expect(&saved).to_owned())
}

#[test]
fn set_up_covers_the_house_rules() {
    for (answers, header) in [
        ("clue\nAnn, Bob\n\n\n", "players: Ann 7, Bob 7\nface down: 4\n"),
        ("clue\nAnn 9, Bob 9\n\n\n", "players: Ann 9, Bob 9\n"),
        ("clue\nAnn, Bob\nface down 2\n\n\n", "players: Ann 8, Bob 8\nface down: 2\n"),
        ("clue\nA ?, B ?, C ?, D ?\n\n\n", "players: A ?, B ?, C ?, D ?\n"),
        (
            "clue\nA, B, C, D\n?\nanswers: up\n\nright\nany 2\nrope, hall\n\n",
            "answers: right\nsuggestions: any 2\nplayers: A 4, B 4, C 4, D 4\nface up: Rope, Hall\n",
        ),
        ("clue\nA, B, C\neveryone\n\n\n", "answers: everyone\nplayers: A 6, B 6, C 6\n"),
    ] {
        assert_eq!(played("", answers).1, format!("game: clue\n{header}\n"));
    }
    assert!(played("", "cluedo-de\nA, B, C\n\n\n").1.starts_with("game: cluedo-de\n"));
}

#[test]
fn set_up_refuses_ordinary_words_and_reserved_names() {
    let (ran, saved) = played("", "clue\nhidden, Meg, Noah\n\nIan, Meg, Noah\n\nme\nI\nno\n\n");
    assert_eq!(
        (ran.err.matches("ordinary word").count(), ran.err.matches("error").count()),
        (3, 4)
    );
    assert!(!saved.contains("hand:"), "{saved}");
}

#[test]
fn the_next_game_asks_only_what_a_deal_changes() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = ["old.txt", "new.txt"].map(|name| folder.path().join(name));
    let rules = "game: clue\nanswers: right\n";
    let deal = "players: Ann 5, Bob 4, Cy 4, Dee 4\nme: Bob\nhand: Plum, Rope, Hall, Study\nface up: Pipe\n";
    fs::write(&old, format!("{rules}{deal}Cy has Knife\n")).unwrap();
    let arguments = ["cards", "play", new.to_str().unwrap(), "--like", old.to_str().unwrap()];
    run(&arguments, "rope\ncy dee\ncy\ngreen white pipe hall\n");
    let deal = "players: Ann 4, Bob 4, Cy 5, Dee 4\nme: Bob\nhand: White, Green, Pipe, Hall\nface up: Rope\n";
    assert_eq!(fs::read_to_string(&new).unwrap(), format!("{rules}{deal}\n"));
    assert!(run(&arguments, "").err.contains("already holds a game"));
}

#[test]
fn a_place_that_cannot_keep_a_notebook_is_refused_before_any_question() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["nowhere/game.txt", "", &"x".repeat(300)] {
        let ran = run(&["cards", "play", folder.path().join(name).to_str().unwrap()], "clue\n");
        assert_eq!((ran.code, ran.out.as_str()), (2, ""));
    }
    run(&["cards", "play", folder.path().join("left.txt").to_str().unwrap()], "clue\n");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn short_forms_follow_the_turn_order() {
    let (ran, added) = played(
        HEADER,
        "wh kn ha: c\na wh kn ha: c k\nwh wr lib: -\nmu pi lou: wrong\npe wr ha: ?\nmu wr ha: a\npl kn ha: c\n",
    );
    assert!(ran.err.contains("Whose turn was this?"), "{}", ran.err);
    let askers = Vec::from_iter(added.lines().map(|line| &line[..2]));
    assert_eq!(askers, ["An", "Bo", "Cy", "An", "Bo", "An"], "{}", ran.err);
}

#[test]
fn a_forgotten_turn_is_put_in_its_place() {
    let [ann, bob, cy] = [
        "Ann suggests White, Knife, Hall: Bob shows Knife\n",
        "Bob suggests Plum, Pipe, Lounge: Cy shows\n",
        "Cy suggests Green, Wrench, Study: Ann shows Green\n",
    ];
    let forgotten = "pl pi lou: c";
    for typed in [
        format!("insert 6 {forgotten}"),
        format!("insert 6\n{forgotten}"),
        format!("undo\n{forgotten}\nredo"),
    ] {
        let (ran, added) = played(HEADER, &format!("{ann}{cy}{typed}\n"));
        assert_eq!((added, ran.err), ([ann, bob, cy].concat(), String::new()));
    }
    let all = [ann, bob, cy].concat();
    for change in ["fix 6 pl pi lib: c", "drop 5", "insert 5 cy has pipe", "answers: everyone"] {
        let changed = played(HEADER, &format!("{all}{change}\n")).1;
        assert_ne!(changed, all);
        assert_eq!(played(HEADER, &format!("{all}{change}\nundo\n")).1, all);
        assert_eq!(played(HEADER, &format!("{all}{change}\nundo\nredo\n")).1, changed);
    }
}

#[test]
fn a_doubtful_line_is_kept_and_stops_the_answers_until_it_is_mended() {
    let typed = "Bob has one of Knife, Pipe\nCy has Wrench\ngrid\nwhy wrench\nadvise\n";
    let (ran, added) = played(HEADER, typed);
    assert_eq!(added, "Bob has one of Knife, Pipe\nCy has Wrench\n");
    assert_eq!(ran.out.matches("Nothing is proven until").count(), 5, "{}", ran.out);
    assert!(
        ran.out.contains("mend 2  Write `exactly 1`") && !ran.out.contains("+ Cy has"),
        "{}",
        ran.out
    );

    let (ran, mended) = played(HEADER, &format!("{typed}mend 3\nmend 1\n"));
    assert_eq!((mended, ran.err.matches("error").count()), (added.replace("one", "at least 1"), 1));
    assert_eq!(played(HEADER, &format!("{typed}mend 1\nundo\n")).1, added);
}

#[test]
fn a_line_typed_in_place_of_an_answer_is_not_lost() {
    let (_, added) = played(HEADER, "Bob has Knife\nCy has Knife\nCy has Pipe\nn\n");
    assert_eq!(added, "Bob has Knife\nCy has Pipe\n");
}

#[test]
fn ask_takes_choices_as_people_type_them() {
    let vienna = "game: black-vienna\nplayers: Ann, Bob, Cy\nme: Ann\nhand: ABCDEFGH\n";
    for (start, typed, ranked) in [
        (HEADER, "ask lounge / dining", "72 questions"),
        (HEADER, "ask lounge discreet", "36 questions"),
        (vienna, "ask ACL BHV", "4 questions"),
        (vienna, "ask cy ACL BHV", "2 questions"),
    ] {
        let ran = played(start, typed).0;
        assert!(ran.out.contains(&format!("\n{ranked} ranked")), "{typed}: {}{}", ran.out, ran.err);
    }
}

#[test]
fn two_sessions_on_one_file_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    // With a byte order mark, the first save replaces the file under the other session.
    fs::write(&file, format!("\u{feff}{HEADER}")).unwrap();
    let lines = |name: &str| {
        String::from_iter((0..60).map(|turn| format!("{name} lacks Plum  # {turn}\n")))
    };
    std::thread::scope(|scope| {
        for name in ["Bob", "Cy"] {
            let (file, typed) = (&file, lines(name));
            scope.spawn(move || assert_eq!(play(file, &typed).0.err, ""));
        }
    });
    let saved = fs::read_to_string(&file).unwrap();
    for name in ["Bob", "Cy"] {
        let theirs = saved.split_inclusive('\n').filter(|line| line.starts_with(name));
        assert_eq!(String::from_iter(theirs), lines(name));
    }
}

#[test]
fn the_copy_of_a_killed_session_is_cleared_away() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    fs::write(&file, HEADER).unwrap();
    fs::write(folder.path().join(".game.txt.saving"), "game: cl").unwrap();
    assert_eq!(play(&file, "").1, HEADER);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn play_has_all_the_advice() {
    let start = format!("{HEADER}Bob suggests Plum, Knife, Hall: Cy passes, Ann shows Plum\n");
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &start).unwrap();
    for (typed, arguments) in [
        ("advise", &["advise"][..]),
        ("advise lounge / dining", &["advise", "--reach", "lounge, dining"]),
        ("advise at hall roll 7", &["advise", "--at", "hall", "--roll", "7"]),
        ("where hall", &["advise", "--at", "hall", "--rooms"]),
        ("show plum rope lib", &["show", "--to", "Cy", "--of", "plum, rope, lib"]),
        ("show b plum rope lib", &["show", "--to", "Bob", "--of", "plum, rope, lib"]),
        ("why cy knife", &["why", "-", "knife", "--not", "Cy"]),
        ("rivals", &["rivals"]),
        ("tells", &["odds", "--tells"]),
        ("ask hall discreet", &["ask", "--room", "hall", "--discreet"]),
    ] {
        let alone = run(&[&["cards"], arguments].concat(), &start);
        let (ran, saved) = play(file.path(), typed);
        assert!(
            alone.code == 0 && ran.out.ends_with(&alone.out),
            "{typed}: {}{}",
            ran.out,
            ran.err
        );
        assert_eq!(saved, start);
    }
    let grid = play(file.path(), "grid").0.out;
    let seen = Vec::from_iter(grid.lines().filter(|row| row.contains("  seen  ")));
    assert_eq!(
        seen.iter().flat_map(|row| row.split_whitespace()).collect::<Vec<_>>(),
        ["Plum", "✓", "seen", "·", "·"]
    );
}
