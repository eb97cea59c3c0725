//! A variant as a task: each question goes to its problem's folder.

use std::{io, iter};

use rand::SeedableRng;

use crate::invalid::{Invalid, printable};
use crate::materials::{Marking, Materials};
use crate::obstacle::Obstacle;
use crate::outputs::Entry;
use crate::pitfalls::{self, Pitfall};
use crate::problem::Problem::{Broadcast, Ducks, Vienna};
use crate::ruling::Ruling;
use crate::run::{Limits, Trial};
use crate::shape::Rng;
use crate::task::{Case, Cases, Inputs, Subtask, Task};
use crate::variant::Variant;
use crate::{broadcast, ducks, vienna};

impl Variant {
    /// Whether `input` meets the format and limits. Unlike the solvers, this forgives nothing: not
    /// a carriage return, a spare space or a missing final newline.
    ///
    /// # Errors
    /// A line that breaks a rule, and the rule.
    pub fn validate(&self, input: &[u8]) -> Result<(), Invalid> {
        let input = printable(input)?;
        match self.problem {
            Vienna => vienna::validate(self, input),
            Broadcast => broadcast::validate(self, input),
            Ducks => ducks::validate(self, input),
        }
    }

    /// Judges `output` as an answer to `input`. The input is UTF-8, and may be larger or less tidy
    /// than is legal. The output must be ASCII, and its white space is not compared.
    ///
    /// # Errors
    /// If the input cannot be read. A bad output is never an error.
    pub fn check(&self, input: &[u8], output: &[u8]) -> Result<Ruling, Invalid> {
        match self.problem {
            Vienna => vienna::check(input, output),
            Broadcast => broadcast::check(self, input, output),
            Ducks => ducks::check(self, input, output),
        }
    }

    /// A right output for a legal input.
    pub(crate) fn solve(&self, input: &str) -> String {
        match self.problem {
            Vienna => vienna::answers(input),
            Broadcast => broadcast::answer(input),
            Ducks => ducks::count(self, input.trim_end()) + "\n",
        }
    }

    pub(crate) fn materials(&self, marking: Marking) -> Materials {
        match self.problem {
            Vienna => vienna::materials(self),
            Broadcast => broadcast::materials(self, marking),
            Ducks => ducks::materials(self),
        }
    }
}

impl Task for Variant {
    fn name(&self) -> &str {
        self.problem.name()
    }

    fn limits(&self) -> Limits {
        match self.problem {
            // The accepted solution solves 250 games in well under a second.
            Vienna => Limits::new(self.games.div_ceil(250) as u64, 128),
            // Past a hundred people a table is megabytes of text.
            Broadcast if self.people.iter().any(|&people| people > 100) => Limits::new(3, 2048),
            Broadcast => Limits::new(1, 2048),
            Ducks => Limits::new(2, 512),
        }
    }

    fn edge_cases(&self, seed: u64) -> Vec<Case> {
        let cases = self.each_shape_and_size(seed).into_iter();
        cases.map(|(shape, input)| shape.case(input)).collect()
    }

    fn answer(&self, input: &str) -> Result<String, Obstacle> {
        Ok(self.solve(input))
    }

    fn rule(&self, input: &str, output: &[u8]) -> Result<Ruling, Obstacle> {
        Ok(self.check(input.as_bytes(), output).map_err(io::Error::other)?)
    }

    fn subtasks(&self, cases: &[Case]) -> Vec<Subtask> {
        let subtasks =
            self.materials(Marking::Points).subtasks.into_iter().map(|subtask| Subtask {
                points: subtask.points.into(),
                cases: (0..cases.len()).filter(|&at| (subtask.admits)(&cases[at].input)).collect(),
                needs: Vec::new(),
            });
        subtasks.collect()
    }

    fn entries(&self, outputs: &[&[u8]]) -> Option<Vec<Entry>> {
        self.check_outputs(outputs)
    }

    fn files(&self) -> Option<[String; 2]> {
        self.files.then(|| ["in", "out"].map(|kind| format!("{}.{kind}", self.problem)))
    }

    fn is_scored(&self) -> bool {
        self.problem == Broadcast
    }

    fn random_cases(&self, seed: u64) -> Cases<'_> {
        let (mut rng, shapes) = (Rng::seed_from_u64(!seed), self.shapes().into_iter().cycle());
        Box::new(shapes.map(move |shape| Ok(shape.case(self.draw(shape, &mut rng)))))
    }

    fn simpler<'a>(&'a self, input: &'a str) -> Inputs<'a> {
        match self.problem {
            Vienna => vienna::simpler(self, input),
            Broadcast => Box::new(iter::empty()),
            Ducks => ducks::simpler(self, input),
        }
    }

    fn telltales(&self) -> Vec<String> {
        pitfalls::telltales(self)
    }

    fn likely_pitfall(&self, trials: &[Trial]) -> Option<Pitfall> {
        pitfalls::likeliest(self, trials)
    }

    fn probes(&self, input: &str, seed: u64) -> Inputs<'_> {
        let rng = Rng::seed_from_u64(seed);
        match self.problem {
            Vienna => vienna::probes(self, input, rng),
            Broadcast => Box::new(iter::empty()),
            Ducks => ducks::probes(self, input, rng),
        }
    }
}
