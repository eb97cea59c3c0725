//! What comes of handing in a source file.

use crate::obstacle::{Complaint, Obstacle};
use crate::stress::Report;

/// The program's own merit.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// It does not compile, though an empty program does.
    Refused(Complaint),
    /// It was tested.
    Tested {
        /// How it did.
        report: Box<Report>,
        /// The input file that it names, if it failed and was given standard input.
        wanted_file: Option<String>,
    },
}

impl Outcome {
    /// With no source to look at.
    pub fn of(report: Report) -> Self {
        Self::Tested { report: report.into(), wanted_file: None }
    }
}

/// What came of all that one student handed in.
#[derive(Debug)]
pub struct Graded {
    /// The path of what was graded, through any zips.
    pub file: String,
    /// If something else could have been.
    pub choice: Option<Choice>,
    /// Their other files that could not be opened.
    pub unread: Vec<(String, Obstacle)>,
    /// How it did.
    pub outcome: Result<Outcome, Obstacle>,
}

/// Why one file was graded, and not the others.
#[derive(Clone, Debug)]
pub struct Choice {
    /// What set it above the next.
    pub why: Why,
    /// The rest, which it may still import or include.
    pub others: Vec<String>,
}

/// What sets a file above another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// It has a `main`, or is not imported.
    Start,
    /// Its name is that of a solution, or the other's is that of a test or a draft.
    Name,
    /// By upload, by a copy's number, or by date.
    Latest,
    /// It lies within fewer folders and zips.
    Top,
    /// Nothing does, but the order of their names.
    Last,
    /// Of outputs and a program, it scores no less.
    Better,
}
