//! The coach's points in words.

use serde::Serialize;
use whodunit_cards::{CardSet, Event, Seat};
use whodunit_player::{
    Coaching, Error, Layout, Lesson, Match, Merit, Plan, Point, Practice, Show, View,
};

use crate::screen::{BOLD, DIM, PLAIN, Page};
use crate::text::percent;
use crate::verdict::roughly;
use crate::voice::Voice;
use crate::{Language, say, turn};

/// How many of the coach's points stand out.
const MAIN_POINTS: usize = 5;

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
        Ok(Self::of(voice, view, whodunit_player::coach(view)?))
    }

    /// The same, against what was on offer and in reach in `game`, which the notebook records.
    pub fn of_match(voice: Voice<'_>, game: &Match) -> Result<Self, Error> {
        let view = View::new(voice.notebook())?;
        Ok(Self::of(voice, view.facing(game.layout()), whodunit_player::coach_match(view, game)?))
    }

    /// One or the other, by whether the notebook's `text` is a practice game by the box's rules.
    pub fn of_text(voice: Voice<'_>, text: &str) -> Result<Self, Error> {
        match Practice::boxed(text) {
            Some(practice) => Self::of_match(voice, practice.game()),
            None => Self::new(voice),
        }
    }

    fn of(voice: Voice<'_>, view: View<'_>, coaching: Coaching) -> Self {
        let turns = voice.notebook().turns();
        let report = |point: &Point| {
            let (kind, text) = told(voice, view.layout(), point);
            let seat = match point.lesson {
                Lesson::TurningPoint { seat, .. } => seat,
                _ => view.seat(),
            };
            PointReport {
                kind,
                line: point.line,
                turn: turns.iter().take_while(|turn| turn.lines[0] <= point.line).count(),
                player: voice.table().player(seat).to_owned(),
                text,
                cost: point.cost,
            }
        };
        let points = Vec::from_iter(coaching.points.iter().map(report));
        Self { summary: summary(voice.language(), &points), points, solutions: coaching.solutions }
    }

    /// The few points that a review shows, in the same order. Every kind of mistake, and a turning point, comes
    /// before a second of any kind; a question that was sound is left out.
    pub fn main_points(&self) -> Vec<&PointReport> {
        let is_notable = |point: &&PointReport| point.kind != "question" || point.cost > 0.0;
        let notable = Vec::from_iter(self.points.iter().filter(is_notable));
        let is_repeat =
            |place: usize| notable[..place].iter().any(|p| p.kind == notable[place].kind);
        let mut places = Vec::from_iter(0..notable.len());
        places.sort_by_key(|&place| is_repeat(place));
        places.truncate(MAIN_POINTS);
        places.sort_unstable();
        places.into_iter().map(|place| notable[place]).collect()
    }

    /// Those, and the summary, for a terminal.
    pub fn write_points(&self, page: &mut Page, language: Language) {
        page.gap();
        if !self.main_points().is_empty() {
            page.paragraph(BOLD, &say!(language, review_points));
        }
        for (point, number) in self.main_points().iter().zip(1..) {
            page.item(&format!("{number:>2}. "), PLAIN, &point.text);
        }
        page.paragraph(DIM, &self.summary);
    }
}

fn summary(language: Language, points: &[PointReport]) -> String {
    let questions = points.iter().filter(|point| point.kind == "question");
    let (all, sound) = (questions.clone().count(), questions.filter(|q| q.cost == 0.0).count());
    let tally = match (all, sound) {
        (0, _) if points.is_empty() => return say!(language, coach_no_choice),
        (0, _) => return say!(language, coach_no_question),
        (_, 0) => say!(language, coach_none_sound, all),
        _ if sound == all => say!(language, coach_all_sound, all),
        _ => say!(language, coach_some_sound, sound, all),
    };
    [tally, say!(language, coach_bits)].join(" ")
}

fn told(voice: Voice<'_>, layout: &Layout, point: &Point) -> (&'static str, String) {
    let (language, place) = (voice.language(), voice.place(point.line));
    match point.lesson {
        // A turn spent walking leaves no line, so this cannot tell whether I was in time.
        Lesson::Proof { solution, since, ref passed }
            if passed.is_empty() && layout.pawns().is_some() =>
        {
            let solution = voice.table().list(solution);
            ("late", say!(language, coach_proof, place = voice.place(since), solution))
        }
        Lesson::Proof { solution, since, ref passed } => {
            ("late", proof(voice, solution, since, passed))
        }
        Lesson::Gamble { chance: 0.0, .. } => ("gamble", say!(language, coach_ruled_out, place)),
        Lesson::Gamble { solutions, chance, waiting: None } => (
            "gamble",
            say!(language, coach_guess, place, solutions, chance = roughly(language, chance)),
        ),
        Lesson::Gamble { solutions, chance, waiting: Some(waiting) } => {
            let (chance, waiting) = (roughly(language, chance), roughly(language, waiting));
            let too_soon = point.cost > 0.0;
            ("gamble", say!(language, coach_gamble, place, solutions, chance, too_soon, waiting))
        }
        Lesson::Question { mine, better, room } => {
            ("question", question(voice, layout, &place, mine, better, room))
        }
        Lesson::Show { asker, mine, better } => ("show", show(voice, &place, asker, mine, better)),
        Lesson::TurningPoint { seat, before, after } => {
            let (place, table) = (voice.opening().place(point.line), voice.table());
            let (mine, winner) = (table.me() == Some(seat), table.player(seat));
            let cut = say!(language, coach_turning_point, place, mine, winner, before, after);
            let turns = voice.notebook().turns();
            let turn = turns.iter().find(|turn| turn.lines.contains(&point.line));
            let at_table = Voice::at_table(voice.notebook()).speaking(language);
            let what = turn.map(|turn| turn::told(at_table, &turn.event));
            ("turning", Vec::from_iter([cut].into_iter().chain(what)).join(" "))
        }
    }
}

