//! What `cards play` says of its own.

use whodunit_cards::{Draft, Notebook, Odds, Seat};

use crate::screen::{DIM, PLAIN, Page};
use crate::text::inert;
use crate::{DoubtReport, Language, Voice, examples, learned, say};

/// The first words of a session that keeps `notebook` in `file`.
pub fn greeting(language: Language, notebook: &Notebook, file: &str) -> String {
    let (table, title) = (notebook.table(), notebook.table().rules().title());
    let example =
        format!("{} {}", table.players()[0].name.to_lowercase(), examples::turns(table)[0]);
    match notebook.entries() {
        [] => say!(language, play_greeting_new, title, file, example),
        _ => say!(language, play_greeting, title, file),
    }
}

/// The commands that only this session has, each with what it does.
pub fn usages(language: Language) -> Vec<(&'static str, String)> {
    vec![
        ("undo", say!(language, usage_undo)),
        ("redo", say!(language, usage_redo)),
        ("insert LINE TURN", say!(language, usage_insert)),
        ("fix LINE", say!(language, usage_fix)),
        ("drop LINE", say!(language, usage_drop)),
        ("mend NUMBER", say!(language, usage_mend)),
        ("review", say!(language, usage_review)),
        ("help", say!(language, usage_play_help)),
        ("quit", say!(language, usage_play_quit)),
    ]
}

/// How to type turns at this table, and then the `commands`.
pub fn write_help(page: &mut Page, language: Language, draft: &Draft, commands: &[(&str, String)]) {
    let table = draft.notebook().table();
    page.paragraph(PLAIN, &say!(language, play_help_turns, name = table.players()[0].name));
    let spelt = |short: String| Some((inert(&short), draft.spell_out(&short, Some(Seat(0))).ok()?));
    page.usages(&Vec::from_iter(examples::turns(table).into_iter().filter_map(spelt)));
    page.paragraph(PLAIN, &say!(language, play_help_lines));
    let (name, card) = (table.player(Seat(1)), table.deck().names(table.deck().cards())[0]);
    page.item("  ", DIM, &examples::lines(table)[0]);
    page.item("  ", DIM, &format!("{name} has {card}"));
    page.paragraph(PLAIN, &say!(language, play_help_commands));
    page.usages(commands);
}

/// What `odds` prove that the notebook `before` did not.
pub fn write_news(page: &mut Page, voice: Voice<'_>, before: &Notebook, odds: &Odds) {
    let Ok(before) = before.certainties() else { return };
    let news = learned(voice, &before, &odds.certainties);
    if news.is_empty() {
        page.paragraph(PLAIN, &say!(voice.language(), play_nothing_new));
    }
    news.iter().for_each(|news| page.item("   + ", PLAIN, news));
}

/// The doubts, and the command for each mend of the first.
pub fn write_doubts(page: &mut Page, voice: Voice<'_>, draft: &Draft) {
    DoubtReport::write_all(page, voice);
    let first = DoubtReport::with_mends(voice, draft).into_iter().next();
    if let Some(DoubtReport { line, mends, .. }) = first {
        page.gap();
        page.paragraph(PLAIN, &say!(voice.language(), play_mends, line));
        let commands =
            mends.into_iter().zip(1..).map(|(mend, number)| (format!("mend {number}"), mend.label));
        page.usages(&Vec::from_iter(commands));
    }
}
