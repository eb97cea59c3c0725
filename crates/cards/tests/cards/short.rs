//! The short form of a turn: what it means, what it refuses, and how many keys it saves.

use whodunit_cards::{CardSet, Cause, Draft, Event, Seat, Table};

const CLUE: &str =
    "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum Green Rope Hall Study Kitchen";
const MASTER: &str = "game: master-detective\nplayers: Ann ?, Bob ?, Cy ?, Dee ?";
const VIENNA: &str = "game: black-vienna\nplayers: Ann, Bob, Cy, Dee";
const SLEUTH: &str = "game: sleuth\nplayers: Ann, Bob, Cy, Dee, Eve";

fn draft(header: &str) -> Draft {
    header.parse().unwrap()
}

#[test]
fn short_forms_are_spelt_out() {
    let any_two = format!("{CLUE}\nsuggestions: any 2");
    let suspects = "game: clue\nplayers: Plum, Mary Jo, Green";
    for (header, typed, full) in [
        (CLUE, "plum rope hall: cy", "Bob suggests Plum, Rope, Hall: Cy shows"),
        (CLUE, "pl, ro, ha:me r # sure", "Bob suggests Plum, Rope, Hall: Ann shows Rope  # sure"),
        (CLUE, "g k h: -", "Bob suggests Green, Knife, Hall: nobody shows"),
        (CLUE, "g k h: ?", "Bob suggests Green, Knife, Hall"),
        (CLUE, "c g k dining r: a", "Cy suggests Green, Knife, Dining Room: Ann shows"),
        (CLUE, "cy: gr kn ha: b", "Cy suggests Green, Knife, Hall: Bob shows"),
        (CLUE, "cy suggests gr kn ha: b", "Cy suggests Green, Knife, Hall: Bob shows"),
        (
            CLUE,
            "gr kn ha: c passes, a shows",
            "Bob suggests Green, Knife, Hall: Cy passes, Ann shows",
        ),
        (CLUE, "gr kn ha: wrong", "Bob accuses Green, Knife, Hall: wrong"),
        (CLUE, "accuses gr kn ha: right", "Bob accuses Green, Knife, Hall: right"),
        (CLUE, "b has kn", "Bob has Knife"),
        (CLUE, "answers: right", "answers: right"),
        (CLUE, "# a remark", "# a remark"),
        (&any_two, "rope knife: cy", "Bob suggests Knife, Rope: Cy shows"),
        (suspects, "plum rope hall: green", "Mary Jo suggests Plum, Rope, Hall: Green shows"),
        (
            suspects,
            "green plum rope hall: mary jo",
            "Green suggests Plum, Rope, Hall: Mary Jo shows",
        ),
        (
            MASTER,
            "plum rope gaz: a d",
            "Bob suggests Plum, Rope, Gazebo: Cy passes, Dee shows, Ann shows",
        ),
        (
            MASTER,
            "plum rope gaz: c g, d r",
            "Bob suggests Plum, Rope, Gazebo: Cy shows Gazebo, Dee shows Rope, Ann passes",
        ),
        (VIENNA, "c acl 2", "Bob asks Cy about A, C, L: 2"),
        (VIENNA, "d c a c l: 0", "Dee asks Cy about A, C, L: 0"),
        (VIENNA, "dee: ann eör 1", "Dee asks Ann about E, R, Ö: 1"),
        (VIENNA, "why: wrong", "Bob accuses H, W, Y: wrong"),
        (SLEUTH, "cy red 2", "Bob asks Cy about red: 2"),
        (SLEUTH, "ann cy r pe 1", "Ann asks Cy about red pearl: 1"),
        (
            SLEUTH,
            "cy r pe: pa cl",
            "Bob asks Cy about red pearl: red pearl pair, red pearl cluster",
        ),
        (SLEUTH, "r pe pa: wrong", "Bob accuses red pearl pair: wrong"),
    ] {
        assert_eq!(draft(header).spell_out(typed, Some(Seat(1))).as_deref(), Ok(full), "{typed}");
    }
}

