//! The word that every duck says.

use std::fmt;
use std::io::Read;
use std::ops::Range;
use std::str::FromStr;

use fearless_simd::Level;

use crate::count::{Count, Counter};
use crate::error::{CallError, Limit, ReadError};
use crate::explain::{Explainer, Explanation};
use crate::lines::{Lines, is_blank, listen_to};

pub(crate) const LONGEST: usize = 64;

/// A letter of the call, named by the first place in the call that holds it.
pub(crate) type Sound = u8;

/// The word that every duck says, one or more times. The default is `quack`.
#[derive(Debug, Clone)]
pub struct Call {
    letters: Vec<char>,
    /// The sound of each ASCII character, in either case.
    ascii: [Option<Sound>; 128],
    /// For each sound, the runs of neighbouring places that hold it.
    runs: Vec<Vec<Range<usize>>>,
    pub(crate) vectors: Level,
}

impl Call {
    /// A call of 1 to 64 letters in any script.
    ///
    /// # Errors
    /// If `word` is empty, too long, or more than one word.
    pub fn new(word: &str) -> Result<Self, CallError> {
        let letters: Vec<_> = word.trim_matches(is_blank).chars().map(fold).collect();
        if !(1..=LONGEST).contains(&letters.len()) {
            return Err(CallError::Length);
        }
        if letters.iter().any(|&c| is_blank(c) || c.is_control()) {
            return Err(CallError::NotOneWord);
        }
        let mut runs = vec![Vec::new(); letters.len()];
        let mut start = 0;
        for run in letters.chunk_by(char::eq) {
            let sound = first_place(&letters, run[0]).expect("the letter is from the call");
            runs[usize::from(sound)].push(start..start + run.len());
            start += run.len();
        }
        Ok(Self {
            ascii: std::array::from_fn(|byte| first_place(&letters, char::from(byte as u8))),
            letters,
            runs,
            vectors: Level::new(),
        })
    }

    /// Its letters, in lower case.
    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// The fewest ducks that could have made `recording`, or `None` if no flock could.
    /// White space around the recording is ignored.
    ///
    /// # Errors
    /// Only if the call comes back to a letter, as `banana` does, and the search passes a limit.
    pub fn count(&self, recording: &str) -> Result<Option<u64>, Limit> {
        Ok(listen_to(Counter::new(self), recording)?.ducks)
    }

    /// Which duck says each letter of `recording`, or where it goes wrong.
    ///
    /// ```
    /// use whodunit_ducks::{Call, Finding};
    ///
    /// let explanation = Call::new("moo")?.explain("momooo")?;
    /// let ducks: Vec<_> = explanation.voices.iter().map(|voice| voice.duck).collect();
    /// assert_eq!(ducks, [1, 1, 2, 1, 2, 2]);
    /// assert!(matches!(explanation.finding, Finding::Flock { ducks: 2, busiest: 3, .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Past 100,000 letters, or if a search passes its limit.
    pub fn explain(&self, recording: &str) -> Result<Explanation, Limit> {
        listen_to(Explainer::new(self), recording)
    }

    /// The line number and count of each non-blank line of `reader`, in bounded memory.
    /// The reader holds UTF-8 and needs no buffer. An error is the last item.
    ///
    /// ```
    /// let quack = whodunit_ducks::Call::default();
    /// let mut counts = quack.count_lines("\nQUACK\r\nquick\r\n".as_bytes());
    ///
    /// let (line, count) = counts.next().unwrap()?;
    /// assert_eq!((line, count.ducks), (2, Some(1)));
    /// let (_, count) = counts.next().unwrap()?;
    /// assert_eq!((count.ducks, count.stranger.unwrap().letter), (None, 'i'));
    /// # Ok::<(), whodunit_ducks::ReadError>(())
    /// ```
    pub fn count_lines(
        &self,
        reader: impl Read,
    ) -> impl Iterator<Item = Result<(u64, Count), ReadError>> {
        Lines::new(Counter::new(self), reader)
    }

    /// Like [`Self::count_lines`], with an explanation for each line.
    pub fn explain_lines(
        &self,
        reader: impl Read,
    ) -> impl Iterator<Item = Result<(u64, Explanation), ReadError>> {
        Lines::new(Explainer::new(self), reader)
    }

    /// Lets the benchmark measure AVX2 on a processor that has more. Not part of the stable API.
    #[doc(hidden)]
    pub fn with_avx2_alone(self) -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.vectors.as_avx2() {
            let vectors = Level::Avx2(avx2);
            return Some(Self { vectors, ..self });
        }
        None
    }

    pub(crate) fn sound(&self, letter: char) -> Option<Sound> {
        match self.ascii.get(letter as usize) {
            Some(&sound) => sound,
            None => first_place(&self.letters, letter),
        }
    }

    pub(crate) fn runs(&self, sound: Sound) -> &[Range<usize>] {
        &self.runs[usize::from(sound)]
    }

    /// Whether some letter returns after another, so that no rule says which duck should take it.
    pub(crate) fn needs_search(&self) -> bool {
        self.runs.iter().any(|runs| runs.len() > 1)
    }
}

fn first_place(letters: &[char], letter: char) -> Option<Sound> {
    let find = |letter| letters.iter().position(|&own| own == letter);
    // Most letters need no folding, which is slow outside ASCII.
    let place = find(letter).or_else(|| find(fold(letter)))?;
    Some(place as Sound)
}

/// One form for all the cases of a letter. Going by way of the capital joins `ς` to `σ`.
fn fold(letter: char) -> char {
    fn single(mut letters: impl Iterator<Item = char>) -> Option<char> {
        letters.next().filter(|_| letters.next().is_none())
    }
    // The dotless ı shares its capital with i, but is a letter of its own.
    let capital = single(letter.to_uppercase()).filter(|_| letter != 'ı');
    single(capital.unwrap_or(letter).to_lowercase()).unwrap_or(letter)
}

impl Default for Call {
    fn default() -> Self {
        Self::new("quack").expect("quack is a word")
    }
}

impl FromStr for Call {
    type Err = CallError;

    fn from_str(word: &str) -> Result<Self, CallError> {
        Self::new(word)
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(&self.letters))
    }
}
