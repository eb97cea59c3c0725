//! Kinds of legal input.

use std::ops::Range;

use rand::prelude::*;

use crate::task::Case;
use crate::variant::Variant;

/// A named algorithm, so that a seed means the same on every platform.
pub(crate) type Rng = rand::rngs::Xoshiro256PlusPlus;

/// Makes an input of a size (games, calls) that some shapes overrule.
type Maker = fn(&Variant, &mut Rng, usize) -> String;
/// It also takes one of a few choices, each of which is an edge case of its own.
pub(crate) type Chooser = fn(&Variant, &mut Rng, usize, usize) -> String;
type Choices = fn(&Variant) -> Range<usize>;

#[derive(Clone, Copy, Debug)]
enum Make {
    Any(Maker),
    Each(Choices, Chooser),
}

/// A kind of legal input, named for what it tests.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    name: &'static str,
    about: &'static str,
    make: Make,
    pub(crate) suits: fn(&Variant) -> bool,
    pub(crate) is_aimed: bool,
}

impl Shape {
    pub(crate) const fn new(name: &'static str, about: &'static str, make: Maker) -> Self {
        Self { name, about, make: Make::Any(make), suits: |_| true, is_aimed: false }
    }

    pub(crate) const fn each(
        name: &'static str,
        about: &'static str,
        of: Choices,
        make: Chooser,
    ) -> Self {
        Self { name, about, make: Make::Each(of, make), suits: |_| true, is_aimed: false }
    }

    /// For some variants only.
    pub(crate) const fn only_if(self, suits: fn(&Variant) -> bool) -> Self {
        Self { suits, ..self }
    }

    /// Aimed at one mistake. A seed alone never picks it, so adding one changes no seed's input.
    pub(crate) const fn aimed(self) -> Self {
        Self { is_aimed: true, ..self }
    }

    /// Its name, such as `answer-7`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What its inputs have in common.
    pub fn about(&self) -> &'static str {
        self.about
    }

    pub(crate) fn case(&self, input: String) -> Case {
        Case { name: self.name.to_owned(), input }
    }

    pub(crate) fn make_one(&self, variant: &Variant, rng: &mut Rng, size: usize) -> String {
        match self.make {
            Make::Any(make) => make(variant, rng, size),
            Make::Each(choices, make) => {
                let choice = rng.random_range(choices(variant));
                make(variant, rng, size, choice)
            }
        }
    }

    pub(crate) fn make_each(&self, variant: &Variant, rng: &mut Rng, size: usize) -> Vec<String> {
        match self.make {
            Make::Any(make) => vec![make(variant, rng, size)],
            Make::Each(choices, make) => {
                choices(variant).map(|choice| make(variant, rng, size, choice)).collect()
            }
        }
    }
}
