//! Reads typed lines, and completes names with the Tab key.

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use crate::failure::Failure;

pub(super) struct Prompt(Editor<Vocabulary, DefaultHistory>);

impl Prompt {
    pub(super) fn new() -> Result<Self, Failure> {
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true);
        Editor::with_config(config.build()).map(Self).map_err(Failure::new)
    }

    /// The names to complete from now on.
    pub(super) fn offer<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) {
        self.0.set_helper(Some(Vocabulary(words.into_iter().map(str::to_owned).collect())));
    }

    /// Asks until the answer is yes or no. Enter, or leaving, is no.
    pub(super) fn confirm(&mut self, question: &str) -> Result<bool, Failure> {
        loop {
            match self
                .ask(&format!("{question} [y/N] "))?
                .unwrap_or_default()
                .to_lowercase()
                .as_str()
            {
                "y" | "yes" => return Ok(true),
                "n" | "no" | "" => return Ok(false),
                other => crate::terminal::note(format_args!(
                    "`{other}` was not used: answer y or n first"
                )),
            }
        }
    }

    /// The next line, or `None` when the player leaves.
    pub(super) fn ask(&mut self, prompt: &str) -> Result<Option<String>, Failure> {
        match self.0.readline(prompt) {
            Ok(line) => Ok(Some(line.trim().to_owned())),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(Failure::new(error)),
        }
    }
}

struct Vocabulary(Vec<String>);

impl Vocabulary {
    /// Where the name being typed starts, and what it could be. A name may have several words.
    fn completions(&self, typed: &str) -> (usize, Vec<String>) {
        let breaks = typed.match_indices([' ', ',', ':']).map(|(place, mark)| place + mark.len());
        let fitting = |start: usize| {
            let prefix = typed[start..].to_lowercase();
            let words = Vec::from_iter(
                self.0.iter().filter(|word| word.to_lowercase().starts_with(&prefix)).cloned(),
            );
            (!words.is_empty()).then_some((start, words))
        };
        [0].into_iter().chain(breaks).find_map(fitting).unwrap_or_default()
    }
}

impl Completer for Vocabulary {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.completions(&line[..cursor]))
    }
}

impl rustyline::Helper for Vocabulary {}
impl rustyline::highlight::Highlighter for Vocabulary {}
impl rustyline::validate::Validator for Vocabulary {}
impl rustyline::hint::Hinter for Vocabulary {
    type Hint = String;
}

#[cfg(test)]
mod tests {
    use super::Vocabulary;

    #[test]
    fn names_of_several_words_complete_from_their_start() {
        let words =
            Vocabulary(["Dining Room", "Rope", "Revolver", "Özge"].map(String::from).into());
        assert_eq!(words.completions("Bob has dining r"), (8, vec!["Dining Room".to_owned()]));
        assert_eq!(words.completions("Bob has Hall,r").1, ["Rope", "Revolver"]);
        assert_eq!(words.completions("ö"), (0, vec!["Özge".to_owned()]));
        assert_eq!(words.completions("x").1, [""; 0]);
    }
}
