//! Why rules, a table, an event or a line is refused. The catalogue's `mistakes.ftl` words each.

// A variant's fields are the names and numbers that its sentence quotes.
#![allow(missing_docs)]

use super::question::Answers;
use crate::table::seat::Seat;

/// Rules, a table or an event that cannot be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause:?}")]
pub struct Mistake {
    /// What is wrong.
    pub cause: Cause,
    pub(crate) part: Part,
}

/// What is wrong. A `String` is a name, or the user's own text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Doubt(Doubt),
    Over(Limit, usize),

    // A name that is looked up.
    NameMissing { kind: NameKind, choices: Vec<String> },
    UnknownName { kind: NameKind, typed: String, choices: Vec<String>, are_near: bool },
    AmbiguousName { kind: NameKind, typed: String, choices: Vec<String> },
    UnknownLetter { letter: String, letters: String },
    BothEditions { old: String, new: String },
    NamedTwice { card: String, by_trait: bool },
    NegationInList(String),
    ChoiceInList(String),
    NoSuchTraits,

    // A new name.
    EmptyName,
    ControlInName,
    MarkInName(char),
    ReservedName(String),
    GroupTwice(String),
    CardTwice(String),
    PlayerTwice(String),
    HeaderMisread,
    LineMisread(String),

    // The rules and the deck.
    SuggestionSize { most: usize },
    NeedsSuggestions { game: String },
    HasNoSuggestions { game: String },
    Dice,
    HiddenIsFixed,
    HiddenCount { least: usize, most: usize },
    UnclearSubject,
    UnclearGroup,
    TooFewToHide { hidden: usize, cards: usize },
    NothingHidden,

    // The deal.
    NoGame { is_empty: bool },
    NoPlayers,
    NoHand(String),
    HeadingTwice { heading: String, first: usize },
    OneSeatOrTwo,
    CommaBetweenPlayers,
    SizesOrNames,
    FaceDownCount,
    OtherDeck,
    InHandAndFaceUp(String),
    NoneLeftToHide(String),
    TooFewPlayers,
    TooManyFaceDown { face_down: usize, dealt: usize },
    NoneLeftFor { player: String, dealt: usize, sizes: Box<Sizes> },
    WrongSum { stated: usize, face_down: usize, dealt: usize, sizes: Box<Sizes> },
    Uneven { cards: usize, players: usize, sizes: Box<Sizes> },
    WhoseHand { example: String },
    NoSuchSeat(Seat),
    HandSize { owner: String, least: usize, most: usize, named: usize },
    PlayerGone,

    // An event that the rules forbid.
    HiddenShown,
    NoneFaceDown,
    FaceUpOwner,
    CardsMissing,
    CountTooLarge { most: usize },
    CountsReversed { least: usize, most: usize },
    GroupShare { group: String, named: usize, due: usize },
    SuggestionCards { named: usize, due: usize },
    SolutionCards { named: usize, due: usize },
    InquiryCards { named: usize, due: usize },
    CountOnly,
    SomeSeen,
    NotAskedAbout { choices: Vec<String> },
    NotSuggested { card: String, choices: Vec<String> },
    AskerAnswers(String),
    AnswersTwice(String),
    SecondShow,

    // A line of no known form.
    ColonMissing(Form),
    CountMissing { most: usize },
    Misspelt { typed: String, choices: Vec<String> },
    DeckLine,
    Denial,
    WhoSaw,
    NoForm,
    Verdict,
    AboutMissing,
    NobodyAndSomebody,
    RepliesMissing,
    ReplyVerb,
    AfterPass,
    SecretPass,

    // A short form.
    WhoseTurn,
    WhoWasAsked,
    WhoShowed,
    AsksSelf(String),
    AnswerMissing { is_suggestion: bool },
    TooManyShow,
    NoQuestionAbout(String),
    NoSearch,
    TwoReadings(String, String),
    Incomplete,

    // An edit.
    NoSuchTurn { turns: usize },
    NotATurn { line: usize },
}

/// Why a line that can be read could well have been meant another way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Replies that cannot have come in the header's order.
    OutOfOrder { first: String, second: String, answers: Answers },
    /// A `reveal` with more turns after it.
    EarlyReveal { owner: String },
    /// An everyday word that only starts a name.
    OrdinaryWord { typed: String, name: String },
    /// The start of one name, and the whole of another but for its accents.
    ShortOfAccent { typed: String, name: String, accented: String },
    /// `has one of`, which players say for at least one.
    OneOf,
    /// A suggestion of so many cards, with none of this group of a custom deck.
    GroupLeftOut { group: String, named: usize },
    /// Letters run together that are a printed inquiry card without its dots.
    Undotted { typed: String, dotted: String, apart: String },
    /// Two words that name two cards, or one.
    OneCardOrTwo { typed: String, one: String, two: String },
}

/// What there may be only so many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Cards,
    CardsAndShortHands,
    Players,
    NameLength,
    Events,
    LineBytes,
    NotebookBytes,
    Words,
}

/// What a typed name should have named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    Player,
    Card,
    Trait,
    Game,
    Answers,
}

/// A kind of line that has a colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Heading(&'static str),
    Reveal,
    Accusation,
    Inquiry,
    Suggestion,
}

/// How hands that do not add up could.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// A `players:` list that deals every card.
    pub example: String,
    /// The rulebook's leftovers, if the header seems to have forgotten them.
    pub face_up: usize,
    pub face_down: usize,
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
    Reply(usize),
    /// The card in a reply.
    Shown(usize),
    /// The count or the cards that answer a question.
    Answer,
}

impl Cause {
    pub(crate) fn at(self, part: Part) -> Mistake {
        Mistake { cause: self, part }
    }
}

impl From<Cause> for Mistake {
    fn from(cause: Cause) -> Self {
        cause.at(Part::Whole)
    }
}

impl From<Mistake> for Cause {
    fn from(mistake: Mistake) -> Self {
        mistake.cause
    }
}

impl From<Doubt> for Cause {
    fn from(doubt: Doubt) -> Self {
        Self::Doubt(doubt)
    }
}
