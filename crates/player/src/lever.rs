//! The parts of the advice, which can be taken out one at a time to see what each is worth.

/// One thing that the advice does beyond counting deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lever {
    /// Weighing deals by what the players asked and showed.
    Tells,
    /// Reading each suggestion by what its maker would have known. It goes with the tells.
    Reading,
    /// Doubting the deals in which a rival would already have accused.
    Silence,
    /// Minding what a reply tells the table.
    Discretion,
    /// Favouring questions after which my best guess is right.
    Finishing,
    /// Accusing without proof.
    Gambling,
    /// Choosing which card to show.
    Showing,
}

impl Lever {
    /// Every lever.
    pub const ALL: &[Self] = &[
        Self::Tells,
        Self::Reading,
        Self::Silence,
        Self::Discretion,
        Self::Finishing,
        Self::Gambling,
        Self::Showing,
    ];
}
