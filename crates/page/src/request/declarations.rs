//! Writes the requests and replies as TypeScript, for the page's type checker.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::{
    catalogue, contests, facts, file, header, judgement, odds, party, practice, puzzle, refusal,
    review, revise, view, why,
};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/files/js/protocol.d.ts");
const COMMAND: &str = "PROTOCOL=overwrite cargo test -p whodunit-page --lib";

#[derive(TS)]
struct Nothing {}

#[derive(TS)]
struct Text {
    #[expect(dead_code, reason = "only its declaration is wanted")]
    notebook: String,
}

struct Declarations {
    config: Config,
    types: BTreeMap<String, String>,
    operations: String,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        if T::output_path().is_some() {
            let declaration =
                format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            if self.types.insert(T::ident(&self.config), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

impl Declarations {
    /// A request is `Base`, with or without a notebook, and `Fields`.
    fn operation<Base: TS + 'static, Fields: TS + 'static, Reply: TS + 'static>(
        &mut self,
        op: &str,
    ) {
        let config = &self.config;
        let parts = [Base::ident(config), Fields::ident(config)];
        let request = Vec::from_iter(parts.into_iter().filter(|part| part != "Nothing"));
        let request = if request.is_empty() { "object".to_owned() } else { request.join(" & ") };
        self.operations += &format!("  {op}: [{request}, {}];\n", Reply::ident(config));
        self.visit::<Base>();
        self.visit::<Fields>();
        self.visit::<Reply>();
    }
}

fn declarations() -> String {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, types: BTreeMap::new(), operations: String::new() };
    all.visit::<refusal::Refusal>();
    all.operation::<Nothing, Nothing, catalogue::Catalogue>("games");
    all.operation::<Nothing, catalogue::Dealing, catalogue::Deal>("deal");
    all.operation::<Nothing, header::Header, view::View>("start");
    all.operation::<Text, Nothing, file::Admitted>("admit");
    all.operation::<Text, file::Marked, file::File>("file");
    all.operation::<Text, Nothing, view::View>("read");
    all.operation::<Text, revise::Revision, revise::Revised>("revise");
    all.operation::<Text, odds::Counting, odds::Odds>("odds");
    all.operation::<Text, odds::Proving, odds::Proven>("proven");
    all.operation::<Text, Nothing, odds::Change>("change");
    all.operation::<Text, why::Mark, whodunit_reports::WhyReport>("why");
    all.operation::<Text, Nothing, review::Review>("review");
    all.operation::<Text, judgement::Situation, judgement::Verdict>("advise");
    all.operation::<Text, judgement::Challenge, judgement::BestShow>("show");
    all.operation::<Text, Nothing, judgement::Rivals>("rivals");
    all.operation::<Text, Nothing, review::Coaching>("coach");
    all.operation::<Nothing, practice::Invitation, view::View>("practise");
    all.operation::<Text, practice::Play, revise::Revised>("play");
    all.operation::<Text, practice::Paper, whodunit_reports::PaperReport>("check");
    all.operation::<Text, Nothing, facts::Facts>("facts");
    all.operation::<Nothing, party::round::Gathering, party::round::Passed>("gather");
    all.operation::<Nothing, party::round::Passing, party::round::Passed>("pass");
    all.operation::<Nothing, party::round::Holder, review::Coaching>("debrief");
    all.visit::<party::host::Caller>();
    all.visit::<party::host::Wish>();
    all.operation::<Nothing, puzzle::Puzzling, puzzle::Puzzle>("puzzle");
    all.operation::<Nothing, contests::Studying, whodunit_reports::lesson::Lesson>("lesson");
    all.operation::<Nothing, contests::Pasted, whodunit_reports::judge::PastedReport>("outputs");
    all.operation::<Nothing, contests::ducks::Recording, contests::ducks::Lanes>("ducks");
    all.operation::<Nothing, contests::vienna::Stepping, contests::vienna::Moment>("vienna");
    all.operation::<Nothing, contests::vienna::Generating, contests::vienna::Generated>("generate");
    all.operation::<Nothing, contests::broadcast::Judging, contests::broadcast::Judged>("table");
    all.operation::<Nothing, contests::broadcast::Watching, contests::broadcast::Ring>("ring");
    all.operation::<Nothing, contests::broadcast::Planning, contests::broadcast::Planned>("plan");
    all.types.remove("Nothing");
    let types = Vec::from_iter(all.types.into_values()).join("\n");
    let text = format!(
        "// Generated from crates/page/src/request by `{COMMAND}`.\n\n\
         /** Each request's fields, and its reply. */\n\
         export interface Operations {{\n{}}}\n\n{types}",
        all.operations
    );
    text.lines().map(|line| line.trim_end().to_owned() + "\n").collect()
}

#[test]
fn the_declarations_are_up_to_date() {
    if std::env::var("PROTOCOL").as_deref() == Ok("overwrite") {
        std::fs::write(PATH, declarations()).unwrap();
    }
    let kept = std::fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(kept == declarations(), "the page's types are stale: run `{COMMAND}`");
}
