//! Compiles the page's part of the catalogue into `words.js`, so that its own words need no engine.
//! The build of `whodunit-reports` has already checked every language against English.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

const PREAMBLE: &str = r#"// Generated from the catalogue's page.ftl.
import { choose } from "./choose.js";
/**
 * @template {string} Name
 * @typedef {(values: Record<Name, string | number | boolean>) => string} Message
 */
"#;

/// A message as a JavaScript expression of `values`, and the arguments that it reads.
type Compiled = (String, BTreeSet<String>);

fn main() {
    let catalogue = PathBuf::from(env::var_os("DEP_WHODUNIT_CATALOGUE_FOLDER").unwrap());
    println!("cargo::rerun-if-changed=files");
    println!("cargo::rerun-if-changed={}", catalogue.display());
    let folders = fs::read_dir(&catalogue).unwrap().map(|entry| entry.unwrap().path());
    let folders = folders.filter(|folder| folder.is_dir());
    let codes =
        BTreeSet::from_iter(folders.map(|it| it.file_name().unwrap().display().to_string()));

    let english = messages(&catalogue, "en");
    let object = |code: &str| {
        // English says which messages take arguments, even where another language needs none.
        let member = |(key, (body, _)): (String, Compiled)| match &english[&key].1 {
            names if names.is_empty() => format!("{key}: {body},\n"),
            names => {
                let names = Vec::from_iter(names.iter().map(|name| format!("{name:?}"))).join("|");
                format!("{key}: /** @type {{Message<{names}>}} */ ((values) => {body}),\n")
            }
        };
        format!("{{\n{}}}", String::from_iter(messages(&catalogue, code).into_iter().map(member)))
    };
    let others = codes.iter().filter(|code| *code != "en");
    let others = String::from_iter(others.map(|code| format!(", {code:?}: {}", object(code))));
    let module = format!(
        "{PREAMBLE}const en = {};\n/** @type {{Record<string, typeof en>}} */\n\
         export const WORDS = {{ en{others} }};\n",
        object("en")
    );
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("words.js"), module).unwrap();
}

fn messages(catalogue: &Path, language: &str) -> BTreeMap<String, Compiled> {
    let source = fs::read_to_string(catalogue.join(language).join("page.ftl")).unwrap();
    let entries = fluent_syntax::parser::parse(source.as_str()).unwrap().body;
    let compile = |entry| {
        let Entry::Message(message) = entry else { return None };
        let mut compiler = Compiler { language, arguments: BTreeSet::new() };
        let body = compiler.pattern(&message.value?);
        Some((message.id.name.to_owned(), (body, compiler.arguments)))
    };
    entries.into_iter().filter_map(compile).collect()
}

struct Compiler<'a> {
    language: &'a str,
    arguments: BTreeSet<String>,
}

impl Compiler<'_> {
    /// Rust's escapes in a quoted string are also JavaScript's.
    fn pattern(&mut self, pattern: &Pattern<&str>) -> String {
        let parts = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } => format!("{value:?}"),
            PatternElement::Placeable { expression } => {
                format!("String({})", self.expression(expression))
            }
        });
        Vec::from_iter(parts).join(" + ")
    }

    fn expression(&mut self, expression: &Expression<&str>) -> String {
        let key = |variant: &Variant<&str>| match variant.key {
            VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                format!("{key:?}")
            }
        };
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                let (language, value) = (self.language, self.inline(selector));
                let default = key(variants.iter().find(|variant| variant.default).unwrap());
                let cases =
                    variants.iter().map(|it| format!("{}: {},", key(it), self.pattern(&it.value)));
                format!(
                    "choose({language:?}, {value}, {{{}}}, {default})",
                    String::from_iter(cases)
                )
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) -> String {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.to_owned());
                format!("values.{}", id.name)
            }
            InlineExpression::StringLiteral { value } => format!("\"{value}\""),
            other => panic!("page.ftl may use only arguments, strings and selectors: {other:?}"),
        }
    }
}
