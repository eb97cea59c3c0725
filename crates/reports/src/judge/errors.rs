//! Why an input, a variant, a package or a test is refused.

use whodunit_judge::{
    ExportError, Flaw, Foreign, Invalid, Lack, Obstacle, Quantity, Slip, VariantError, gist,
};

use crate::{Language, Worded, on_line, say};

impl Worded for Invalid {
    fn words(&self, language: Language) -> String {
        let cause = match &self.cause {
            Flaw::Empty => say!(language, judge_empty),
            Flaw::Foreign(one) => one.words(language),
            Flaw::Unended => say!(language, judge_unended),
            Flaw::Layout { expected, found } => {
                let [(expected_is, expected), (found_is, found)] =
                    [expected, found].map(|line| match line.as_deref() {
                        None => ("end", ""),
                        Some("") => ("blank", ""),
                        Some(text) => ("text", text),
                    });
                say!(language, judge_layout, expected_is, expected, found_is, found)
            }
            Flaw::Game(fault) => fault.words(language),
            Flaw::NoGame => say!(language, judge_no_game),
            Flaw::ManyGames { most } => say!(language, judge_many_games, most),
            Flaw::Turns { most, turns } => say!(language, judge_turns, most, turns),
            Flaw::SelfQuestion { player, turn } => {
                say!(language, judge_self_question, player = player.to_string(), turn)
            }
            Flaw::Letter { at, letter, call } => {
                say!(language, judge_letter, at, letter, letters = language.or(call.chars()))
            }
            Flaw::Length { least, most } => say!(language, judge_length, least, most),
            Flaw::NotPeople(word) => say!(language, judge_not_people, word),
            Flaw::AfterPeople(word) => say!(language, judge_after_people, word),
            Flaw::OtherPeople { legal, people } => {
                say!(language, judge_other_people, legal = language.or(legal), people)
            }
            Flaw::ManyPeople { most, people } => {
                say!(language, judge_range, what = "people", least = 1, most, value = people)
            }
        };
        on_line(language, self.line, &cause)
    }
}

impl Worded for Foreign {
    fn words(&self, language: Language) -> String {
        match self {
            Foreign::ByteOrderMark => say!(language, judge_byte_order_mark),
            Foreign::NoBreakSpace => say!(language, judge_no_break_space),
            Foreign::CarriageReturn => say!(language, judge_carriage_return),
            Foreign::Tab => say!(language, judge_tab),
            Foreign::Byte(byte) => say!(language, judge_byte, byte = format!("{byte:#04x}")),
        }
    }
}

impl Worded for VariantError {
    fn words(&self, language: Language) -> String {
        match self {
            VariantError::OnlyFor { owner, given } => {
                say!(language, judge_only_for, owner = owner.name(), given = given.name())
            }
            VariantError::CallLetters => say!(language, judge_call_letters),
            VariantError::Repeats { call, letter } => {
                say!(language, judge_call_repeats, call, letter)
            }
            VariantError::Range { what, least, most, value } => {
                let what = match what {
                    Quantity::Call => "call",
                    Quantity::Most => "most",
                    Quantity::People => "people",
                    Quantity::Values => "values",
                };
                say!(language, judge_range, what, least, most, value)
            }
        }
    }
}

impl Worded for ExportError {
    fn words(&self, language: Language) -> String {
        match self {
            ExportError::NotEmpty => say!(language, judge_not_empty),
            ExportError::NoFiles(format) => say!(language, judge_no_files, format = format.name()),
            ExportError::Io(error) => error.words(language),
        }
    }
}

impl Worded for Obstacle {
    fn words(&self, language: Language) -> String {
        let dotted = |all: &[&str]| format!(".{}", all.join(", ."));
        match self {
            Obstacle::Io(error) => error.words(language),
            Obstacle::NoLanguage(all) => say!(language, judge_not_source, extensions = dotted(all)),
            Obstacle::NoSources(all) => say!(language, judge_no_sources, extensions = dotted(all)),
            Obstacle::LongSource => say!(language, judge_long_source),
            Obstacle::Link => say!(language, judge_link),
            Obstacle::Start { program, error, slip } => {
                let slip = match slip {
                    Some(Slip::NotInstalled) => "not_installed",
                    Some(Slip::OneWord) => "one_word",
                    Some(Slip::NoDot) => "no_dot",
                    Some(Slip::NoInterpreter) => "no_interpreter",
                    None => "none",
                };
                say!(language, judge_cannot_run, program, slip, error = error.words(language))
            }
            Obstacle::Toolchain { language: name, said } => {
                let said = gist(said);
                say!(language, judge_toolchain, name, is_silent = said.is_empty(), said)
            }
            Obstacle::Unconfinable(lack) => {
                say!(language, judge_unconfinable, has_landlock = *lack == Lack::OwnUser)
            }
        }
    }
}
