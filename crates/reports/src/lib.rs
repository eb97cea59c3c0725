//! The card engine's answers with names and sentences in them.
//!
//! The terminal and the web page both show these reports, and their JSON is what `--json` prints.
//!
//! ```
//! use whodunit_cards::Notebook;
//! use whodunit_reports::{Voice, WhyReport};
//!
//! let notebook: Notebook = "game: clue\nplayers: Ann, Bob, Cy\n\
//!     Ann suggests Plum, Rope, Hall: Bob shows Rope".parse()?;
//! let rope = notebook.table().card_named("rope")?;
//! let report = WhyReport::new(Voice::of_file(&notebook), rope)?;
//! assert_eq!(report.argument.steps[0].text, "Bob showed Rope on line 3.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ask;
pub mod broadcast;
mod chart;
mod coach;
mod conflict;
pub mod consult;
mod doubt;
pub mod ducks;
pub mod examples;
mod grid;
pub mod judge;
mod language;
mod learned;
pub mod lesson;
mod mistake;
mod odds;
mod outlook;
mod paper;
mod picture;
pub mod play;
mod player_errors;
mod practice;
mod proof;
mod puzzle;
mod quote;
mod refusal;
mod review;
mod rivals;
pub mod screen;
mod series;
pub mod setup;
mod show;
pub mod starter;
pub mod table;
pub mod text;
mod turn;
mod verdict;
pub mod vienna;
mod voice;
mod why;
mod worded;

#[doc(hidden)]
#[allow(non_camel_case_types, non_upper_case_globals, missing_docs)]
pub mod keys {
    use crate::language::Message;

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

pub use crate::ask::{AskReport, QuestionReport, ReplyReport};
pub use crate::chart::Chart;
pub use crate::coach::{CoachReport, PointReport};
pub use crate::conflict::ConflictReport;
pub use crate::doubt::{DoubtReport, MendReport};
pub use crate::grid::write_pencil_grid;
pub use crate::language::{Argument, Language};
pub use crate::learned::learned;
pub use crate::odds::{Candidate, Method, OddsReport, Solution};
pub use crate::outlook::{write_outlook, write_placed};
pub use crate::paper::{MarkReport, PaperReport};
pub use crate::practice::PracticeReport;
pub use crate::puzzle::{AnswerReport, PuzzleReport};
pub use crate::refusal::Refusal;
pub use crate::review::{PlayerReport, ReviewReport};
pub use crate::rivals::{RivalReport, RivalsReport};
pub use crate::series::SeriesReport;
pub use crate::show::ShowReport;
pub use crate::table::TableReport;
pub use crate::turn::TurnReport;
pub use crate::verdict::{ChoiceReport, VerdictReport};
pub use crate::voice::Voice;
pub use crate::why::{ArgumentReport, DenialReport, StepReport, WhyReport};
pub use crate::worded::{Worded, on_line};
