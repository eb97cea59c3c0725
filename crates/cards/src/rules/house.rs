//! The rules that one table plays by: a preset, and whatever the house changes.

use super::card::{CardSet, choices};
use super::deck::Deck;
use super::game::Game;
use super::mistake::{Cause, Mistake};
use super::name::new_title;
use super::preset_file::PileRules;
use super::question::{self, Answers, FreeChoice, Subject, Topic};

const USUAL_DICE: usize = 2;

/// A deck, how it is dealt, what may be asked, who answers, and who sees what.
///
/// ```
/// use whodunit_cards::{Answers, Game, Subject};
///
/// let rules = Game::named("clue")?.rules().with_answers(Answers::Right)?;
/// let rules = rules.with_subject(Subject::Any(2))?;
/// assert_eq!(rules.topics(Default::default(), usize::MAX).len(), 210);
/// assert_eq!(rules.dealing(2).hands, [7, 7]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rules {
    game: &'static Game,
    own_title: Option<String>,
    own_deck: Option<Deck>,
    /// The preset's deck with more of it hidden.
    variant: Option<Deck>,
    subject: Subject,
    answers: Answers,
    dice: usize,
    /// Worked out once, since every question is looked up here.
    printed: std::sync::Arc<[Topic]>,
}

/// How the cards that are not hidden are shared out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealing {
    /// The size of each hand, in seat order.
    pub hands: Vec<usize>,
    /// How many are left face up.
    pub face_up: usize,
    /// How many are left face down.
    pub face_down: usize,
}

impl Game {
    /// The rules as the box has them.
    pub fn rules(&self) -> Rules {
        let game = self.lasting();
        let (subject, answers) = (game.play.subject, game.play.answers);
        let printed = match subject {
            Subject::Traits => question::searches(&game.deck).into(),
            _ => game.inquiries.iter().copied().map(Topic::plain).collect(),
        };
        let (own_title, own_deck, variant) = (None, None, None);
        Rules { game, own_title, own_deck, variant, subject, answers, dice: USUAL_DICE, printed }
    }
}

impl Rules {
    /// The same rules with another deck.
    pub fn with_deck(self, deck: Deck) -> Result<Self, Mistake> {
        let printed = match self.subject {
            Subject::Traits => question::searches(&deck),
            _ => Vec::new(),
        };
        let rules = Self { own_deck: Some(deck), variant: None, printed: printed.into(), ..self };
        rules.clone().with_subject(rules.subject)
    }

    /// The same rules under another title.
    pub fn with_title(self, title: &str) -> Result<Self, Mistake> {
        Ok(Self { own_title: Some(new_title(title)?), ..self })
    }

    /// The same rules with another way to answer a suggestion.
    pub fn with_answers(self, answers: Answers) -> Result<Self, Mistake> {
        if answers != self.answers {
            self.require_suggestions(answers.is_suggestion())?;
        }
        Ok(Self { answers, ..self })
    }

    /// The same rules with other cards in a suggestion.
    pub fn with_subject(self, subject: Subject) -> Result<Self, Mistake> {
        if subject != self.game.play.subject {
            self.require_suggestions(subject != Subject::Traits)?;
            let cards = self.deck().cards().len();
            if matches!(subject, Subject::Any(count) if !(1..=cards).contains(&count)) {
                return Err(Cause::SuggestionSize { most: cards }.into());
            }
        }
        Ok(Self { subject, ..self })
    }

    /// The same rules with one die, or with two.
    pub fn with_dice(self, dice: usize) -> Result<Self, Mistake> {
        match dice {
            1 | 2 => Ok(Self { dice, ..self }),
            _ => Err(Cause::Dice.into()),
        }
    }

    /// The same rules with so many cards hidden, where the box has such a variant.
    pub fn with_hidden(self, hidden: usize) -> Result<Self, Mistake> {
        let (usual, most) = (self.game.deck.hidden(), self.most_hidden());
        if self.has_own_deck() || most == usual {
            return Err(Cause::HiddenIsFixed.into());
        } else if !(usual..=most).contains(&hidden) {
            return Err(Cause::HiddenCount { least: usual, most }.into());
        }
        Ok(Self { variant: (hidden != usual).then(|| self.game.deck.hiding(hidden)), ..self })
    }

    /// The most cards that a variant of the box hides.
    pub fn most_hidden(&self) -> usize {
        self.game.play.most_hidden.max(self.game.deck.hidden())
    }

    /// How many cards are hidden, if that is [a variant](Self::with_hidden).
    pub fn hidden_variant(&self) -> Option<usize> {
        self.variant.as_ref().map(Deck::hidden)
    }

    fn require_suggestions(&self, rule_is_for_suggestions: bool) -> Result<(), Mistake> {
        let game = self.game.title().to_owned();
        match (self.answers.is_suggestion(), rule_is_for_suggestions) {
            (true, true) => Ok(()),
            (true, false) => Err(Cause::NeedsSuggestions { game }.into()),
            (false, _) => Err(Cause::HasNoSuggestions { game }.into()),
        }
    }