fn proof(voice: Voice<'_>, solution: CardSet, since: usize, passed: &[usize]) -> String {
    let (language, notebook, table) = (voice.language(), voice.notebook(), voice.table());
    let (solution, place) = (table.list(solution), voice.place(since));
    let winner = notebook.winning_accusation().and_then(|entry| entry.event.player());
    let rival = winner.filter(|&seat| Some(seat) != table.me());
    let rival = rival.map(|seat| table.player(seat));
    let has_accused = notebook.entries().iter().any(|entry| {
        matches!(entry.event, Event::Accusation { accuser, .. } if Some(accuser) == table.me())
    });
    let Some(&first) = passed.first() else {
        return match rival {
            _ if winner == table.me() => say!(language, coach_proof_in_time, place, solution),
            Some(rival) if !has_accused => {
                say!(language, coach_proof_beaten, place, solution, rival)
            }
            _ => say!(language, coach_proof, place, solution),
        };
    };
    let (at_once, first, turns) = (first == since, voice.place(first), passed.len());
    let loss = match rival {
        Some(rival) => say!(language, coach_let_pass_and_lost, turns, rival),
        None => say!(language, coach_let_pass, turns),
    };
    [say!(language, coach_proof_late, place, solution, at_once, first), loss].join(" ")
}

fn question(
    voice: Voice<'_>,
    layout: &Layout,
    place: &str,
    mine: Plan,
    better: Option<Plan>,
    room: CardSet,
) -> String {
    let (language, table) = (voice.language(), voice.table());
    let whom = |plan: Plan| plan.question.asked.map(|seat| table.player(seat));
    let tenths = |bits: f64| format!("{bits:.1}");
    let (cards, bits, teaches) =
        (table.describe(mine.question.cards), tenths(mine.bits), mine.bits >= 0.05);
    let asked = match whom(mine) {
        Some(player) => say!(language, coach_asked, place, player, cards, teaches, bits),
        None => say!(language, coach_suggested, place, cards, teaches, bits),
    };
    let Some(better) = better else {
        let (rooms, room) = (room.len(), language.or(table.deck().names(room)));
        return [asked, say!(language, coach_none_better, rooms, room)].join(" ");
    };
    // The gap is that of the figures as printed.
    let gain = ((10.0 * better.bits).round() - (10.0 * mine.bits).round()) / 10.0;
    let (more, leak) = (gain > 0.0, mine.public_bits - better.public_bits);
    let (cards, bits) =
        (table.describe(better.question.cards), tenths(if more { gain } else { better.bits }));
    let printed = layout.is_free() && !table.rules().printed_topics().is_empty();
    let other = match whom(better) {
        Some(player) => say!(language, coach_better_to_ask, player, cards, printed, more, bits),
        None => say!(language, coach_better_to_suggest, cards, more, bits),
    };
    let quieter = (leak >= 0.1).then(|| say!(language, coach_quieter, bits = tenths(leak)));
    let finishes = better.guess_after >= mine.guess_after + 0.05 || !more && quieter.is_none();
    let finishes = finishes.then(|| say!(language, coach_likelier_to_finish));
    Vec::from_iter([asked, other].into_iter().chain(quieter).chain(finishes)).join(" ")
}

fn show(voice: Voice<'_>, place: &str, asker: Seat, mine: Show, better: Show) -> String {
    let (language, deck) = (voice.language(), voice.table().deck());
    let (asker, other) = (voice.table().player(asker), deck.name(better.card));
    let reason = match better.merit {
        Merit::Seen => say!(language, coach_had_seen, asker, other),
        Merit::Public => say!(language, coach_was_public, other),
        Merit::New => {
            let more = percent(better.solutions_left / mine.solutions_left - 1.0);
            say!(language, coach_would_leave, asker, other, more)
        }
    };
    [say!(language, coach_showed, place, asker, card = deck.name(mine.card)), reason].join(" ")
}
