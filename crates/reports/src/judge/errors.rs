//! Why an input, a variant, a package or a test is refused.

use whodunit_judge::{
    ExportError, Fault, Flaw, Foreign, Invalid, Lack, Obstacle, Quantity, Slip, VariantError, gist,
};

use super::ruling;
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
            Obstacle::Zip(cause) => say!(language, class_zip, cause),
            Obstacle::ManyFiles(most) => say!(language, class_many_files, most),
            Obstacle::ManyMegabytes(most) => say!(language, class_many_megabytes, most),
            Obstacle::DeepZips(most) => say!(language, class_deep_zips, most),
            Obstacle::Notebook => say!(language, class_notebook),
            Obstacle::NothingToRun { is_pasted: true, .. } => say!(language, class_pasted),
            Obstacle::NothingToRun { files, .. } if files.is_empty() => {
                say!(language, class_nothing)
            }
            Obstacle::NothingToRun { files, .. } => {
                say!(language, class_no_program, files = super::some(language, files))
            }
            Obstacle::Problem { file, fault } => problem(language, file, fault),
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

fn problem(language: Language, file: &str, fault: &Fault) -> String {
    let cause = match fault {
        Fault::NoTests => return say!(language, problem_no_tests),
        Fault::Unsupported(what) => return say!(language, problem_unsupported, file, what),
        Fault::NoAnswer => say!(language, problem_no_answer),
        Fault::Unreadable(said) => said.clone(),
        Fault::NotSettings => say!(language, problem_not_settings),
        Fault::NotNumber(key) => say!(language, problem_not_number, key),
        Fault::NotText => say!(language, problem_not_text),
        Fault::Outside => say!(language, problem_outside),
        Fault::TooLarge(most) => say!(language, problem_large, most),
        Fault::NoLanguage => say!(language, problem_no_language),
        Fault::NoTestlib => say!(language, problem_no_testlib),
        Fault::Refused(complaint) => {
            let said = ruling::complaint(language, complaint);
            say!(language, problem_refused, said = gist(&said))
        }
        Fault::Failed { ending, limits, said } => {
            let ending = ruling::ending(language, ending, *limits);
            say!(language, problem_failed, ending, is_silent = said.is_empty(), said)
        }
        Fault::Illegal(said) => say!(language, problem_illegal, said),
        Fault::Disagrees(answer) => say!(language, problem_disagrees, answer),
        Fault::RefusesAnswer => say!(language, problem_refuses_answer),
    };
    say!(language, problem_fault, file, cause)
}
