//! The strategies, by their names on the command line.

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Strategy {
    /// Any question about cards that could still be hidden
    Random,
    /// The best question of `cards ask`
    Advised,
    /// The best question of `cards ask --discreet`
    Discreet,
    /// Marks what is plain, and asks about cards still open
    Notepad,
    /// Deduces everything, minimises the worst case, and waits for proof
    Reasoner,
    /// Names its own cards to isolate one other
    Isolator,
    /// A reasoner who also asks in order to mislead
    Bluffer,
    /// Follows `cards advise` and `cards show`
    Expert,
}

impl From<Strategy> for whodunit_player::Strategy {
    fn from(strategy: Strategy) -> Self {
        match strategy {
            Strategy::Random => Self::Random,
            Strategy::Notepad => Self::Notepad,
            Strategy::Advised => Self::Advised,
            Strategy::Discreet => Self::Discreet,
            Strategy::Reasoner => Self::Reasoner,
            Strategy::Isolator => Self::Isolator,
            Strategy::Bluffer => Self::Bluffer,
            Strategy::Expert => Self::Expert,
        }
    }
}
