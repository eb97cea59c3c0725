//! Whole games, in which every byte that a seat is sent is checked against what it may know.

use std::collections::BTreeSet;
use std::{fs, io, thread};

use serde_json::{Value, json};
use whodunit_cards::{Event, Notebook, Response};
use whodunit_game::seeded;
use whodunit_page::{Caller, Host, Keeper, Token};
use whodunit_reports::Language;

use super::log_of;
use super::phones::{Phone, Server, any_move, gather, token};

/// A field that is new here must be checked below before it is let through.
const FIELDS: &str = "step title help round chairs name is_host is_played was_taken has_link \
    wants_more handovers me moves table free turn due status hand seats cards out laid text chips searches topics suspect piles top size \
    pool stock board rooms passages dice pawns seat room from toward gone left reach story task kind \
    move about asked compose may_accuse ending winner won score how_to_play notebook";

fn each<'a>(value: &'a Value, key: &'a str, visit: &mut impl FnMut(&'a str, &'a Value)) {
    visit(key, value);
    match value {
        Value::Object(_) if key == "notebook" => {}
        Value::Object(fields) => fields.iter().for_each(|(key, it)| each(it, key, visit)),
        Value::Array(items) => items.iter().for_each(|it| each(it, key, visit)),
        _ => {}
    }
}

fn audit(sight: &Value, secrets: &[String]) {
    let (bytes, table) = (sight.to_string(), &sight["table"]);
    assert!(!secrets.iter().any(|secret| bytes.contains(secret)));
    each(sight, "table", &mut |key, _| assert!(FIELDS.split(' ').any(|it| it == key), "{key}"));
    let Some(text) = sight["notebook"]["text"].as_str() else { return };
    let read = whodunit_page::respond(&json!({"op": "read", "notebook": text}).to_string());
    assert_eq!(sight["notebook"], serde_json::from_str::<Value>(&read).unwrap()["ok"]);
    assert!(!text.contains('#'), "{text}");
    if table["ending"].is_object() {
        return;
    }

    let notebook: Notebook = text.parse().unwrap();
    let me = notebook.table().me().unwrap();
    assert_eq!((&sight["me"], &table["hand"]), (&json!(me), &sight["notebook"]["hand"]));
    assert_eq!(table["task"].is_object(), table["due"] == me.number());
    assert!(notebook.reveals().unwrap().is_empty());
    for entry in notebook.entries() {
        let is_fair = match &entry.event {
            Event::Suggestion { asker, responses, .. } => {
                responses.iter().all(|&(holder, reply)| {
                    *asker == me || holder == me || !reply.shows() || reply == Response::Shows(None)
                })
            }
            Event::Search { asker, asked, .. } => [*asker, *asked].contains(&me),
            Event::Accusation { accuser, cards, .. } => {
                *accuser == me || cards.is_empty() || !notebook.table().rules().secret_accusations()
            }
            Event::Inquiry { .. } => true,
            _ => false,
        };
        assert!(is_fair, "line {} of\n{text}", entry.line);
    }
    // The only inquiry cards named are those that lie open, or that I have guessed by chance.
    if table["pool"].is_number() {
        let bare = |text: String| text.replace(", ", "");
        let story = table["story"].as_array().unwrap().iter().map(Value::to_string);
        let guesses = bare(story.filter(|line| line.contains("accus")).collect());
        let all = bare(table.to_string());
        let open = json!([table["piles"], table["seats"]]).to_string();
        let topics = notebook.table().rules().printed_topics().iter();
        let named = topics
            .map(|it| bare(notebook.table().describe(it.cards)))
            .filter(|it| all.contains(it));
        let named = Vec::from_iter(named.filter(|it| open.contains(it) || !guesses.contains(it)));
        assert!(!named.is_empty() && named.iter().all(|it| open.contains(it)), "{table}");
    }
}

/// Keeps nothing: it is for looking at logs.
struct Reader;

impl Keeper for Reader {
    fn append(&self, _: Token, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }
    fn remove(&self, table: Token) -> io::Result<()> {
        self.append(table, "")
    }
    fn is_abandoned(&self, _: Token) -> bool {
        false
    }
    fn chance(&self) -> io::Result<[Token; 2]> {
        Err(io::ErrorKind::Unsupported.into())
    }
    fn announce(&self, _: Token) {}
}

/// What each phone is sent after `log`, if that is a legal game.
fn sights_after(log: &str, phones: [Phone; 3]) -> Option<[Value; 3]> {
    let host = Host::new(Reader);
    host.restore(token(0).parse().unwrap(), log, Language::ENGLISH).ok()?;
    Some(phones.map(|phone| {
        let caller = Caller::of(&phone.signed(json!({})).to_string()).unwrap();
        serde_json::from_str::<Value>(&host.look(&caller)).unwrap()["ok"].take()
    }))
}

