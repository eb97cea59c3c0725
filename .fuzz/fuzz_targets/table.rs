//! A digit that gives N, then a table.

#![no_main]

#[path = "../../crates/broadcast/tests/plain/mod.rs"]
mod plain;

use whodunit_broadcast::{Error, Malformed, Replay, check};
use whodunit_fuzz::Trickle;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [digit, bytes @ ..] = data else { return };
    let people = u64::from(digit % 16).max(1);
    let verdict = check(people, bytes);
    let slowly = check(people, Trickle(bytes));
    assert_eq!(format!("{verdict:?}"), format!("{slowly:?}"));

    let text = str::from_utf8(bytes).ok();
    let table = text.and_then(|text| plain::Table::parse(people, text));
    match (verdict, table) {
        (Ok(verdict), Some(table)) => {
            table.confirm(&verdict);
            let story = Replay::read(people, 1, bytes).unwrap().story(people).unwrap();
            assert_eq!(story.steps, table.steps(1, people));
        }
        (Err(_), None) => {}
        (
            Err(Error::Table {
                cause: Malformed::TooManyTurns(_) | Malformed::TooManySituations(_),
                ..
            }),
            _,
        ) => {}
        (verdict, _) => panic!("the plain twin disagrees with {verdict:?}"),
    }
});
