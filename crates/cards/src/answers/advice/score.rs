//! Turns the weight of each reply under each solution into a question's prospects.

use std::sync::LazyLock;

use super::probe::Probe;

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
    pub(super) bits: f64,
    pub(super) public_bits: f64,
    pub(super) settles: f64,
    pub(super) replies: Vec<(usize, f64)>,
}

/// Weights by code, with a list of the codes in use so that clearing is cheap.
#[derive(Clone)]
pub(super) struct Row {
    weights: Vec<f64>,
    used: Vec<usize>,
}

impl Row {
    pub(super) fn new(codes: usize) -> Self {
        Self { weights: vec![0.0; codes], used: Vec::new() }
    }

    pub(super) fn add(&mut self, code: usize, weight: f64) {
        if self.weights[code] == 0.0 && weight > 0.0 {
            self.used.push(code);
        }
        self.weights[code] += weight;
    }

    fn drain(&mut self) -> impl Iterator<Item = (usize, f64)> {
        self.used.drain(..).map(|code| (code, std::mem::take(&mut self.weights[code])))
    }
}

pub(super) struct Scorer<'a> {
    probe: &'a Probe,
    weights: Weights,
    /// The replies under the solution in hand. The caller fills it.
    pub(super) row: Row,
    public_row: Row,
    replies: Row,
    /// For each reply, how many solutions give it, up to 255.
    solutions: Vec<u8>,
    /// Sums of w ln w: over each solution, each with each reply, and each with each public reply.
    sums: [f64; 3],
}

impl<'a> Scorer<'a> {
    pub(super) fn new(probe: &'a Probe, codes: usize, weights: Weights) -> Self {
        let row = Row::new(codes);
        Self {
            probe,
            weights,
            public_row: row.clone(),
            replies: row.clone(),
            row,
            solutions: vec![0; codes],
            sums: [0.0; 3],
        }
    }

    /// Takes in `row` as the replies under one solution, or under `several` that give like replies.
    pub(super) fn end_solution(&mut self, several: bool) {
        let (weights, mut total) = (self.weights, 0.0);
        for (code, weight) in self.row.drain() {
            total += weight;
            self.sums[1] += weights.term(weight);
            self.replies.add(code, weight);
            self.public_row.add(self.probe.public(code), weight);
            self.solutions[code] = self.solutions[code].saturating_add(1 + u8::from(several));
        }
        self.sums[0] += weights.term(total);
        self.sums[2] +=
            self.public_row.drain().map(|(_, weight)| weights.term(weight)).sum::<f64>();
    }

    pub(super) fn finish(mut self) -> Score {
        let (weights, mut replies) = (self.weights, Vec::from_iter(self.replies.drain()));
        let total: f64 = replies.iter().map(|reply| reply.1).sum();
        replies
            .iter()
            .for_each(|&(code, weight)| self.public_row.add(self.probe.public(code), weight));
        let bits = |joint: f64, alone: f64| {
            let nats = (weights.term(total) - self.sums[0] - alone + joint) / total;
            if nats < NOISE { 0.0 } else { nats / std::f64::consts::LN_2 }
        };
        let public_bits =
            bits(self.sums[2], self.public_row.drain().map(|reply| weights.term(reply.1)).sum());
        let bits = bits(self.sums[1], replies.iter().map(|reply| weights.term(reply.1)).sum());

        let (drawn, share) = (weights == Weights::Draws, |weight: f64| weight / total);
        let share = |weight| {
            if drawn { share(weight).clamp(UNPROVEN, 1.0 - UNPROVEN) } else { share(weight) }
        };
        let decisive = replies.iter().filter(|&&(code, weight)| {
            self.solutions[code] == 1 && (!drawn || weight >= ENOUGH_DRAWS)
        });
        let settles = share(decisive.fold(0.0, |sum, reply| sum + reply.1));
        replies.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        let replies =
            replies.into_iter().take(REPLIES).map(|(code, weight)| (code, share(weight))).collect();
        Score { bits, public_bits: public_bits.min(bits), settles, replies }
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
