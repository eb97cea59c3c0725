//! Sets up a new game by asking for its header.

use whodunit_cards::{CardSet, Cause, Draft, Game, Notebook, NotebookError, Table};

use crate::screen::{PLAIN, Page};
use crate::{Language, Refusal, say};

/// The player's side of the questions.
pub trait Dialogue {
    /// Why the questions end early.
    type Stop: From<Refusal>;

    /// The language to ask in.
    fn language(&self) -> Language;
    /// Their answer to `question`, in which `names` may be completed.
    fn answer(&mut self, question: &str, names: &[&str]) -> Result<String, Self::Stop>;
    /// Shows them `page`.
    fn tell(&mut self, page: Page) -> Result<(), Self::Stop>;
    /// Tells them why an answer will not do.
    fn refuse(&mut self, refusal: Refusal);
}

/// A new notebook, perhaps for the same table as `like`.
pub fn new_game<D: Dialogue>(player: &mut D, like: Option<&Table>) -> Result<Draft, D::Stop> {
    let language = player.language();
    let table = match like {
        Some(like) => deal_again(player, like)?,
        None => seat(player)?,
    };
    let me = match like {
        Some(like) => like.me(),
        None => until_right(player, &say!(language, setup_me), &names(&table), |name| {
            (!name.is_empty()).then(|| table.seat_named(name)).transpose().map_err(worded(language))
        })?,
    };
    let Some(me) = me.map(|seat| &table.players()[seat]) else {
        return Ok(Draft::new(&table).map_err(worded(language))?);
    };
    let question = say!(language, setup_hand, size = language.or(me.hand_sizes()));
    until_right(player, &question, &names(&table), |hand| {
        read(&format!("{}me: {}\nhand: {hand}", table.header(), me.name)).map_err(worded(language))
    })
}

fn seat<D: Dialogue>(player: &mut D) -> Result<Table, D::Stop> {
    let language = player.language();
    let (games, editions): (Vec<&Game>, _) =
        Game::all().iter().partition(|game| game.edition_of().is_none());
    let [games, editions] =
        [games, editions].map(|all| Vec::from_iter(all.iter().map(|game| game.name())));
    tell(player, say!(language, setup_games, games = language.or(&games)))?;
    tell(player, say!(language, setup_editions, editions = language.and(&editions)))?;
    let game =
        until_right(player, &say!(language, setup_game), &[games, editions].concat(), |name| {
            Game::named(name).map_err(worded(language))
        })?;

    let rules = game.rules();
    let cards = rules.deck().names(rules.deck().cards());
    tell(player, say!(language, setup_seats))?;
    loop {
        let players = player.answer(&say!(language, setup_players), &cards)?;
        let dealing =
            rules.dealing(players.split(',').filter(|name| !name.trim().is_empty()).count());
        let header = format!("game: {}\nplayers: {players}\n", game.name());
        loop {
            let header = header.clone() + &house_rules(player, dealing.face_up, &cards)?;
            // The rulebook's face-down cards are there unless the hands or a house rule say otherwise.
            let by_the_book = read(&format!("{header}face down: {}", dealing.face_down));
            let error = match by_the_book.or_else(|_| read(&header)) {
                Ok(draft) => {
                    let table = draft.notebook().table();
                    if table.face_down() > 0 {
                        tell(player, say!(language, setup_face_down, count = table.face_down()))?;
                    }
                    return Ok(table.clone());
                }
                Err(error) => error,
            };
            player.refuse(Refusal::of_cause(language, &error.cause));
            if error.line <= 2 {
                break;
            }
        }
    }
}

/// Header lines for the leftovers and the house rules. With none, this is one question.
fn house_rules<D: Dialogue>(
    player: &mut D,
    face_up: usize,
    cards: &[&str],
) -> Result<String, D::Stop> {
    let (language, mut lines) = (player.language(), String::new());
    let mut question = say!(language, setup_rule, face_up);
    loop {
        let said = player.answer(&question, cards)?;
        match house_rule(&said) {
            Some(rule) => lines += &format!("{rule}\n"),
            None if said.is_empty() => return Ok(lines),
            None if ["?", "help"].contains(&said.as_str()) => {
                player.tell(rules_help(language))?;
                continue;
            }
            None => return Ok(format!("{lines}face up: {said}\n")),
        }
        question = say!(language, setup_another_rule);
    }
}