/// Plays and audits a whole game, has its rematch dealt, and gives the first game's log.
fn whole_game(game: &str, patience: u64) -> (String, [Phone; 3]) {
    let folder = tempfile::tempdir().unwrap();
    let server = &Server::start(folder.path(), &[]);
    let phones = gather(server, 0, game, "easy");
    let streams = phones.map(|phone| (phone, phone.watch(server)));
    phones[0].gets(server, json!({"op": "deal"}));
    let play = |phone: Phone, stream: &mut dyn Iterator<Item = Value>| {
        let (mut random, mut sent) = (seeded(phone.owner as u64), Vec::new());
        for sight in stream {
            if sight["table"]["task"].is_object() {
                let patience = patience + 3 * phone.owner as u64;
                sent.push(phone.gets(server, any_move(&sight, patience, &mut random)));
            }
            let is_over = sight["table"]["ending"].is_object();
            sent.push(sight);
            if is_over {
                return sent;
            }
        }
        panic!("the stream ended before the game");
    };
    let sent = thread::scope(|scope| {
        let players = streams.map(|(phone, mut it)| scope.spawn(move || play(phone, &mut it)));
        players.map(|player| player.join().unwrap())
    });

    let log = fs::read_to_string(log_of(folder.path(), 0)).unwrap();
    let secrets = log.split('"').filter(|word| word.parse::<Token>().is_ok()).map(str::to_owned);
    let secrets = Vec::from_iter(secrets);
    assert_eq!(secrets.len(), phones.len() + 2);
    for sights in &sent {
        sights.iter().for_each(|sight| audit(sight, &secrets));
        let hands = sights.iter().map(|it| &it["table"]["hand"]).filter(|hand| hand.is_array());
        assert_eq!(BTreeSet::from_iter(hands.map(Value::to_string)).len(), 1);
        assert!(sights.last().unwrap()["notebook"]["text"].as_str().unwrap().contains("reveal"));
    }

    let again = json!({"op": "again", "round": 1});
    for phone in phones {
        assert_eq!(phone.gets(server, again.clone())["round"], 1);
    }
    let rematch = phones[1].watch(server).find(|sight| sight["round"] == 2).unwrap();
    assert_eq!((&rematch["me"], &rematch["table"]["story"]), (&json!(0), &json!([])));
    assert_eq!(phones[1].gets(server, again), rematch);
    (log, phones)
}

/// Puts another secret move in the place of each `verb`, and counts the times that only the seats
/// in on it were sent anything different.
fn forks(log: &str, phones: [Phone; 3], verb: &str, others: &[String]) -> usize {
    let lines = Vec::from_iter(log.split_inclusive('\n'));
    let mut forks = 0;
    for (place, line) in lines.iter().enumerate().filter(|it| it.1.contains(verb)).take(6) {
        let (start, mut entry) =
            (lines[..place].concat(), serde_json::from_str::<Value>(line).unwrap());
        let real = sights_after(&(start.clone() + line), phones).unwrap();
        let asker = sights_after(&start, phones).unwrap()[0]["table"]["turn"].take();
        for other in others {
            entry["made"] = other.as_str().into();
            let Some(fork) = sights_after(&format!("{start}{entry}\n"), phones) else { continue };
            if [&real, &fork].iter().all(|sights| sights[0]["table"]["ending"].is_null()) {
                for seat in (0..3).filter(|&seat| entry["seat"] != seat && asker != seat) {
                    assert_eq!(real[seat], fork[seat], "{line} or {other}");
                    forks += 1;
                }
            }
        }
    }
    forks
}

/// The deal is random, so the first guess may be right.
fn has_wrong_guess(log: &str) -> bool {
    log.matches("accuse").count() > 1
}

#[test]
fn black_vienna_keeps_hands_piles_and_guesses_secret() {
    let (log, phones) = whole_game("black-vienna", 4);
    let forks = forks(&log, phones, "accuse", &["accuse 0,1,2".into(), "accuse 3,4,5".into()]);
    assert_eq!(forks > 0, has_wrong_guess(&log));
}

#[test]
fn clue_keeps_hands_and_shown_cards_secret() {
    let (log, phones) = whole_game("clue", 16);
    let shows = Vec::from_iter((0..21).map(|card| format!("show {card}")));
    assert_eq!(forks(&log, phones, "show", &shows) > 0, log.contains("show"));
}

#[test]
fn sleuth_keeps_gems_and_guesses_secret() {
    let (log, phones) = whole_game("sleuth", 4);
    let forks = forks(&log, phones, "accuse", &["accuse 0".into(), "accuse 1".into()]);
    assert_eq!(forks > 0, has_wrong_guess(&log));
}
