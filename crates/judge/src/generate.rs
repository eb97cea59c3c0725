//! Legal inputs from seeds.

use std::collections::HashSet;

use rand::prelude::*;

use crate::Problem;

/// A named algorithm, so that a seed means the same on every platform.
pub(crate) type Rng = rand::rngs::Xoshiro256PlusPlus;

/// A kind of legal input, named for what it tests.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub(crate) problem: Problem,
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// Takes a size (games, calls) that some shapes overrule.
    pub(crate) make: fn(&mut Rng, usize) -> String,
}

impl Shape {
    /// Its name, such as `answer-7`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What its inputs have in common.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// One input of this shape. A seed gives the same bytes on every platform.
    pub fn generate(&self, seed: u64) -> String {
        self.draw(&mut Rng::seed_from_u64(seed))
    }

    pub(crate) fn draw(&self, rng: &mut Rng) -> String {
        let sizes = self.problem.kit().sizes();
        let most = *sizes.choose(rng).expect("every problem has sizes");
        let size = rng.random_range(most.div_ceil(3)..=most);
        (self.make)(rng, size)
    }
}

impl Problem {
    /// The kinds of input that it can generate.
    pub fn shapes(self) -> &'static [Shape] {
        self.kit().shapes()
    }

    /// The shape of that name.
    pub fn shape(self, name: &str) -> Option<&'static Shape> {
        self.shapes().iter().find(|shape| shape.name == name)
    }

    /// One legal input. Consecutive seeds go through all the shapes.
    pub fn generate(self, seed: u64) -> String {
        let shapes = self.shapes();
        shapes[(seed % shapes.len() as u64) as usize].generate(seed)
    }

    /// Every shape at every size, small inputs first and none twice.
    pub(crate) fn edge_cases(self, seed: u64) -> impl Iterator<Item = (&'static Shape, String)> {
        let mut rng = Rng::seed_from_u64(seed);
        let mut seen = HashSet::new();
        let sizes = self.kit().sizes().iter();
        sizes
            .flat_map(move |&size| self.shapes().iter().map(move |shape| (shape, size)))
            .map(move |(shape, size)| (shape, (shape.make)(&mut rng, size)))
            .filter(move |(_, input)| seen.insert(input.clone()))
    }
}
