//! Why rules, a table or an event are refused.

/// What kind of thing is wrong, for a program to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ErrorKind {
    /// A line does not have any of the notebook's forms.
    Syntax,
    /// No card, player or game has this name.
    UnknownName,
    /// Several have it.
    AmbiguousName,
    /// A new card or player cannot have this name.
    BadName,
    /// A stated limit is passed.
    Limit,
    /// A rule or a deck makes no game.
    BadRules,
    /// The seats, the hands and the leftovers make no deal.
    BadDeal,
    /// The rules do not allow this event.
    IllegalEvent,
    /// An edit names a turn that the notebook lacks.
    NoSuchTurn,
    /// The replies cannot have come in the header's order. In a file this is a warning.
    RepliesOutOfOrder,
    /// A `reveal` has more turns after it. This is a warning.
    EarlyReveal,
    /// An ordinary word, such as `no`, would be taken for a name. In a file this is a warning.
    OrdinaryWord,
}

/// Rules, a table or an event that cannot be, with the likely fix.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Mistake {
    /// What kind of thing is wrong.
    pub kind: ErrorKind,
    /// What is wrong. It may quote the user's text.
    pub cause: String,
    /// What would probably mend it.
    pub fix: Option<String>,
    pub(crate) part: Part,
}

/// Where a mistake lies, so that a reader of text can point at the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Whole,
    GroupName(usize),
    Group(usize),
    /// A card of a new deck, by its group and its place there.
    Card(usize, usize),
    Player(usize),
    Hand,
    FaceDown,
    /// The cards that an event is about.
    Cards,
    Reply(usize),
    /// The card in a reply.
    Shown(usize),
    /// The count or the cards that answer a question.
    Answer,
}

impl Mistake {
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self { kind, cause: cause.into(), fix: None, part: Part::Whole }
    }

    pub(crate) fn with_fix(self, fix: impl Into<String>) -> Self {
        Self { fix: Some(fix.into()), ..self }
    }

    pub(crate) fn at(self, part: Part) -> Self {
        Self { part, ..self }
    }
}