    /// The preset that these rules started from.
    pub fn game(&self) -> &'static Game {
        self.game
    }

    /// What the game is called.
    pub fn title(&self) -> &str {
        self.own_title.as_deref().unwrap_or_else(|| self.game.title())
    }

    /// The deck.
    pub fn deck(&self) -> &Deck {
        self.own_deck.as_ref().or(self.variant.as_ref()).unwrap_or(&self.game.deck)
    }

    /// Whether the deck is the house's own, and not the preset's.
    pub fn has_own_deck(&self) -> bool {
        self.own_deck.is_some()
    }

    /// Which cards a question names.
    pub fn subject(&self) -> Subject {
        self.subject
    }

    /// Who answers it.
    pub fn answers(&self) -> Answers {
        self.answers
    }

    /// Whether whoever answers asks next. If not, the turn goes round the table.
    pub fn answerer_asks_next(&self) -> bool {
        self.game.play.answerer_asks_next
    }

    /// Whether a player may put one last question, of their own choice, before they accuse.
    pub fn allows_last_question(&self) -> bool {
        self.game.play.last_question
    }

    /// Whether the cards of a wrong accusation stay the accuser's secret.
    pub fn secret_accusations(&self) -> bool {
        self.game.play.secret_accusations
    }

    /// Whether a player who has accused wrongly goes on asking. They always go on answering.
    pub fn wrong_accuser_asks(&self) -> bool {
        self.game.play.wrong_accuser_asks
    }

    /// Whether the dealer, who sits last, has the first turn.
    pub fn dealer_starts(&self) -> bool {
        self.game.play.dealer_starts
    }

    /// How the inquiry cards are laid out, if the box has any.
    pub fn piles(&self) -> Option<PileRules> {
        self.game.play.piles.filter(|piles| piles.count > 0 && !self.printed.is_empty())
    }

    /// How many search cards each player has face up.
    pub fn search_cards(&self) -> usize {
        self.game.play.search_cards
    }

    /// How many six-sided dice a player rolls to move.
    pub fn dice(&self) -> usize {
        self.dice
    }

    /// The name of the board, if the box's is known.
    pub fn board(&self) -> Option<&str> {
        self.game.board.as_deref().filter(|_| !self.has_own_deck())
    }

    /// The numbers of players that the rulebook allows. A table may seat others.
    pub fn seats(&self) -> impl Iterator<Item = usize> + use<> {
        self.game.play.deals.iter().map(|deal| deal.players)
    }

    /// How the rulebook deals to so many players; where it is silent, every card goes round.
    pub fn dealing(&self, players: usize) -> Dealing {
        let printed = self.game.play.deals.iter().find(|deal| deal.players == players);
        let (face_up, face_down) = printed
            .filter(|_| !self.has_own_deck())
            .map_or((0, 0), |deal| (deal.face_up, deal.face_down));
        let stock = self.deck().cards().len() - self.deck().hidden();
        // A variant keeps the hands equal, as the box does.
        let face_up = printed.and(self.variant.as_ref()).map_or(face_up, |_| stock % players);
        let dealt = stock - face_up - face_down;
        Dealing { hands: spread(dealt, players), face_up, face_down }
    }

    /// The inquiry cards or searches that come in the box. Empty where players choose freely.
    pub fn printed_topics(&self) -> &[Topic] {
        &self.printed
    }

    /// The search cards that leave the player a choice.
    pub fn free_choices(&self) -> Vec<FreeChoice> {
        match self.subject {
            Subject::Traits => question::free_choices(&self.printed),
            _ => Vec::new(),
        }
    }

    /// How a question is made up where players choose freely: so many cards from each set.
    pub fn question_parts(&self) -> Vec<(CardSet, usize)> {
        match self.subject {
            Subject::Any(count) => vec![(self.deck().cards(), count)],
            _ => self.deck().groups().iter().map(|group| (group.cards, group.hidden)).collect(),
        }
    }

    /// Up to `most` legal topics that include `required`.
    pub fn topics(&self, required: CardSet, most: usize) -> Vec<Topic> {
        if !self.printed.is_empty() {
            let fitting = self.printed.iter().filter(|topic| required.is_subset(topic.cards));
            return fitting.take(most).cloned().collect();
        }
        let free = |(cards, count): (CardSet, usize)| {
            Some((cards - required, count.checked_sub((cards & required).len())?))
        };
        let parts = self.question_parts().into_iter().map(free).collect::<Option<Vec<_>>>();
        parts.map_or(Vec::new(), |parts| {
            choices(&parts).take(most).map(|cards| Topic::plain(cards | required)).collect()
        })
    }

    /// Whether a question may be about exactly `cards`, printed on a card or not.
    pub fn is_legal(&self, cards: CardSet) -> bool {
        let fits = |&(part, count): &(CardSet, usize)| (part & cards).len() == count;
        match self.subject {
            Subject::Traits => self.printed.iter().any(|topic| topic.cards == cards),
            _ => cards.is_subset(self.deck().cards()) && self.question_parts().iter().all(fits),
        }
    }

    /// The topic that is exactly `cards`, with its traits if it is a search.
    pub fn topic(&self, cards: CardSet) -> Topic {
        let printed = self.printed.iter().find(|topic| topic.cards == cards);
        printed.cloned().unwrap_or(Topic::plain(cards))
    }
}

/// Hand sizes when `cards` are dealt round the table.
pub(crate) fn spread(cards: usize, players: usize) -> Vec<usize> {
    (0..players).map(|seat| (cards + players - 1 - seat) / players).collect()
}
