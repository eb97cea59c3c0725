//! Turns the catalogue in `i18n/` into Rust: a type for each key, with a field for each argument.
//! The build fails unless every language has the keys of English, and asks for no other arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Arguments = BTreeSet<String>;

fn main() {
    println!("cargo::rerun-if-changed=i18n");
    let root = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("i18n");
    println!("cargo::metadata=folder={}", root.display());
    let mut languages = names_in(&root);
    languages.sort_by_key(|language| language != "en");
    let areas = names_in(&root.join("en"));

    let mut keys = String::new();
    for (index, area) in areas.iter().enumerate() {
        let english = messages(&root.join("en").join(area));
        for language in &languages[1..] {
            let translated = messages(&root.join(language).join(area));
            for key in english.keys().chain(translated.keys()) {
                let both = english.get(key).zip(translated.get(key));
                let (given, used) = both.unwrap_or_else(|| {
                    panic!("{area}: `{key}` must be in both en and {language}");
                });
                assert!(used.is_subset(given), "{language}/{area}: `{key}` has only {given:?}");
            }
        }
        for (key, arguments) in english {
            let fields = String::from_iter(arguments.iter().map(|name| format!("pub {name}: (),")));
            keys += &format!("pub struct {key} {{ {fields} }}\n");
            keys += &format!("impl {key} {{ pub const AREA: usize = {index}; }}\n");
        }
    }

    let sources = String::from_iter(languages.iter().map(|language| {
        let include = |area| format!("include_str!({:?}),", root.join(language).join(area));
        format!("({language:?}, [{}]),", String::from_iter(areas.iter().map(include)))
    }));
    let catalogue = format!(
        "const LANGUAGES: usize = {};\nconst AREAS: usize = {};\n\
         static CATALOGUE: [(&str, [&str; AREAS]); LANGUAGES] = [{sources}];\n",
        languages.len(),
        areas.len()
    );
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("keys.rs"), keys).unwrap();
    fs::write(out.join("catalogue.rs"), catalogue).unwrap();
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    Vec::from_iter(BTreeSet::from_iter(names.filter(|name| !name.starts_with('.'))))
}

fn messages(path: &Path) -> BTreeMap<String, Arguments> {
    let place = path.display();
    let source = fs::read_to_string(path).unwrap_or_else(|error| panic!("{place}: {error}"));
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        panic!("{place}:{line}: {}", errors[0]);
    });
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let (key, mut arguments) = (message.id.name, Arguments::new());
            in_pattern(&message.value.expect("a message has a value"), &mut arguments);
            assert!(messages.insert(key.into(), arguments).is_none(), "{place}: `{key}` twice");
        }
    }
    messages
}

fn in_pattern(pattern: &Pattern<&str>, found: &mut Arguments) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, found);
        }
    }
}

fn in_expression(expression: &Expression<&str>, found: &mut Arguments) {
    match expression {
        Expression::Inline(inline) => in_inline(inline, found),
        Expression::Select { selector, variants } => {
            in_inline(selector, found);
            variants.iter().for_each(|variant| in_pattern(&variant.value, found));
        }
    }
}

fn in_inline(inline: &InlineExpression<&str>, found: &mut Arguments) {
    match inline {
        InlineExpression::VariableReference { id } => drop(found.insert(id.name.into())),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| in_inline(argument, found));
        }
        InlineExpression::Placeable { expression } => in_expression(expression, found),
        InlineExpression::MessageReference { id, .. } => {
            panic!("a message is whole, and does not borrow from `{}`", id.name)
        }
        _ => {}
    }
}
