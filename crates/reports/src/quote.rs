//! Numbered lines, turns, steps and commands on a terminal's page.

use anstyle::Style;
use whodunit_cards::Notebook;

use crate::screen::{PLAIN, Page, widest};
use crate::text::left;
use crate::{StepReport, TurnReport, Voice};

impl Page {
    /// The notebook's `lines`, or at the table their turns, numbered and set apart.
    pub fn quote(&mut self, voice: Voice<'_>, lines: &[usize]) {
        self.gap();
        if voice.is_at_table() {
            let mut turns = TurnReport::all(voice);
            turns.retain(|turn| lines.contains(&turn.line));
            self.turns(&turns);
        } else {
            for (text, line) in
                Notebook::lines(voice.text).zip(1..).filter(|it| lines.contains(&it.1))
            {
                self.numbered(line, PLAIN, &Vec::from_iter(text.split_whitespace()).join(" "));
            }
        }
        self.gap();
    }

    /// A line or a turn, beside its number.
    pub fn numbered(&mut self, number: usize, style: Style, text: &str) {
        self.item(&format!("{number:>4} | "), style, text);
    }

    /// Turns, each beside its number.
    pub fn turns(&mut self, turns: &[TurnReport]) {
        turns.iter().for_each(|turn| self.numbered(turn.turn, PLAIN, &turn.text));
    }

    /// The steps of a proof, numbered from `first`.
    pub fn steps(&mut self, steps: &[StepReport], first: usize) {
        for (step, number) in steps.iter().zip(first..) {
            self.item(&format!("{number:>3}. {}", "  ".repeat(step.depth)), PLAIN, &step.text);
        }
    }

    /// What can be typed, each beside what it does.
    pub fn usages(&mut self, usages: &[(impl AsRef<str>, impl AsRef<str>)]) {
        let width = 2 + widest(usages.iter().map(|usage| usage.0.as_ref()));
        for (usage, meaning) in usages {
            self.item(&format!("  {}", left(usage.as_ref(), width)), PLAIN, meaning.as_ref());
        }
    }
}
