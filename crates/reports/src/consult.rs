//! Help on the commands that only look at a notebook, which every session has.

use whodunit_cards::Table;

use crate::{Language, say};

/// How a command is typed, and what it does.
pub type Usage = (&'static str, String);

/// Those of a practice game, which has its own way to ask for advice.
pub fn looking(language: Language) -> Vec<Usage> {
    vec![
        ("grid", say!(language, consult_usage_grid)),
        ("why CARD", say!(language, consult_usage_why)),
        ("rivals", say!(language, consult_usage_rivals)),
        ("ask", say!(language, consult_usage_ask)),
    ]
}

/// Those of a game at this `table`.
pub fn usages(language: Language, table: &Table) -> Vec<Usage> {
    let (mut usages, suggests) = (looking(language), table.rules().answers().is_suggestion());
    usages.push(("advise", say!(language, consult_usage_advise, suggests)));
    if suggests {
        usages.push(("where", say!(language, consult_usage_where)));
        usages.push(("show CARDS", say!(language, consult_usage_show)));
    }
    usages.push(("lines", say!(language, consult_usage_lines)));
    usages
}
