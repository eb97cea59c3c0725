//! Counts and explanations against the plain twin, and the limits.

mod flocks;
mod plain;

use flocks::{interleave, scattered};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use whodunit_ducks::{Call, CallError, Explanation, Finding, Limit, ReadError};

/// Replays the voices, and checks that they show what the finding says.
fn assert_borne_out(call: &[char], explanation: &Explanation) {
    let (mut said, mut open_after) = (Vec::new(), Vec::new());
    for (voice, &letter) in explanation.voices.iter().zip(&explanation.letters) {
        said.resize(said.len().max(voice.duck), 0);
        assert_eq!(voice.place, said[voice.duck - 1] + 1);
        assert_eq!(call[voice.place - 1], letter);
        said[voice.duck - 1] = voice.place;
        open_after.push(said.iter().filter(|&&place| place > 0).count());
        said[voice.duck - 1] %= call.len();
    }
    match explanation.finding {
        Finding::Flock { ducks, busiest, .. } => {
            assert_eq!(said, vec![0; ducks]);
            let first = open_after.iter().position(|&open| open == ducks);
            assert_eq!(first.map_or(0, |index| index + 1), busiest);
        }
        Finding::Impossible { at, .. } => assert_eq!(at, explanation.voices.len() + 1),
        Finding::Unfinished { duck, since, said: letters, .. } => {
            assert!(letters > 0 && said[duck - 1] == letters);
            let rest = explanation.voices[since - 1..].iter();
            let places = rest.filter(|voice| voice.duck == duck).map(|voice| voice.place);
            assert!(places.eq(1..=letters));
        }
    }
}

fn assert_exact(word: &str, recording: &[char]) {
    let (call, text) = (Call::new(word).unwrap(), String::from_iter(recording));
    let (ducks, sayable) = plain::solve(call.letters(), recording);
    assert_eq!(call.count(&text), Ok(ducks), "{word} in {text}");
    let explanation = call.explain(&text).unwrap();
    assert_eq!(explanation.count.ducks, ducks, "{word} in {text}");
    assert_eq!(explanation.voices.len(), sayable, "{word} in {text}");
    assert_borne_out(call.letters(), &explanation);
}

#[test]
fn every_short_recording_of_two_letters() {
    for word in ["a", "aa", "ab", "aab", "abb", "aba", "abab", "abba", "aabaa"] {
        for length in 0..=10 {
            for bits in 0..1 << length {
                let letters = (0..length).map(|at| ['a', 'b'][bits >> at & 1]);
                assert_exact(word, &letters.collect::<Vec<_>>());
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn flocks_and_near_misses(
        word in "[abc]{1,6}|quack|moo|ribbit|banana|꽥꽉",
        turns in prop::collection::vec(0..4_usize, 1..24),
        (one, other) in any::<(prop::sample::Index, prop::sample::Index)>(),
    ) {
        let mut recording = interleave(&word, turns);
        assert_exact(&word, &recording);
        let (one, other) = (one.index(recording.len()), other.index(recording.len()));
        recording.swap(one, other);
        assert_exact(&word, &recording);
        recording.remove(one);
        assert_exact(&word, &recording);
    }
}

#[test]
fn contest_size_recordings_with_repeated_letters_are_answered() {
    for word in ["moo", "baa", "aba", "ribbit"] {
        for ducks in [1, 20, 300] {
            let count = Call::new(word).unwrap().count(&scattered(word, ducks, 2500));
            assert!(matches!(count, Ok(Some(found)) if found <= ducks as u64));
        }
    }
}

#[test]
fn crowds_at_contest_size_are_answered_and_explained() {
    for (word, ducks) in [("banana", 160), ("banana", 416), ("cockadoodledoo", 30)] {
        let (call, recording) = (Call::new(word).unwrap(), scattered(word, ducks, 2500));
        let explanation = call.explain(&recording).unwrap();
        assert_borne_out(call.letters(), &explanation);
        assert!(explanation.count.ducks.is_some_and(|found| found <= ducks as u64));
        assert_eq!(call.count(&recording), Ok(explanation.count.ducks));

        let cut_short = call.explain(&recording[..recording.len() - 1]).unwrap();
        assert!(matches!(cut_short.finding, Finding::Unfinished { .. }));
        assert_borne_out(call.letters(), &cut_short);
    }
}

#[test]
fn a_doubled_letter_needs_no_search_and_has_no_limit() {
    let recording = "mmoooo".repeat(200_000);
    assert_eq!(Call::new("moo").unwrap().count(&recording), Ok(Some(2)));
}

#[test]
fn a_call_of_one_letter_needs_one_duck_at_any_length() {
    assert_eq!(Call::new("x").unwrap().count(&"x".repeat(4096)), Ok(Some(1)));
}

#[test]
fn past_a_limit_is_a_refusal() {
    let (aba, long) = (Call::new("aba").unwrap(), "aba".repeat(333_334));
    assert_eq!(aba.count(&long), Err(Limit::TooLongToSearch));
    assert_eq!(aba.explain(&long), Err(Limit::TooLongToExplain));
}

#[test]
fn a_search_past_its_limit_gives_both_bounds() {
    let (call, recording) = (Call::new(&"abc".repeat(8)).unwrap(), include_str!("unsettled.txt"));
    assert_eq!(call.count(recording), Err(Limit::Work));
    let bounds = call.bounds(recording).unwrap().unwrap();
    assert!(bounds.at_most.is_some_and(|most| bounds.at_least < most), "{bounds:?}");

    let error = call.count_lines(recording.as_bytes()).next().unwrap().unwrap_err();
    assert!(
        matches!(error, ReadError::Refused { line: 1, limit: Limit::Work, bounds: Some(it) } if it == bounds)
    );

    // With a stranger the answer is -1, whatever holds for the letters before it.
    let spoilt = recording.replace('\n', "z");
    let error = call.explain_lines(spoilt.as_bytes()).next().unwrap().unwrap_err();
    assert!(matches!(error, ReadError::Refused { bounds: None, .. }), "{error}");
}

#[test]
fn case_does_not_matter_in_any_script() {
    for (word, recording) in [("КрЯ", "кКРряЯ"), ("κοάς", "ΚκΟοΆάΣς"), ("🦆1", "🦆🦆11")]
    {
        assert_eq!(Call::new(word).unwrap().count(recording), Ok(Some(2)));
    }
    assert_eq!(Call::new("ıi").unwrap().count("iı"), Ok(None));
}

#[test]
fn a_call_is_one_word() {
    assert_eq!(Call::new(" ").unwrap_err(), CallError::Length);
    assert_eq!(Call::new(&"a".repeat(65)).unwrap_err(), CallError::Length);
    assert_eq!(Call::new("a b").unwrap_err(), CallError::NotOneWord);
    assert_eq!(Call::new("a\u{1b}").unwrap_err(), CallError::NotOneWord);
}
