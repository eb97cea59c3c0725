//! Tests of what the build cannot see in a translation.

use std::collections::BTreeSet;

use super::{Argument, Language, Message};
use crate::keys::ALL;

fn variants(source: &str) -> BTreeSet<&str> {
    let starts =
        source.lines().filter_map(|line| line.trim_start_matches([' ', '*']).strip_prefix('['));
    starts.map(|start| start.split_once(']').unwrap().0).collect()
}

/// The message under every choice of its selectors. A debug build panics on an error in it.
fn said(language: Language, message: &Message) -> Vec<String> {
    let source = message.sources[language.0];
    let name = |text| str::split(text, [' ', ',', ')']).next().unwrap();
    let names = BTreeSet::from_iter(source.split('$').skip(1).map(name));
    let mut choices = vec![Vec::new()];
    for name in names {
        let values = match source.contains(&format!("${name} ->")) {
            true => variants(source),
            false if source.contains(&format!("STEM(${name})")) => ["있습니다"].into(),
            false => ["7"].into(),
        };
        let with = |value| choices.iter().map(move |rest| [&rest[..], &[(name, value)]].concat());
        choices = values.into_iter().flat_map(with).collect();
    }
    Vec::from_iter(choices.iter().map(|choice| {
        let numbers = Vec::from_iter(choice.iter().map(|(_, value)| value.parse::<u32>()));
        let arguments = choice.iter().zip(&numbers).map(|((name, value), number)| match number {
            Ok(number) => (*name, number as &dyn Argument),
            Err(_) => (*name, value as &dyn Argument),
        });
        language.format(message, &Vec::from_iter(arguments))
    }))
}

#[test]
fn korean_has_hangul_wherever_english_has_words() {
    // These only join their arguments.
    let wordless = [
        "list_and",
        "name_of_group",
        "given_known",
        "judge_entry",
        "judge_points",
        "page_so_many_of",
        "prompt_confirm",
    ];
    let korean = Language::named("ko_KR.UTF-8").unwrap();
    for (key, message) in ALL {
        let english = said(Language::ENGLISH, message);
        let has_words = english.iter().all(|text| text.contains(char::is_alphabetic));
        for text in said(korean, message) {
            let has_hangul = text.contains(|letter| matches!(letter, '가'..='힣'));
            assert!(has_hangul || !has_words || wordless.contains(key), "{key}: {text}");
        }
    }
}

/// A misspelt variant would silently give the default.
#[test]
fn a_translation_selects_only_by_values_that_english_knows() {
    let plurals = ["0", "1", "zero", "one", "two", "few", "many", "other"];
    for (key, message) in ALL {
        let known = variants(message.sources[0]);
        for variant in message.sources.into_iter().flat_map(variants) {
            assert!(known.contains(variant) || plurals.contains(&variant), "{key}: {variant}");
        }
    }
}
