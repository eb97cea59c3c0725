//! The files that a checker is given.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use whodunit_judge::{Finding, Reason, Ruling, Variant};
use whodunit_reports::judge::remark;
use whodunit_reports::say;

use crate::failure::Failure;
use crate::input::Input;
use crate::language;

const MOST_MEGABYTES: u64 = 64;

/// An input, read as forgivingly as the solvers do.
pub(super) struct Case<'a> {
    variant: &'a Variant,
    name: String,
    input: Vec<u8>,
}

/// A contestant's bytes, undecoded, as a judge sees them.
pub(super) enum Output {
    Whole(Vec<u8>),
    Flood,
}

impl<'a> Case<'a> {
    pub(super) fn read(variant: &'a Variant, input: &Path, output: &Path) -> Result<Self, Failure> {
        if input == output && input == Path::new("-") {
            return Err(Failure::new(say!(language(), judge_one_standard_input)));
        }
        let (name, input) = decoded(input)?;
        Ok(Self { variant, name, input })
    }

    /// The truth is computed, so the jury's answer is only checked, and may be blank.
    pub(super) fn jury_answer(&self, path: &Path) -> Result<Vec<u8>, Failure> {
        let (name, answer) = decoded(path)?;
        let ruling = self.check(&answer)?;
        if ruling.finding != Finding::Right && !answer.trim_ascii().is_empty() {
            let cause = say!(language(), judge_jury_wrong, reason = remark(language(), &ruling));
            return Err(Failure::at(name, cause));
        }
        Ok(answer)
    }

    pub(super) fn judge(&self, output: &Output) -> Result<Ruling, Failure> {
        match output {
            Output::Whole(bytes) => self.check(bytes),
            Output::Flood => self.malformed(Reason::Flood(MOST_MEGABYTES)),
        }
    }

    /// For a fault that is the contestant's, though there is no output to read.
    pub(super) fn malformed(&self, reason: Reason) -> Result<Ruling, Failure> {
        let mut ruling = self.check(b"")?;
        (ruling.finding, ruling.reason) = (Finding::Malformed, reason);
        Ok(ruling)
    }

    fn check(&self, output: &[u8]) -> Result<Ruling, Failure> {
        self.variant.check(&self.input, output).map_err(|error| Failure::within(&self.name, error))
    }
}

impl Output {
    pub(super) fn read(path: &Path) -> Result<Self, Failure> {
        let bytes = match path == Path::new("-") {
            true => within_limit(io::stdin()),
            false => File::open(path).and_then(within_limit),
        };
        let bytes = bytes.map_err(|error| Failure::within(path.display(), error))?;
        Ok(bytes.map_or(Self::Flood, Self::Whole))
    }

    /// None of a flood.
    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Whole(bytes) => bytes,
            Self::Flood => &[],
        }
    }
}

fn decoded(path: &Path) -> Result<(String, Vec<u8>), Failure> {
    let Input { name, reader } = Input::open(Some(path))?;
    match within_limit(reader) {
        Ok(Some(bytes)) => Ok((name, bytes)),
        Ok(None) => {
            Err(Failure::at(name, say!(language(), judge_long_file, megabytes = MOST_MEGABYTES)))
        }
        Err(error) => Err(Failure::within(name, error)),
    }
}

fn within_limit(source: impl Read) -> io::Result<Option<Vec<u8>>> {
    let (most, mut bytes) = (MOST_MEGABYTES << 20, Vec::new());
    source.take(most + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes).filter(|bytes| bytes.len() as u64 <= most))
}
