//! Reads typed and pasted lines, one at a time.

pub(super) mod completion;

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};
use whodunit_reports::say;

use self::completion::{Helper, Vocabulary};
use super::page::{self, PLAIN};
use crate::failure::Failure;
use crate::language;
use crate::terminal::{inert, note};

pub(super) struct LineReader {
    editor: Editor<Helper, DefaultHistory>,
    /// Lines that came together, or while a question was open, and wait for their prompt.
    waiting: VecDeque<String>,
}

impl LineReader {
    pub(super) fn new() -> Result<Self, Failure> {
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true);
        let editor = Editor::with_config(config.build()).map_err(Failure::new)?;
        Ok(Self { editor, waiting: VecDeque::new() })
    }

    /// The words to complete from now on.
    pub(super) fn offer(&mut self, vocabulary: Vocabulary) {
        self.editor.set_helper(Some(Helper::new(vocabulary)));
    }

    /// The next line, or `None` when the player leaves.
    pub(super) fn ask(&mut self, prompt: &str) -> Result<Option<String>, Failure> {
        self.ask_to_edit(prompt, "")
    }

    /// The same, with `start` already typed if this is a terminal.
    pub(super) fn ask_to_edit(
        &mut self,
        prompt: &str,
        start: &str,
    ) -> Result<Option<String>, Failure> {
        if let Some(line) = self.waiting.pop_front() {
            page::show(|page| page.item(&inert(prompt), PLAIN, &line))?;
            return Ok(Some(line));
        }
        let mut lines = self.read(prompt, start)?;
        let first = lines.pop_front();
        self.waiting = lines;
        Ok(first)
    }

    /// Whether the next line was given before its prompt could be seen.
    pub(super) fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Asks until the answer is yes or no. Enter, or leaving, is no. Other lines keep for later.
    pub(super) fn confirm(&mut self, question: &str) -> Result<bool, Failure> {
        let answer = |line: &str| match line.to_lowercase().as_str() {
            "y" | "yes" => Some(true),
            "n" | "no" => Some(false),
            _ => None,
        };
        if let Some(answer) = self.waiting.front().and_then(|line| answer(line)) {
            self.waiting.pop_front();
            return Ok(answer);
        }
        loop {
            let mut lines = self.read(&(say!(language(), prompt_confirm, question) + " "), "")?;
            let first = lines.front().map_or("", String::as_str);
            let answer = answer(first).or(first.is_empty().then_some(false));
            if answer.is_some() {
                lines.pop_front();
            }
            self.waiting.extend(lines);
            match answer {
                Some(answer) => return Ok(answer),
                None => note(say!(language(), prompt_answer_first)),
            }
        }
    }

    /// One line, or several if they were pasted as one piece; none when the player leaves.
    fn read(&mut self, prompt: &str, start: &str) -> Result<VecDeque<String>, Failure> {
        loop {
            match self.editor.readline_with_initial(&inert(prompt), (&inert(start), "")) {
                Ok(text) => {
                    let lines = text.trim().split(['\n', '\r']);
                    return Ok(lines.map(|line| line.trim().to_owned()).collect());
                }
                // As in a shell, Ctrl-C first clears the line.
                Err(ReadlineError::Interrupted)
                    if self.editor.helper().is_some_and(Helper::take_typed) => {}
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(VecDeque::new()),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    refuse_bytes().report();
                }
                Err(error) => return Err(Failure::new(error)),
            }
        }
    }
}

fn refuse_bytes() -> Failure {
    if !io::stdin().is_terminal() {
        return Failure::new(say!(language(), prompt_not_utf8));
    }
    // The editor drops what it had read ahead, so what is left may start in the middle of a line.
    #[cfg(unix)]
    let _ = nix::sys::termios::tcflush(io::stdin(), nix::sys::termios::FlushArg::TCIFLUSH);
    Failure::new(say!(language(), prompt_paste_not_utf8))
}