#[test]
fn whatever_is_accepted_reads_back_and_errors_point_into_the_line() {
    let words =
        ["c", "a", ":", ",", "2", "red", "acl", "pl ro ha", "pl ro gaz", "suggests", "-", "shows"];
    for draft in [CLUE, MASTER, VIENNA, SLEUTH].map(draft) {
        let table = draft.notebook().table();
        for number in (0..words.len().pow(5)).step_by(1999) {
            let word = |place| words[number / words.len().pow(place) % words.len()];
            let typed = Vec::from_iter((0..=number as u32 % 5).map(word)).join(" ");
            let spans = match draft.spell_out(&typed, Some(Seat(1))) {
                Ok(line) => draft.clone().type_in(&line).map(|()| 0..0).unwrap(),
                Err(error) => error.span,
            };
            let others =
                [table.question_named(Seat(1), &typed).err(), table.choices_named(&typed).err()];
            let spans = others.into_iter().flatten().map(|error| error.span).chain([spans]);
            spans.for_each(|span| assert!(typed.get(span).is_some(), "{typed}"));
        }
    }
}

#[test]
fn choices_divide_where_they_cannot_be_one_question() {
    for (header, typed, seats, choices) in [
        (CLUE, "lounge / dining", vec![], "Lounge|Dining Room"),
        (CLUE, "lounge dining room", vec![], "Dining Room|Lounge"),
        (CLUE, "plum hall, study", vec![], "Plum, Hall|Plum, Study"),
        (VIENNA, "ACL BHV", vec![], "A, C, L|B, H, V"),
        (VIENNA, "bob a c l/bhv or eör", vec![Seat(1)], "A, C, L|B, H, V|E, R, Ö"),
        (VIENNA, "b about ACL and BHV", vec![Seat(1)], "A, C, L|B, H, V"),
        (SLEUTH, "red blue pearl, opal cy", vec![Seat(2)], "red|blue pearl|opal"),
        (SLEUTH, "blue, pearl", vec![], "blue|pearl"),
        // A name is a player unless it is one letter, which starts a question if it can.
        ("game: black-vienna\nplayers: A, Cal, Dee", "a c l cal", vec![Seat(1)], "A, C, L"),
    ] {
        let draft = draft(header);
        let table = draft.notebook().table();
        let (asked, found) = table.choices_named(typed).unwrap();
        let found = Vec::from_iter(found.into_iter().map(|cards| table.describe(cards)));
        assert_eq!((asked, found.join("|").as_str()), (seats, choices), "{typed}");
    }
    for free in ["red free", "red free choice"] {
        assert_eq!(draft(SLEUTH).notebook().table().choices_named(free).unwrap().1.len(), 6);
    }
    let error = draft(CLUE).notebook().table().choices_named("lounge / dinner").unwrap_err();
    assert!(matches!(error.cause, Cause::UnknownName { .. }) && error.span == (9..15), "{error}");
}

#[test]
fn a_question_with_no_reply_names_who_is_asked_and_about_what() {
    let read = |header, typed| {
        let draft = draft(header);
        let table = draft.notebook().table();
        table.question_named(Seat(0), typed).map(|(asked, cards)| (asked, table.describe(cards)))
    };
    assert_eq!(read(CLUE, "pl ro ha"), Ok((None, "Plum, Rope, Hall".into())));
    assert_eq!(read(VIENNA, "cy acl"), Ok((Some(Seat(2)), "A, C, L".into())));
    assert_eq!(read(VIENNA, "ann acl").unwrap_err().cause, Cause::AsksSelf("Ann".into()));

    let two_marys = "game: sleuth\nplayers: Ann, Mary, Mary Red, Cy, Dee";
    let doubt = read(two_marys, "mary red pearl").unwrap_err();
    let said = format!("{doubt:?}");
    assert!(
        said.contains("Mary about red pearl") && said.contains("Mary Red about pearl"),
        "{said}"
    );
}

/// A typist who gives the first `letters` of each name.
struct Typist<'a> {
    table: &'a Table,
    letters: usize,
}

