//! The default checker of Kattis.

use crate::obstacle::Fault;
use crate::ruling::{Finding, Reason, Ruling, Unit, first_difference, is_space, words};

#[derive(Default)]
pub(super) struct Comparison {
    minds_case: bool,
    minds_space: bool,
    absolute: Option<f64>,
    relative: Option<f64>,
}

impl Comparison {
    pub(super) fn new(flags: &[String]) -> Result<Self, Fault> {
        let (mut this, mut flags) = (Self::default(), flags.iter());
        while let Some(flag) = flags.next() {
            let mut tolerance = || {
                let value = flags.next().and_then(|value| value.parse().ok());
                value.map(Some).ok_or_else(|| Fault::NotNumber(flag.clone()))
            };
            match &flag[..] {
                "case_sensitive" => this.minds_case = true,
                "space_change_sensitive" => this.minds_space = true,
                "float_absolute_tolerance" => this.absolute = tolerance()?,
                "float_relative_tolerance" => this.relative = tolerance()?,
                "float_tolerance" => [this.absolute, this.relative] = [tolerance()?; 2],
                _ => return Err(Fault::Unsupported(flag.clone())),
            }
        }
        Ok(this)
    }

    /// The flags for a folder that is no package, and so cannot give any.
    pub(super) fn exact() -> Vec<String> {
        vec!["case_sensitive".to_owned()]
    }

    pub(super) fn rule(&self, answer: &str, output: &[u8]) -> Ruling {
        let has_lines = answer.trim_end().contains('\n');
        let expected = (1..).zip(answer.lines()).flat_map(|(number, line)| {
            words(line.as_bytes())
                .map(move |word| (has_lines.then_some((Unit::Line, number)), word))
        });
        let finding = |expected: &[u8], got: &[u8]| match self.is_same(expected, got) {
            true => Finding::Right,
            false => Finding::Wrong,
        };
        first_difference(expected, output, finding).unwrap_or_else(|| {
            match self.minds_space && !gaps(answer.as_bytes()).eq(gaps(output)) {
                true => Ruling::new(Finding::Wrong, Reason::Respaced),
                false => Ruling::new(Finding::Right, Reason::Right(1)),
            }
        })
    }

    fn is_same(&self, expected: &[u8], got: &[u8]) -> bool {
        let number =
            |word| str::from_utf8(word).ok()?.parse::<f64>().ok().filter(|it| it.is_finite());
        match self.absolute.or(self.relative).and_then(|_| number(expected)) {
            Some(expected) => number(got).is_some_and(|got| {
                let error = (got - expected).abs();
                self.absolute.is_some_and(|most| error <= most)
                    || self.relative.is_some_and(|most| error <= most * expected.abs())
            }),
            None if self.minds_case => expected == got,
            None => expected.eq_ignore_ascii_case(got),
        }
    }
}

/// The runs of white space, with an empty one for each word.
fn gaps(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let runs = text.chunk_by(|one, other| is_space(one) == is_space(other));
    runs.map(|run| if is_space(&run[0]) { run } else { &[] })
}
