//! The card engine's answers with names and sentences in them.
//!
//! The terminal and the web page both show these reports, and their JSON is what `--json` prints.
//!
//! ```
//! use whodunit_cards::Notebook;
//! use whodunit_reports::WhyReport;
//!
//! let notebook: Notebook = "game: clue\nplayers: Ann, Bob, Cy\n\
//!     Ann suggests Plum, Rope, Hall: Bob shows Rope".parse()?;
//! let report = WhyReport::new(&notebook, notebook.table().card_named("rope")?)?;
//! assert_eq!(report.steps[0].text, "Bob showed Rope on line 3.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ask;
pub mod broadcast;
mod coach;
mod conflict;
pub mod ducks;
mod grid;
mod language;
mod learned;
mod odds;
mod outlook;
mod paper;
#[allow(missing_docs)]
pub mod picture;
mod practice;
mod puzzle;
mod review;
mod rivals;
pub mod screen;
mod series;
mod show;
mod teller;
pub mod text;
mod turn;
mod verdict;
pub mod vienna;
mod voice;
mod warning;
mod why;
mod worded;
pub mod words;

#[doc(hidden)]
#[allow(non_camel_case_types, missing_docs)]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

pub use crate::ask::{AskReport, QuestionReport, ReplyReport};
pub use crate::coach::{CoachReport, PointReport};
pub use crate::conflict::ConflictReport;
pub use crate::grid::{Cell, write_pencil_grid};
pub use crate::language::{Argument, Language};
pub use crate::learned::{learned, learned_in};
pub use crate::odds::{Candidate, Method, OddsReport, Solution};
pub use crate::outlook::{OutlookReport, Sheet};
pub use crate::paper::{Flaw, MarkReport, PaperReport};
pub use crate::practice::{DueReport, EndingReport, PracticeReport};
pub use crate::puzzle::{AnswerReport, PuzzleReport};
pub use crate::review::{PlayerReport, ReviewReport};
pub use crate::rivals::{RivalReport, RivalsReport};
pub use crate::series::SeriesReport;
pub use crate::show::ShowReport;
pub use crate::turn::TurnReport;
pub use crate::verdict::{ChoiceReport, VerdictReport};
pub use crate::voice::Voice;
pub use crate::warning::WarningReport;
pub use crate::why::{DenialReport, StepReport, WhyReport};
pub use crate::worded::{Worded, on_line};
