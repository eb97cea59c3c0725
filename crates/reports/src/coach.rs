//! The coach's points in words.

use serde::Serialize;
use whodunit_cards::{CardSet, Event, Owner};
use whodunit_player::{Asked, Error, Lesson, Merit, Point, Show, View};

use crate::turn;
use crate::voice::Voice;
use crate::words::{cards, counted, list, percent, sentence};

/// What I could have done better.
#[derive(Clone, Debug, Serialize)]
pub struct CoachReport {
    /// How my questions went, and what the figures rest on.
    pub summary: String,
    /// Every point, the costliest first.
    pub points: Vec<PointReport>,
    /// How many solutions I had after the deal, and after each event while I was in the game.
    pub solutions: Vec<u64>,
}

/// One remark on the game.
#[derive(Clone, Debug, Serialize)]
pub struct PointReport {
    /// `late`, `gamble`, `question`, `show` or `turning`.
    pub kind: &'static str,
    /// The line that it is about.
    pub line: usize,
    /// The same as a turn, from 1.
    pub turn: usize,
    /// Whose game it is about: mine, or the winner's.
    pub player: String,
    /// The remark.
    pub text: String,
    /// What it cost me, or 0: turns if `late`, chance of winning if a `gamble`, and else bits.
    pub cost: f64,
}

impl CoachReport {
    /// Coaches the seat of whoever keeps the notebook.
    pub fn new(voice: Voice<'_>) -> Result<Self, Error> {
        let view = View::new(voice.notebook())?;
        let (coaching, turns) = (whodunit_player::coach(view)?, voice.notebook().turns());
        let report = |point: &Point| {
            let (kind, text) = told(voice, point);
            let seat = match point.lesson {
                Lesson::TurningPoint { seat, .. } => seat,
                _ => view.seat(),
            };
            PointReport {
                kind,
                line: point.line,
                turn: turns.iter().take_while(|turn| turn.lines[0] <= point.line).count(),
                player: voice.table().name(Owner::Player(seat)).to_owned(),
                text,
                cost: point.cost,
            }
        };
        let points = Vec::from_iter(coaching.points.iter().map(report));
        Ok(Self { summary: summary(&points), points, solutions: coaching.solutions })
    }

    /// At most `count` points, in the same order. Every kind of mistake, and a turning point, comes
    /// before a second of any kind; a question that was sound is left out.
    pub fn top(&self, count: usize) -> Vec<&PointReport> {
        let is_notable = |point: &&PointReport| point.kind != "question" || point.cost > 0.0;
        let notable = Vec::from_iter(self.points.iter().filter(is_notable));
        let is_repeat =
            |place: usize| notable[..place].iter().any(|p| p.kind == notable[place].kind);
        let mut places = Vec::from_iter(0..notable.len());
        places.sort_by_key(|&place| is_repeat(place));
        places.truncate(count);
        places.sort_unstable();
        places.into_iter().map(|place| notable[place]).collect()
    }
}

fn summary(points: &[PointReport]) -> String {
    let questions = points.iter().filter(|point| point.kind == "question");
    let (all, sound) = (questions.clone().count(), questions.filter(|q| q.cost == 0.0).count());
    let tally = match (all, sound) {
        (0, _) if points.is_empty() => return "You have made no choice to judge yet.".to_owned(),
        (0, _) => return "Each choice is judged on what you knew then.".to_owned(),
        (1, 1) => "Your question was about as good as any".to_owned(),
        (1, _) => "There was a better question than yours".to_owned(),
        _ if sound == all => format!("Each of your {all} questions was about as good as any"),
        (_, 0) => format!("Each of your {all} questions had a better one"),
        (_, 1) => format!("1 of your {all} questions was about as good as any"),
        _ => format!("{sound} of your {all} questions were about as good as any"),
    };
    format!(
        "{tally}, judged on what you knew then. One bit halves the doubt; the bits are estimates, \
         from a model of how people play."
    )
}

fn told(voice: Voice<'_>, point: &Point) -> (&'static str, String) {
    let place = voice.place(point.line);
    match point.lesson {
        Lesson::Proof { solution, since, ref passed } => {
            ("late", proof(voice, solution, since, passed))
        }
        Lesson::Gamble { solutions, chance, waiting } => {
            ("gamble", gamble(&place, solutions, chance, waiting, point.cost))
        }
        Lesson::Question { mine, better, room } => {
            ("question", question(voice, &place, mine, better, room))
        }
        Lesson::Show { asker, mine, better } => ("show", show(voice, &place, asker, mine, better)),
        Lesson::TurningPoint { seat, before, after } => {
            let owner = Owner::Player(seat);
            let whose = match voice.table().me() == Some(seat) {
                true => "your solutions".to_owned(),
                false => format!("the solutions of the winner, {},", voice.name(owner)),
            };
            let cut = format!("{whose} from {} to {}", number(before), number(after));
            let turns = voice.notebook().turns();
            let turn = turns.iter().find(|turn| turn.lines.contains(&point.line));
            let what = turn.map(|turn| turn::told(Voice::at_table(voice.notebook()), &turn.event));
            let told = [sentence(format!("{place} was a turning point: it cut {cut}"))];
            ("turning", Vec::from_iter(told.into_iter().chain(what)).join(" "))
        }
        _ => ("other", String::new()),
    }
}

