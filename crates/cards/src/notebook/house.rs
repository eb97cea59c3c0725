//! Reads the header lines that choose a preset and change its rules.

use super::error::Parsed;
use super::names::Names;
use super::words::Phrase;
use crate::rules::deck::Deck;
use crate::rules::game::Game;
use crate::rules::house::Rules;
use crate::rules::mistake::{Cause, NameKind, Part};
use crate::rules::name::fold;
use crate::rules::question::{Answers, Subject};

/// What follows the colon of each such line.
#[derive(Default)]
pub(super) struct HouseLines<'a> {
    pub(super) title: Option<Phrase<'a>>,
    pub(super) answers: Option<Phrase<'a>>,
    pub(super) suggestions: Option<Phrase<'a>>,
    pub(super) dice: Option<Phrase<'a>>,
    pub(super) hidden: Option<Phrase<'a>>,
    /// Each `deck` line, before and after its colon.
    pub(super) groups: Vec<(Phrase<'a>, Phrase<'a>)>,
}

impl HouseLines<'_> {
    pub(super) fn rules(&self, game: &Game) -> Parsed<Rules> {
        let mut rules = game.rules();
        if let Some(&(key, _)) = self.groups.first() {
            rules = rules.with_deck(self.deck()?).map_err(|mistake| key.blame(mistake))?;
        }
        if let Some(title) = self.title {
            rules = rules.with_title(&title.typed()).map_err(|mistake| title.blame(mistake))?;
        }
        if let Some(said) = self.answers {
            rules = rules.with_answers(answers(said)?).map_err(|mistake| said.blame(mistake))?;
        }
        if let Some(said) = self.suggestions {
            rules = rules.with_subject(subject(said)?).map_err(|mistake| said.blame(mistake))?;
        }
        if let Some(said) = self.dice {
            let dice = said.count().unwrap_or(0);
            rules = rules.with_dice(dice).map_err(|mistake| said.blame(mistake))?;
        }
        if let Some(said) = self.hidden {
            let count = match said.words {
                [count, noun] if noun.is_any(&["gem", "gems", "card", "cards"]) => count.count(),
                _ => said.count(),
            };
            rules = rules.with_hidden(count.unwrap_or(0)).map_err(|mistake| said.blame(mistake))?;
        }
        Ok(rules)
    }

    fn deck(&self) -> Parsed<Deck> {
        let group = |&(key, list): &(Phrase<'_>, Phrase<'_>)| {
            let (name, hidden) = group_title(key)?;
            Ok((name, hidden, list.items().into_iter().map(Phrase::typed).collect()))
        };
        let groups = self.groups.iter().map(group).collect::<Parsed<Vec<_>>>()?;
        Deck::of_any_groups(groups).map_err(|mistake| match mistake.part {
            Part::Card(group, place) => self.groups[group].1.items()[place].blame(mistake),
            Part::Group(group) => self.groups[group].1.blame(mistake),
            Part::GroupName(group) => self.groups[group].0.blame(mistake),
            _ => self.groups[0].0.blame(mistake),
        })
    }
}

pub(super) fn game_named(name: Phrase<'_>) -> Parsed<&'static Game> {
    if let Some(game) = Game::find(&name.folded()) {
        return Ok(game);
    }
    let mut names = Names::new(NameKind::Game);
    // A reprint's name starts with its original's, and must spoil no prefix of that.
    for (place, game) in Game::all().iter().enumerate().filter(|(_, game)| !game.is_reprint) {
        for spelling in &game.names {
            names.add(spelling, game.name(), place);
        }
    }
    Ok(Game::all()[names.resolve(name)?])
}

fn answers(said: Phrase<'_>) -> Parsed<Answers> {
    let mut names = Names::new(NameKind::Answers);
    let others = [
        (Answers::Left, "clockwise"),
        (Answers::Right, "anticlockwise"),
        (Answers::Right, "counterclockwise"),
        (Answers::Everyone, "everybody"),
        (Answers::Everyone, "all"),
    ];
    for (answers, word) in Answers::HOUSE_RULES.into_iter().chain(others) {
        let shown =
            Answers::HOUSE_RULES.iter().find(|way| way.0 == answers).map_or(word, |way| way.1);
        names.add(word, shown, answers);
    }
    names.resolve(said.strip(&["to", "the"]).unwrap_or(said))
}

fn subject(said: Phrase<'_>) -> Parsed<Subject> {
    let count = said.strip(&["any"]).unwrap_or(said);
    let count = count.find(&["card", "cards"]).map_or(count, |noun| match count.after(noun) {
        rest if rest.is_empty() => count.before(noun),
        _ => count,
    });
    match count.count() {
        Some(count) => Ok(Subject::Any(count)),
        None if said.folded() == "one of each" => Ok(Subject::Solution),
        None => Err(said.blame(Cause::UnclearSubject)),
    }
}

/// The name and the count in `deck suspects (1 hidden)`.
fn group_title(key: Phrase<'_>) -> Parsed<(String, usize)> {
    let title = key.after(0).typed();
    let parsed = title.rsplit_once(['(', '（']).and_then(|(name, rest)| {
        let count =
            fold(rest).strip_suffix(')')?.trim().strip_suffix("hidden")?.trim().parse().ok()?;
        let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("cards");
        Some((name.to_owned(), count))
    });
    parsed.ok_or_else(|| key.blame(Cause::UnclearGroup))
}
