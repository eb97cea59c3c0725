//! Writes the requests and replies as TypeScript, for the page's type checker.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::party::host::{Caller, Wish};
use super::refusal::Refusal;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/files/js/protocol.d.ts");
const COMMAND: &str = "PROTOCOL=overwrite cargo test -p whodunit-page --lib";

/// Each declaration, by the name of its type.
pub(super) struct Types(Config, BTreeMap<String, String>);

impl TypeVisitor for Types {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        if T::output_path().is_some() {
            let declaration =
                format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.0));
            if self.1.insert(T::ident(&self.0), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

impl Types {
    pub(super) fn pair<Fields: TS + 'static, Reply: TS + 'static>(&mut self) -> String {
        self.visit::<Fields>();
        self.visit::<Reply>();
        format!("[{}, {}]", Fields::name(&self.0), Reply::name(&self.0))
    }
}

fn declarations() -> String {
    let mut types = Types(Config::new().with_large_int("number"), BTreeMap::new());
    types.visit::<Refusal>();
    types.pair::<Caller, Wish>();
    let operations = super::operations::all()
        .map(|operation| format!("  {}: {};\n", operation.name, (operation.declare)(&mut types)));
    let operations = String::from_iter(operations);
    let text = format!(
        "// Generated from crates/page/src/request by `{COMMAND}`.\n\n\
         /** Each request's fields beside the notebook, and its reply. */\n\
         export interface Operations {{\n{operations}}}\n\n{}",
        Vec::from_iter(types.1.into_values()).join("\n")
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
