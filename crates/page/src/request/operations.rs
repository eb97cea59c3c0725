//! Every request by its name. The page's types are generated from this list.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
#[cfg(test)]
use ts_rs::TS as Declared;
use whodunit_cards::{Error, Notebook};
use whodunit_reports::{Language, Voice};

use super::contests::{self, broadcast, ducks, vienna};
use super::party::one_phone;
use super::refusal::Answer;
use super::{
    catalogue, facts, file, header, judgement, odds, practice, puzzle, reading, reply, review,
    revise, why,
};

#[cfg(not(test))]
trait Declared {}
#[cfg(not(test))]
impl<T> Declared for T {}

/// From a request and the notebook in it, to the reply.
type Answerer = dyn Fn(&Value, &str, Language) -> String;

pub(super) struct Operation {
    pub(super) name: &'static str,
    pub(super) is_search: bool,
    pub(super) answer: Box<Answerer>,
    #[cfg(test)]
    pub(super) declare: fn(&mut super::declarations::Types) -> String,
}

/// A request that has no fields of its own.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "object"))]
struct Bare {}

pub(super) fn all() -> impl Iterator<Item = Operation> {
    let quick = [
        plain("games", |Bare {}, language| Ok(catalogue::catalogue(language))),
        plain("deal", catalogue::Dealing::answer),
        plain("start", header::Header::start),
        on_text("admit", |Bare {}, text, language| file::admit(text, language)),
        on_text("file", |marked: &file::Marked, text, _| marked.file(text)),
        on_text("read", |Bare {}, text, language| reading::read(text, language)),
        on_text("revise", revise::Revision::answer),
        on_game("facts", |Bare {}, voice| Ok(facts::facts(voice.notebook()))),
        plain("look", one_phone::Holder::look),
        plain("lesson", contests::Studying::answer),
        plain("outputs", contests::Pasted::answer),
        plain("ducks", ducks::Recording::answer),
        plain("vienna", vienna::Stepping::answer),
        plain("generate", vienna::Generating::answer),
        plain("table", broadcast::Judging::answer),
        plain("ring", broadcast::Watching::answer),
        plain("plan", broadcast::Planning::answer),
    ];
    let searches = [
        on_game("odds", odds::Counting::answer),
        on_game("proven", odds::Proving::answer),
        on_game("change", |Bare {}, voice| odds::change(voice)),
        on_game("why", why::Mark::answer),
        on_text("advise", |situation: &judgement::Situation, text, language| {
            in_voice(text, language, |voice| situation.answer(voice, text))
        }),
        on_game("show", judgement::Challenge::answer),
        on_game("rivals", |Bare {}, voice| judgement::rivals(voice)),
        on_game("review", |Bare {}, voice| review::review(voice)),
        on_text("coach", |Bare {}, text, language| {
            in_voice(text, language, |voice| review::coaching(voice, text))
        }),
        plain("practise", practice::Invitation::answer),
        on_text("play", practice::Play::answer),
        on_game("check", practice::Paper::answer),
        plain("puzzle", puzzle::Puzzling::answer),
        plain("gather", one_phone::Gathering::answer),
        plain("pass", one_phone::Passing::answer),
        plain("debrief", one_phone::Holder::coaching),
    ];
    quick.into_iter().chain(searches.map(|search| Operation { is_search: true, ..search }))
}

/// One that needs no notebook.
fn plain<Fields, Reply>(
    name: &'static str,
    answer: fn(&Fields, Language) -> Answer<Reply>,
) -> Operation
where
    Fields: DeserializeOwned + Declared + 'static,
    Reply: Serialize + Declared + 'static,
{
    on_text(name, move |fields, _, language| answer(fields, language))
}

/// One that needs a notebook which can be read, and has no doubtful line.
fn on_game<Fields, Reply>(
    name: &'static str,
    answer: fn(&Fields, Voice<'_>) -> Answer<Reply>,
) -> Operation
where
    Fields: DeserializeOwned + Declared + 'static,
    Reply: Serialize + Declared + 'static,
{
    on_text(name, move |fields, text, language| in_voice(text, language, |it| answer(fields, it)))
}

fn on_text<Fields, Reply>(
    name: &'static str,
    answer: impl Fn(&Fields, &str, Language) -> Answer<Reply> + 'static,
) -> Operation
where
    Fields: DeserializeOwned + Declared + 'static,
    Reply: Serialize + Declared + 'static,
{
    Operation {
        name,
        is_search: false,
        answer: Box::new(move |request, text, language| {
            let fields = Fields::deserialize(request).map_err(Into::into);
            reply(language, fields.and_then(|fields| answer(&fields, text, language)))
        }),
        #[cfg(test)]
        declare: super::declarations::Types::pair::<Fields, Reply>,
    }
}

fn in_voice<T>(
    text: &str,
    language: Language,
    work: impl FnOnce(Voice<'_>) -> Answer<T>,
) -> Answer<T> {
    let notebook: Notebook = text.parse()?;
    let voice = Voice::at_table(&notebook).speaking(language);
    let answer =
        if notebook.doubts().is_empty() { work(voice) } else { Err(Error::Doubtful.into()) };
    answer.map_err(|failure| failure.in_voice(voice))
}
