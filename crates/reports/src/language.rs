//! The catalogue of sentences. `i18n/` has a folder of [Fluent] files for each language.
//!
//! In a message, a number selects its plural (`[one]`), a `bool` selects `[yes]` or `[no]`, and
//! `GROUPED($n)` prints a whole number, or a string of digits, as `1,200`.
//!
//! [Fluent]: https://projectfluent.org

mod korean;
#[cfg(test)]
mod translations;

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern};
use whodunit_cards::Rules;

include!(concat!(env!("OUT_DIR"), "/codes.rs"));

/// A message of the catalogue, as a `String`. A wrong key, or a wrong or missing argument, does not
/// compile.
///
/// ```
/// use whodunit_reports::{Language, say};
///
/// let last = "Cy";
/// assert_eq!(say!(Language::ENGLISH, list_or, rest = "Ann, Bob", last), "Ann, Bob or Cy");
/// ```
///
/// ```compile_fail,E0063
/// # use whodunit_reports::{Language, say};
/// say!(Language::ENGLISH, list_or, rest = "Ann, Bob");
/// ```
#[macro_export]
macro_rules! say {
    ($language:expr, $key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::keys::$key { $($name: ()),* };
        $crate::Language::format(
            $language,
            &$crate::keys::$key,
            &[$((stringify!($name), &$crate::say!(@ $name $($value)?))),*],
        )
    }};
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// One of the catalogue's languages. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// The language that the others are translated from.
    pub const ENGLISH: Self = Self(0);

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CODES.len()).map(Self)
    }

    /// The language of a tag or a locale, such as `en`, `en-GB` or `en_US.UTF-8`, if we have it.
    pub fn named(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.', '@']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// Its code, such as `en`.
    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// `a`, `a and b`, or `a, b and c`.
    pub fn and(self, items: impl IntoIterator<Item: Display>) -> String {
        list(items, |rest, last| say!(self, list_and, rest, last))
    }

    /// `a`, `a or b`, or `a, b or c`.
    pub fn or(self, items: impl IntoIterator<Item: Display>) -> String {
        list(items, |rest, last| say!(self, list_or, rest, last))
    }

    /// What the game of `rules` is called. A title that a player gave stays as it is.
    pub fn title(self, rules: &Rules) -> String {
        let (preset, title) = (rules.game(), rules.title());
        let game = if title == preset.title() { preset.name() } else { "" };
        say!(self, name_of_game, game, title)
    }

    /// What a group of cards, such as `suspects`, is called.
    pub fn group(self, group: &str) -> String {
        say!(self, name_of_group, group)
    }

    #[doc(hidden)]
    pub fn format(self, message: &Message, arguments: &[(&str, &dyn Argument)]) -> String {
        let arguments = FluentArgs::from_iter(arguments.iter().map(|it| (it.0, it.1.value())));
        let (pattern, mut errors) = (message.pattern(self), Vec::new());
        let text = self.formatter().format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.sources[self.0]);
        text.into_owned()
    }

    /// It holds no messages, since none refers to another.
    fn formatter(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; CODES.len()] =
            [const { OnceLock::new() }; CODES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let code = self.code().parse().expect("a catalogue's folder is named for its language");
            let mut bundle = FluentBundle::new_concurrent(vec![code]);
            // Terminals would print the marks that isolate right-to-left text.
            bundle.set_use_isolating(false);
            bundle.add_function("GROUPED", grouped).expect("it is added once");
            bundle.add_function("JOSA", korean::josa).expect("it is added once");
            bundle.add_function("STEM", korean::stem).expect("it is added once");
            bundle
        })
    }
}

/// One message in every language. Each is parsed when it is first said.
pub struct Message {
    sources: [&'static str; CODES.len()],
    patterns: [OnceLock<Pattern<&'static str>>; CODES.len()],
}

impl Message {
    pub(crate) const fn new(sources: [&'static str; CODES.len()]) -> Self {
        Self { sources, patterns: [const { OnceLock::new() }; CODES.len()] }
    }

    fn pattern(&self, language: Language) -> &Pattern<&'static str> {
        self.patterns[language.0].get_or_init(|| {
            let parsed = fluent_syntax::parser::parse_runtime(self.sources[language.0]);
            match parsed.ok().and_then(|mut resource| resource.body.pop()) {
                Some(Entry::Message(message)) => message.value.expect("a message has a value"),
                _ => unreachable!("the build parsed every message"),
            }
        })
    }
}

fn list(items: impl IntoIterator<Item: Display>, join: impl Fn(&str, &str) -> String) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => join(&rest.join(", "), last),
        _ => items.concat(),
    }
}

fn grouped<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let digits = match values {
        [FluentValue::Number(number)] => number.as_string(),
        [FluentValue::String(digits)] => digits.clone(),
        _ => return FluentValue::Error,
    };
    let mut grouped = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped.into()
}

/// What [`say!`] takes as an argument: text, a number or a `bool`.
pub trait Argument {
    #[doc(hidden)]
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! arguments {
    ($($type:ty),* => |$it:ident| $value:expr) => {
        $(impl Argument for $type {
            fn value(&self) -> FluentValue<'_> {
                let $it = self;
                $value.into()
            }
        })*
    };
}

arguments!(str, String, Cow<'_, str> => |text| AsRef::<str>::as_ref(text));
arguments!(char => |letter| letter.to_string());
arguments!(bool => |truth| if *truth { "yes" } else { "no" });
arguments!(u8, u16, u32, i32, f64 => |number| *number);
// Fluent's numbers are floats, which would round a large one. As text it takes the default plural.
arguments!(usize, u64, u128, i64 => |number| match u32::try_from(*number) {
    Ok(small) => FluentValue::from(small),
    Err(_) => FluentValue::from(number.to_string()),
});

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_any_size_keep_their_digits() {
        let group = |number: u64| grouped(&[number.value()], &FluentArgs::new()).into_owned();
        assert_eq!(
            [1, 100, 1234567, u64::MAX].map(group),
            ["1", "100", "1,234,567", "18,446,744,073,709,551,615"].map(FluentValue::from)
        );
    }

    #[test]
    fn only_the_names_that_we_gave_are_translated() {
        let korean = Language::named("ko").unwrap();
        assert_eq!(["rooms", "pets"].map(|group| korean.group(group)), ["방", "pets"]);
        for rules in whodunit_cards::Game::all().iter().map(|game| game.rules()) {
            assert_eq!(Language::ENGLISH.title(&rules), rules.title());
            assert_eq!(korean.title(&rules.with_title("Friday").unwrap()), "Friday");
        }
        assert_eq!(korean.title(&whodunit_cards::Game::all()[0].rules()), "클루");
    }

    #[test]
    fn a_locale_names_its_language() {
        for tag in ["en", "EN", "en-GB", "en_US.UTF-8"] {
            assert_eq!(Language::named(tag), Some(Language::ENGLISH), "{tag}");
        }
        assert_eq!(["C", "", "english"].map(Language::named), [None; 3]);
    }
}
