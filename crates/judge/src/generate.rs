//! Legal inputs from seeds.

use std::collections::HashSet;

use rand::prelude::*;

use crate::problem::Problem;
use crate::shape::{Rng, Shape};
use crate::task::Task;
use crate::variant::Variant;
use crate::{broadcast, ducks, vienna};

impl Variant {
    /// The kinds of input that it can generate.
    pub fn shapes(&self) -> Vec<&'static Shape> {
        let all = match self.problem {
            Problem::Vienna => vienna::SHAPES,
            Problem::Broadcast => broadcast::shapes(self),
            Problem::Ducks => ducks::SHAPES,
        };
        all.iter().filter(|shape| (shape.suits)(self)).collect()
    }

    /// The sizes at which every shape is an edge case, smallest first.
    fn sizes(&self) -> Vec<usize> {
        match self.problem {
            Problem::Vienna => vienna::sizes(self),
            Problem::Broadcast => vec![1],
            Problem::Ducks => ducks::sizes(self),
        }
    }

    /// One legal input. Consecutive seeds go through the shapes, but for those aimed at one mistake.
    pub fn generate(&self, seed: u64) -> String {
        let mut shapes = self.shapes();
        shapes.retain(|shape| !shape.is_aimed);
        self.draw(shapes[(seed % shapes.len() as u64) as usize], &mut Rng::seed_from_u64(seed))
    }

    /// One legal input of the shape with that name, if there is one.
    pub fn generate_shape(&self, name: &str, seed: u64) -> Option<String> {
        let shape = self.shapes().into_iter().find(|shape| shape.name() == name)?;
        Some(self.draw(shape, &mut Rng::seed_from_u64(seed)))
    }

    pub(crate) fn draw(&self, shape: &Shape, rng: &mut Rng) -> String {
        let most = *self.sizes().choose(rng).expect("every problem has sizes");
        let size = rng.random_range(most.div_ceil(3)..=most);
        shape.make_one(self, rng, size)
    }

    /// Every shape at every size, small inputs first and none twice.
    pub(crate) fn each_shape_and_size(&self, seed: u64) -> Vec<(&'static Shape, String)> {
        let mut rng = Rng::seed_from_u64(seed);
        let mut cases = Vec::new();
        for size in self.sizes() {
            for shape in self.shapes() {
                if self.problem == Problem::Vienna && !vienna::is_edge_case(shape, size) {
                    continue;
                }
                let inputs = shape.make_each(self, &mut rng, size);
                cases.extend(inputs.into_iter().map(|input| (shape, input)));
            }
        }
        let mut seen = HashSet::new();
        cases.retain(|(_, input)| seen.insert(input.clone()));
        // A few shapes overrule their size. A slow program should meet them after the small cases.
        let longest = cases.iter().map(|(_, input)| input.len()).max().unwrap_or_default();
        if !self.is_scored() {
            cases.sort_by_key(|(_, input)| input.len() > longest / 2);
        }
        cases
    }
}
