//! Guesses at simpler inputs for a format that only a validator knows.

use std::iter;
use std::ops::Range;

use crate::cuts::stretches;

/// How many numbers at the start of an input, and just before a cut, may be counting what is cut.
const COUNTS: usize = 3;

/// Each is shorter, or as long with a smaller number.
pub(super) fn texts(input: &str) -> impl Iterator<Item = String> {
    let lines = move || input.split_inclusive('\n').map(move |line| span(input, line));
    let words = move |within: Range<usize>| {
        input[within].split_ascii_whitespace().map(move |word| span(input, word))
    };
    let all_words = move || words(0..input.len());
    let some_words = lines().flat_map(move |line| {
        let words = Vec::from_iter(words(line));
        stretches(words.len()).map(move |cut| match cut.start {
            0 => (words[0].start..words[cut.end].start, cut.len()),
            _ => (words[cut.start - 1].end..words[cut.end - 1].end, cut.len()),
        })
    });
    let letters = all_words().filter(|word| input[word.clone()].is_ascii()).flat_map(|word| {
        stretches(word.len())
            .map(move |cut| (word.start + cut.start..word.start + cut.end, cut.len()))
    });
    let lines = Vec::from_iter(lines());
    let some_lines = stretches(lines.len())
        .map(move |cut| (lines[cut.start].start..lines[cut.end - 1].end, cut.len()));

    let numbers = move || {
        all_words().filter_map(|word| Some((input[word.clone()].parse::<i64>().ok()?, word)))
    };
    let smaller = numbers().flat_map(move |(number, word)| {
        let values = [0, 1, number / 2, number - number.signum()].into_iter();
        let values = values.filter(move |value| value.unsigned_abs() < number.unsigned_abs());
        values.map(move |value| format!("{}{value}{}", &input[..word.start], &input[word.end..]))
    });
    let counts = Vec::from_iter(numbers());
    let without = move |(cut, count): (Range<usize>, usize)| {
        let before = &counts[..counts.partition_point(|(_, word)| word.end <= cut.start)];
        let (first, rest) = before.split_at(before.len().min(COUNTS));
        let recounted =
            first.iter().chain(rest.iter().rev().take(COUNTS)).filter_map(|(number, word)| {
                let left = number.checked_sub(count as i64).filter(|&left| left >= 0)?;
                Some(format!("{}{left}{}", &input[..word.start], &input[word.end..cut.start]))
            });
        let starts = recounted.chain(iter::once(input[..cut.start].to_owned()));
        Vec::from_iter(starts.map(|start| start + &input[cut.end..]))
    };
    let cuts = some_lines.chain(some_words).flat_map(without.clone());
    cuts.chain(smaller).chain(letters.flat_map(without))
}

fn span(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

#[cfg(test)]
mod tests {
    use super::texts;

    #[test]
    fn a_count_follows_what_is_cut() {
        for (input, simpler) in [
            ("3\n7 8 9\n", "2\n8 9\n"),
            ("5 2\n1 2\n3 4\n", "5 1\n1 2\n"),
            ("4\nabcd\n", "2\nab\n"),
            ("-9 é\n", "-4 é\n"),
        ] {
            assert!(texts(input).any(|text| text == simpler), "{input:?}");
            assert!(texts(input).all(|text| text.len() <= input.len() && text != input));
        }
    }
}
