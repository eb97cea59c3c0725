//! The presets: one for each file in `games/`. Nothing else in the crate names a game.

use std::sync::{LazyLock, OnceLock};

use include_dir::File;

use super::card::CardSet;
use super::deck::Deck;
use super::preset_file::{Edition, GAMES, Play};

/// A preset: what comes in one box, and how its rulebook plays it.
///
/// [`Game::rules`] gives the value that a table plays by.
#[derive(Debug)]
pub struct Game {
    /// The first is the one to write.
    pub(crate) names: Vec<String>,
    title: String,
    edition_of: Option<String>,
    turns_into: Option<String>,
    /// Whether it is another edition but for a card or two.
    pub(crate) is_reprint: bool,
    pub(crate) play: Play,
    pub(super) deck: Deck,
    /// The printed inquiry cards. With none, any cards may be asked about.
    pub(super) inquiries: Vec<CardSet>,
    pub(super) board: Option<String>,
}

/// A file of `games/`, read when it is first needed: most commands need one of them.
struct Preset {
    file: &'static File<'static>,
    game: OnceLock<Game>,
}

static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
    let mut files = Vec::from_iter(GAMES.files());
    files.sort_by_key(|file| file.path());
    files.into_iter().map(|file| Preset { file, game: OnceLock::new() }).collect()
});

impl Preset {
    /// `clue` for `10-clue.toml`.
    fn name(&self) -> Option<&str> {
        Some(self.file.path().file_stem()?.to_str()?.split_once('-')?.1)
    }

    fn game(&self) -> &Game {
        self.game.get_or_init(|| {
            let path = self.file.path();
            let earlier = &PRESETS[..PRESETS.partition_point(|other| other.file.path() < path)];
            Game::read(&String::from_utf8_lossy(self.file.contents()), earlier)
                .unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
        })
    }

    fn find<'a>(presets: &'a [Self], name: &str) -> Option<&'a Game> {
        presets.iter().find(|preset| preset.name() == Some(name)).map(Self::game)
    }
}

impl Game {
    fn read(text: &str, earlier: &[Preset]) -> Result<Self, String> {
        let edition: Edition = toml::from_str(text).map_err(|error| error.to_string())?;
        let original = edition.edition_of.as_ref().and_then(|name| Preset::find(earlier, name));
        let deck = edition.deck(original.map(|original| &original.deck))?;
        let (inquiries, board) = (edition.inquiries(&deck)?, edition.board.clone());
        let Edition { names, title, edition_of, turns_into, play, titles, replaces, .. } = edition;
        let edition_of = original.and_then(|original| original.edition_of.clone()).or(edition_of);
        let play = play.or_else(|| Some(original?.play.clone()));
        let mut play = play.ok_or("give `play`, or `edition_of` with an earlier game's name")?;
        play.titles.extend(titles);
        let dealt = deck.cards().len() - deck.hidden();
        if play.deals.iter().any(|deal| deal.face_up.saturating_add(deal.face_down) > dealt) {
            return Err("a deal leaves more cards over than there are".to_owned());
        }
        if play.most_hidden > 0 && (deck.groups().len() > 1 || play.most_hidden > dealt) {
            return Err("`most_hidden` needs a deck of one group, with cards to spare".to_owned());
        }
        let is_reprint = !replaces.is_empty();
        Ok(Self { names, title, edition_of, turns_into, is_reprint, play, deck, inquiries, board })
    }

    /// Why `text` would not do as one more file in `games/`.
    #[doc(hidden)]
    pub fn check_file(text: &str) -> Result<(), String> {
        Self::read(text, &PRESETS)?.check_names(Self::all())
    }

    fn check_names(&self, others: &[&Self]) -> Result<(), String> {
        let mut taken = others.iter().flat_map(|game| &game.names);
        if self.names.is_empty() || taken.any(|name| self.names.contains(name)) {
            return Err("a game needs names of its own".to_owned());
        }
        Ok(())
    }

    /// Every preset, editions included.
    pub fn all() -> &'static [&'static Game] {
        static ALL: LazyLock<Vec<&Game>> =
            LazyLock::new(|| PRESETS.iter().map(Preset::game).collect());
        &ALL
    }

    /// The preset whose first name is exactly `name`. No other file is read.
    pub(crate) fn find(name: &str) -> Option<&'static Self> {
        Preset::find(&PRESETS, name)
    }

    /// The same game, for as long as the program runs. Only presets are ever handed out.
    pub(super) fn lasting(&self) -> &'static Self {
        Self::find(&self.names[0]).expect("every game is a preset")
    }

    /// The name to write after `game:`.
    pub fn name(&self) -> &'static str {
        &self.lasting().names[0]
    }

    /// The name on the box.
    pub fn title(&self) -> &'static str {
        &self.lasting().title
    }

    /// The game that this is another box of, with the same rules and other names.
    pub fn edition_of(&self) -> Option<&'static Self> {
        Self::find(self.edition_of.as_ref()?)
    }

    /// Another edition, which a notebook chooses just by using its card names.
    pub(crate) fn turns_into(&self) -> Option<&'static Self> {
        Self::find(self.turns_into.as_ref()?)
    }

    /// The preset's own deck.
    pub fn deck(&self) -> Deck {
        self.deck.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::{Game, PRESETS};

    #[test]
    fn each_file_is_named_for_its_game_and_no_name_is_used_twice() {
        for (place, (preset, game)) in PRESETS.iter().zip(Game::all()).enumerate() {
            assert_eq!(game.check_names(&Game::all()[..place]), Ok(()), "{}", game.title);
            assert_eq!(preset.name(), Some(&*game.names[0]), "a file is called NUMBER-NAME.toml");
        }
    }
}
