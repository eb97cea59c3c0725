//! Why the player has no answer.

use whodunit_cards::{Mistake, NotebookError};
use whodunit_game::Illegal;

/// Why there is no advice, or why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The notebook has no answer: it is impossible, say, or a spectator's.
    #[error(transparent)]
    Notebook(#[from] whodunit_cards::Error),
    /// The table or the move is against the rules.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// Somebody has won.
    #[error("the game is over")]
    Over,
    /// I have accused wrongly.
    #[error("after a wrong accusation you still answer, but no longer ask or win")]
    Out,
    /// The distances on this game's board are not known.
    #[error("this box's board is not known; say which rooms you can reach instead")]
    NoBoard,
    /// This card was given as a place on the board.
    #[error("{0} is not a room")]
    NotARoom(String),
    /// A level has another name.
    #[error("the levels are easy, medium and hard")]
    NoSuchLevel,
    /// The notebook has no comment that gives a level and a seed.
    #[error("this is not a practice game: it has no line such as `# practice: level easy, seed 7`")]
    NotPractice,
    /// The comment on this line should give a level and a seed.
    #[error("line {0}: write this as `# practice: level easy, seed 7`, with the game's own seed")]
    BadLabel(usize),
    /// A practice game's header is not the one that its seed deals.
    #[error(
        "this practice game's seed does not deal the hand in its header; restore both, or start a new game"
    )]
    OtherDeal,
    /// This line of a practice game cannot have happened in its deal.
    #[error("line {0} does not fit this practice game's deal; delete from that line on to resume")]
    Misfit(usize),
    /// A name that was typed cannot be read.
    #[error(transparent)]
    Name(NotebookError),
    /// A typed line is no pencil mark.
    #[error("write a mark like `bob + rope` or `cy - plum hall`")]
    BadMark,
    /// A question was typed at the end of my turn.
    #[error("press Enter to end your turn, or type `accuse CARDS`")]
    EndOrAccuse,
    /// What was typed is none of these cards, one of which I must show.
    #[error("show one of {0:?}")]
    ShowOneOf(Vec<String>),
    /// No position of the right length was found.
    #[error("no puzzle of this level was found for these rules; try another level")]
    NoPuzzle,
}

impl From<Mistake> for Error {
    fn from(mistake: Mistake) -> Self {
        Self::Illegal(mistake.into())
    }
}

impl From<NotebookError> for Error {
    fn from(error: NotebookError) -> Self {
        Self::Notebook(error.into())
    }
}
