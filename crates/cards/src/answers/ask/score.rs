//! Turns the weight of each reply under each solution into a question's prospects.

use std::sync::LazyLock;

use super::probe::{Probe, Shape};
use super::reply::{Code, Kind};

/// How many of the likeliest replies are kept.
const REPLIES: usize = 8;
/// A reply seen in fewer draws than this may well fit solutions that were not drawn with it.
const ENOUGH_DRAWS: f64 = 10.0;
/// The closest that a chance from draws may come to 0 or 1.
const UNPROVEN: f64 = 1e-9;
/// Less information than this is rounding.
const NOISE: f64 = 1e-11;

/// What the weights are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weights {
    Deals,
    Draws,
}

pub(super) struct Score {
    pub(super) exact: bool,
    pub(super) bits: f64,
    pub(super) public_bits: f64,
    pub(super) settles: f64,
    /// The likeliest few replies, each with its chance.
    pub(super) replies: Vec<(Code, f64)>,
}

/// Weights by code, with a list of the codes in use so that clearing is cheap.
struct Row {
    weights: Vec<f64>,
    used: Vec<Code>,
}

impl Row {
    fn new(codes: usize) -> Self {
        Self { weights: vec![0.0; codes], used: Vec::new() }
    }

    fn add(&mut self, code: Code, weight: f64) {
        if self.weights[code.index()] == 0.0 && weight > 0.0 {
            self.used.push(code);
        }
        self.weights[code.index()] += weight;
    }

    fn iter(&self) -> impl Iterator<Item = (Code, f64)> {
        self.used.iter().map(|&code| (code, self.weights[code.index()]))
    }

    fn drain(&mut self) -> impl Iterator<Item = (Code, f64)> {
        self.used.drain(..).map(|code| (code, std::mem::take(&mut self.weights[code.index()])))
    }
}

/// The sums for one way of hearing the replies.
struct Hearing {
    /// The replies under the solution in hand, and under all so far.
    row: Row,
    replies: Row,
    /// For each reply, how many solutions give it, up to 255.
    solutions: Vec<u8>,
    /// The sum of w ln w over each solution with each reply.
    joint: f64,
}

impl Hearing {
    fn new(codes: usize) -> Self {
        Self {
            row: Row::new(codes),
            replies: Row::new(codes),
            solutions: vec![0; codes],
            joint: 0.0,
        }
    }

    fn end_solution(&mut self, weights: Weights, several: bool) {
        for (code, weight) in self.row.drain() {
            self.joint += weights.term(weight);
            self.replies.add(code, weight);
            let solutions = &mut self.solutions[code.index()];
            *solutions = solutions.saturating_add(1 + u8::from(several));
        }
    }

    /// The mutual information between reply and solution. `by_solution` is the sum of w ln w over
    /// the solutions alone.
    fn bits(&self, weights: Weights, by_solution: f64) -> f64 {
        let total: f64 = self.replies.iter().map(|reply| reply.1).sum();
        let by_reply: f64 = self.replies.iter().map(|reply| weights.term(reply.1)).sum();
        let nats = (weights.term(total) - by_solution - by_reply + self.joint) / total;
        if nats < NOISE { 0.0 } else { nats / std::f64::consts::LN_2 }
    }
}

pub(super) struct Scorer<'a> {
    shape: &'a Shape,
    weights: Weights,
    asker: Hearing,
    /// What the whole table hears, unless that is the same.
    table: Option<Hearing>,
    /// What each reply becomes where a holder can show a card again, and how it sounds to the
    /// table, once worked out. The first is empty if nobody can.
    repeated: Vec<Option<Code>>,
    public: Vec<Option<Code>>,
    by_solution: f64,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(Probe { shape, .. }: &'a Probe, weights: Weights) -> Self {
        let (codes, repeats) = (shape.numbering.len(), shape.repeats.iter().any(Option::is_some));
        Self {
            shape,
            weights,
            asker: Hearing::new(codes),
            table: (!matches!(shape.numbering.kind, Kind::Count(_))).then(|| Hearing::new(codes)),
            repeated: vec![None; if repeats { codes } else { 0 }],
            public: vec![None; codes],
            by_solution: 0.0,
        }
    }

    /// Adds to the weight of a reply under the solution in hand, as if holders chose at random.
    pub(super) fn add(&mut self, mut code: Code, weight: f64) {
        if let Some(repeated) = self.repeated.get_mut(code.index()) {
            let Shape { numbering, repeats, .. } = self.shape;
            code = *repeated.get_or_insert_with(|| numbering.repeating(code, repeats));
        }
        self.asker.row.add(code, weight);
    }

    /// Ends one solution, or `several` that give like replies.
    pub(super) fn end_solution(&mut self, several: bool) {
        self.by_solution += self.weights.term(self.asker.row.iter().map(|reply| reply.1).sum());
        if let Some(table) = &mut self.table {
            for (code, weight) in self.asker.row.iter() {
                let public = &mut self.public[code.index()];
                table
                    .row
                    .add(*public.get_or_insert_with(|| self.shape.numbering.public(code)), weight);
            }
            table.end_solution(self.weights, several);
        }
        self.asker.end_solution(self.weights, several);
    }

    pub(super) fn finish(self) -> Score {
        let (asker, exact) = (&self.asker, self.weights == Weights::Deals);
        let total: f64 = asker.replies.iter().map(|reply| reply.1).sum();
        let share = |weight: f64| match exact {
            true => weight / total,
            false => (weight / total).clamp(UNPROVEN, 1.0 - UNPROVEN),
        };
        let (mut decisive, mut listed) = (0.0, Row::new(self.shape.numbering.len()));
        for (code, weight) in asker.replies.iter() {
            if asker.solutions[code.index()] == 1 && (exact || weight >= ENOUGH_DRAWS) {
                decisive += weight;
            }
            listed.add(self.shape.numbering.listed(code), weight);
        }
        let mut replies = Vec::from_iter(listed.iter().map(|(code, weight)| (code, share(weight))));
        // Chances that differ only by rounding are ties.
        replies.sort_by(|a, b| (b.1 as f32).total_cmp(&(a.1 as f32)).then(a.0.cmp(&b.0)));
        replies.truncate(REPLIES);
        replies.shrink_to_fit();
        let bits = asker.bits(self.weights, self.by_solution);
        let public_bits =
            self.table.map_or(bits, |table| table.bits(self.weights, self.by_solution).min(bits));
        Score { exact, bits, public_bits, settles: share(decisive), replies }
    }
}

impl Weights {
    /// w ln w. For few draws the logarithm is biased, so Grassberger's sequence stands in for it.
    fn term(self, weight: f64) -> f64 {
        static GRASSBERGER: LazyLock<Vec<f64>> = LazyLock::new(|| {
            let first = -std::f64::consts::EULER_GAMMA - std::f64::consts::LN_2;
            let rise = |n: usize| {
                if n > 0 && n.is_multiple_of(2) { 2.0 / (n - 1) as f64 } else { 0.0 }
            };
            let sums = (0..4096).scan(first, |sum, n| {
                *sum += rise(n);
                Some(*sum)
            });
            sums.collect()
        });
        match self {
            Self::Draws if weight < GRASSBERGER.len() as f64 => {
                weight * GRASSBERGER[weight as usize]
            }
            _ if weight > 0.0 => weight * weight.ln(),
            _ => 0.0,
        }
    }
}