fn number(count: u64) -> String {
    counted(count, "").trim_end_matches(['s', ' ']).to_owned()
}

fn proof(voice: Voice<'_>, solution: CardSet, since: usize, passed: &[usize]) -> String {
    let (notebook, table) = (voice.notebook(), voice.table());
    let solution = table.deck().names(solution).join(", ");
    let winner = notebook.winning_accusation().and_then(|entry| entry.event.player());
    let rival = winner.filter(|&seat| Some(seat) != table.me());
    let rival = rival.map(|seat| table.name(Owner::Player(seat)));
    let has_accused = notebook.entries().iter().any(|entry| {
        matches!(entry.event, Event::Accusation { accuser, .. } if Some(accuser) == table.me())
    });
    let proven = format!("After {} you could prove {solution}", voice.place(since));
    let Some(&first) = passed.first() else {
        return match rival {
            _ if winner == table.me() => format!("{proven}, and you accused at your first chance."),
            Some(rival) if !has_accused => format!("{proven}, but {rival} won before your turn."),
            _ => format!("{proven}."),
        };
    };
    let when =
        if first == since { "at once".to_owned() } else { format!("on {}", voice.place(first)) };
    let loss = rival.map(|rival| format!(", and {rival} won")).unwrap_or_default();
    let turns = counted(passed.len(), "turn");
    format!("{proven}, and could have accused {when}. You let {turns} pass{loss}.")
}

fn roughly(chance: f64) -> String {
    match percent(chance) {
        bound if bound.starts_with(['<', '>']) => bound,
        whole => format!("about {whole}"),
    }
}

fn gamble(place: &str, solutions: u64, chance: f64, waiting: f64, cost: f64) -> String {
    if chance == 0.0 {
        return format!("On {place} you accused what you could already have ruled out.");
    }
    let (open, right, wins) = (counted(solutions, "solution"), roughly(chance), roughly(waiting));
    let verdict = if cost > 0.0 { "That was too soon" } else { "That was a sound gamble" };
    format!(
        "On {place} you accused with {open} open, and a chance of {right}. {verdict}: by a \
         model of how people play, waiting wins {wins} of such games."
    )
}

fn question(
    voice: Voice<'_>,
    place: &str,
    mine: Asked,
    better: Option<Asked>,
    room: CardSet,
) -> String {
    let table = voice.table();
    let whom = |asked: Asked| asked.question.asked.map(|seat| table.name(Owner::Player(seat)));
    let about = |asked: Asked| match (whom(asked), table.describe(asked.question.cards)) {
        (Some(player), cards) => format!("{player} about {cards}"),
        (None, cards) => cards,
    };
    let (did, doing) = if whom(mine).is_some() { ("asked", "Asking ") } else { ("suggested", "") };
    let worth = match mine.bits {
        bits if bits < 0.05 => "which could tell you next to nothing".to_owned(),
        bits => format!("worth {bits:.1} bits"),
    };
    let asked = format!("On {place} you {did} {}, {worth}", about(mine));
    let Some(better) = better else {
        let from = if room.is_empty() {
            String::new()
        } else {
            format!(" in {}", cards(table, room, "or"))
        };
        return format!("{asked}. No question{from} was clearly better.");
    };
    // The gap is that of the figures as printed.
    let tenths = |bits: f64| (10.0 * bits).round() / 10.0;
    let (gain, leak) =
        (tenths(better.bits) - tenths(mine.bits), mine.public_bits - better.public_bits);
    let mut merits = vec![match gain {
        gain if gain > 0.05 => format!("was worth {gain:.1} bits more"),
        _ => format!("was worth {:.1}", better.bits),
    }];
    if leak >= 0.1 {
        merits.push(format!("would have told the others {leak:.1} less"));
    }
    if better.guess_after >= mine.guess_after + 0.05 || gain <= 0.05 && leak < 0.1 {
        merits.push("was likelier to give you the solution".to_owned());
    }
    let offered = if table.rules().printed_topics().is_empty() { "" } else { ", if on offer," };
    format!("{asked}. {doing}{}{offered} {}.", about(better), list(merits, "and"))
}

fn show(voice: Voice<'_>, place: &str, asker: usize, mine: Show, better: Show) -> String {
    let (deck, asker) = (voice.table().deck(), voice.name(Owner::Player(asker)));
    let other = deck.name(better.card);
    let reason = match better.merit {
        Merit::Seen => {
            format!("{asker} had already seen {other}, so that would have told nothing new")
        }
        Merit::Public => format!("Everyone could already work out that you hold {other}"),
        _ => format!(
            "By estimate, {other} would have left {asker} {} more solutions",
            percent(better.solutions_left / mine.solutions_left - 1.0)
        ),
    };
    format!("On {place} you showed {asker} {}. {reason}.", deck.name(mine.card))
}