fn rules_help(language: Language) -> Page {
    let mut page = Page::default();
    page.usages(&[
        ("CARDS", say!(language, house_face_up)),
        ("face down: 2", say!(language, house_face_down)),
        ("answers: right", say!(language, house_right)),
        ("answers: everyone", say!(language, house_everyone)),
        ("suggestions: any 2", say!(language, house_any)),
        ("dice: 1", say!(language, house_dice)),
        ("deck NAME (1 hidden): CARDS", say!(language, house_deck)),
    ]);
    page
}

/// The header line for a rule, whose colon may have been left out.
fn house_rule(said: &str) -> Option<String> {
    let folded = said.to_lowercase();
    let with_colon = |heading| Some(format!("{heading}:{}", folded.strip_prefix(heading)?));
    match folded.split(' ').next() {
        _ if said.contains(':') => Some(said.to_owned()),
        Some("left" | "right" | "everyone") => Some(format!("answers: {said}")),
        Some("any") => Some(format!("suggestions: {said}")),
        _ => ["answers", "suggestions", "dice", "face down", "face up"]
            .into_iter()
            .find_map(with_colon),
    }
}

/// The table of `like`, with what a new deal changes: the leftovers, and who has the extra cards.
fn deal_again<D: Dialogue>(player: &mut D, like: &Table) -> Result<Table, D::Stop> {
    let (language, known) = (player.language(), names(like));
    let players = language.and(like.players().iter().map(|player| &player.name));
    tell(player, say!(language, setup_again, title = like.rules().title(), names = players))?;
    let (mut setup, count) = (like.setup(), like.face_up().len());
    (setup.me, setup.hand) = (None, CardSet::EMPTY);
    let mut table = setup.table().map_err(worded(language))?;
    if count > 0 {
        let header = table.header();
        let others =
            Vec::from_iter(header.lines().filter(|line| !line.starts_with("face up:"))).join("\n");
        let dealt = until_right(player, &say!(language, setup_face_up, count), &known, |cards| {
            read(&format!("{others}\nface up: {cards}")).map_err(worded(language))
        })?;
        table = dealt.notebook().table().clone();
    }
    let hands = like.dealing().hands;
    let (least, most) =
        hands.iter().fold((usize::MAX, 0), |(a, b), &size| (a.min(size), b.max(size)));
    if most != least + 1 {
        return Ok(table);
    }
    let count = hands.iter().filter(|&&size| size == most).count();
    until_right(player, &say!(language, setup_extras, most), &known, |names| {
        let mut setup = table.setup();
        setup.players.iter_mut().for_each(|player| player.1 = None);
        let apart = |letter: char| letter == ',' || letter == ' ' && !names.contains(',');
        for name in names.split(apart).map(str::trim).filter(|name| !["", "and"].contains(name)) {
            let me = like.me().filter(|_| name.eq_ignore_ascii_case("me"));
            let seat = me.map_or_else(|| like.seat_named(name), Ok).map_err(worded(language))?;
            setup.players[seat].1 = Some(most);
        }
        match setup.players.iter().filter(|player| player.1.is_some()).count() > count {
            true => Err(say!(language, setup_too_many, count).into()),
            false => setup.table().map_err(worded(language)),
        }
    })
}

/// The game of `header`, unless a word in it is in doubt or a name would be misread later.
fn read(header: &str) -> Result<Draft, NotebookError> {
    let notebook: Notebook = header.parse()?;
    notebook.doubts().first().cloned().map_or_else(|| Draft::new(notebook.table()), Err)
}

fn names(table: &Table) -> Vec<&str> {
    let players = table.players().iter().map(|player| player.name.as_str());
    players.chain(table.deck().names(table.deck().cards())).collect()
}

fn worded<E: Into<Cause>>(language: Language) -> impl Fn(E) -> Refusal {
    move |error| Refusal::of_cause(language, &error.into())
}

fn tell<D: Dialogue>(player: &mut D, text: String) -> Result<(), D::Stop> {
    let mut page = Page::default();
    page.paragraph(PLAIN, &text);
    player.tell(page)
}

/// Asks `question` again and again until `read` accepts the answer.
fn until_right<D: Dialogue, T>(
    player: &mut D,
    question: &str,
    names: &[&str],
    read: impl Fn(&str) -> Result<T, Refusal>,
) -> Result<T, D::Stop> {
    loop {
        match read(&player.answer(question, names)?) {
            Ok(value) => return Ok(value),
            Err(refusal) => player.refuse(refusal),
        }
    }
}
