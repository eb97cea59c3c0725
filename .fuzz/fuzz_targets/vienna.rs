//! The contest's Black Vienna input.

#![no_main]

use whodunit_fuzz::Trickle;
use whodunit_vienna::Reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let games: Vec<_> = Reader::new(bytes).collect();
    let slowly: Vec<_> = Reader::new(Trickle(bytes)).collect();
    assert_eq!(format!("{games:?}"), format!("{slowly:?}"));

    for game in games.iter().flatten() {
        let again = Reader::new(game.to_string().as_bytes()).next();
        assert_eq!(&again.unwrap().unwrap(), game);
    }
    // Plain enumeration is slow enough to starve the parser of inputs, so it gets a share of them.
    if let Some(Ok(game)) = games.first().filter(|_| bytes.len().is_multiple_of(8)) {
        assert_eq!(game.solve(), game.solve_plainly());
        assert_eq!(game.solve(), game.explain().known_after);
    }
});