impl Typist<'_> {
    fn start(&self, name: &str) -> String {
        name.to_lowercase().replace(' ', "").chars().take(self.letters).collect()
    }

    fn seat(&self, seat: Seat) -> String {
        self.start(&self.table.players()[seat].name)
    }

    fn cards(&self, cards: CardSet) -> String {
        let (traits, names) =
            (self.table.rules().topic(cards).traits, self.table.deck().names(cards));
        match names[0].chars().count() {
            1 => names.concat(),
            _ if traits.is_empty() => {
                Vec::from_iter(names.iter().map(|name| self.start(name))).join(" ")
            }
            _ => Vec::from_iter(traits.iter().map(|word| self.start(word))).join(" "),
        }
    }

    /// The line with its verbs, and the short form.
    fn lines(&self, event: &Event, next: Option<Seat>) -> [String; 2] {
        let (asker, (asked, cards)) = (event.player().unwrap(), event.question().unwrap());
        let name = if next == Some(asker) { String::new() } else { self.seat(asker) + " " };
        let (asker, topic) = (self.seat(asker), self.cards(cards));
        let answer = match event {
            Event::Suggestion { responses, .. } => {
                let written = !self.table.rules().answers().stops_at_first();
                let replies = |verb: &str, passes: bool| {
                    let heard = responses.iter().filter(|reply| passes || reply.1.shows());
                    let each = heard.map(|&(seat, response)| match response.card() {
                        Some(card) => {
                            format!("{}{verb} {}", self.seat(seat), self.cards(card.into()))
                        }
                        None if response.shows() => self.seat(seat) + verb,
                        None => self.seat(seat) + " passes",
                    });
                    Vec::from_iter(each).join(if verb.is_empty() { " " } else { ", " })
                };
                let (full, short) = match event.is_unanswered(self.table) {
                    true => ("nobody".to_owned(), "-".to_owned()),
                    false => (replies(" shows", written), replies("", false)),
                };
                return [
                    format!("{asker} suggests {topic}: {full}"),
                    format!("{name}{topic}: {short}"),
                ];
            }
            Event::Search { held, .. } if !held.is_empty() => {
                let traits = self.table.rules().topic(cards).traits;
                let words =
                    self.table.deck().names(*held).into_iter().flat_map(|name| name.split(' '));
                let own = words.filter(|word| traits.iter().all(|asked| asked != word));
                format!(": {}", Vec::from_iter(own.map(|word| self.start(word))).join(", "))
            }
            Event::Inquiry { count, .. } => format!(" {count}"),
            _ => " 0".to_owned(),
        };
        let (asked, colon) =
            (self.seat(asked.unwrap()), if answer.contains(':') { "" } else { ":" });
        [
            format!("{asker} asks {asked} about {topic}{colon}{answer}"),
            format!("{name}{asked} {topic}{answer}"),
        ]
    }
}

/// Two letters of each name, or as many more as the line needs, and Enter. Run with `--nocapture`.
#[test]
fn short_forms_halve_the_keystrokes() {
    for game in ["clue", "master-detective", "black-vienna", "sleuth"] {
        let (mut keys, mut turns) = ([0, 0], 0);
        for number in 0..4 {
            let played = draft(&crate::plain::played(game, 4, number));
            let (notebook, table) = (played.notebook(), played.notebook().table());
            let (header, mut events) = (draft(&table.header()), 0);
            for turn in notebook.turns() {
                let next = notebook.until(events).next_player();
                for (form, keys) in keys.iter_mut().enumerate() {
                    let tries =
                        (2..6).map(|letters| Typist { table, letters }.lines(&turn.event, next));
                    let mut tries = tries.map(|lines| lines[form].clone());
                    let read = |typed: String| Some((header.spell_out(&typed, next).ok()?, typed));
                    let (line, typed) = tries.find_map(read).expect("five letters are enough");
                    let read = draft(&format!("{}{line}", header.text()));
                    let event = &read.notebook().entries()[0].event;
                    assert_eq!(event.player(), turn.event.player(), "{typed}");
                    assert_eq!(event.facts(table), turn.event.facts(table), "{typed}");
                    *keys += typed.chars().count() + 1;
                }
                (events, turns) = (events + turn.lines.len(), turns + 1);
            }
        }
        let [full, short] = keys.map(|keys| keys as f64 / f64::from(turns));
        println!("{game}: {turns} turns, {full:.1} keys each in full and {short:.1} in short");
        assert!(short <= 0.5 * full);
    }
}
