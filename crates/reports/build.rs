//! Turns the catalogue in `i18n/` into Rust. Each key is a type, with a field for each argument, and a
//! static of its own, so that a program carries only the messages that it says.
//!
//! The build fails unless every language has the keys of English, and asks for no other arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};

type Arguments = BTreeSet<String>;

struct Message {
    source: String,
    arguments: Arguments,
}

fn main() {
    println!("cargo::rerun-if-changed=i18n");
    let root = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("i18n");
    println!("cargo::metadata=folder={}", root.display());
    let mut languages = names_in(&root);
    languages.sort_by_key(|language| language != "en");

    let (mut keys, mut all) = (String::new(), String::new());
    for area in names_in(&root.join("en")) {
        let files = Vec::from_iter(languages.iter().map(|it| messages(&root.join(it).join(&area))));
        for key in BTreeSet::from_iter(files.iter().flat_map(BTreeMap::keys)) {
            let versions = Vec::from_iter(files.iter().zip(&languages).map(|(file, language)| {
                file.get(key).unwrap_or_else(|| panic!("{language}/{area} lacks `{key}`"))
            }));
            let given = &versions[0].arguments;
            for (version, language) in versions.iter().zip(&languages) {
                let fits = version.arguments.is_subset(given);
                assert!(fits, "{language}/{area}: `{key}` has only {given:?}");
            }
            let fields = String::from_iter(given.iter().map(|name| format!("pub {name}: (),")));
            let sources = Vec::from_iter(versions.iter().map(|version| &version.source));
            keys += &format!("pub struct {key} {{ {fields} }}\n");
            keys += &format!("pub static {key}: Message = Message::new({sources:?});\n");
            all += &format!("({key:?}, &{key}),");
        }
    }
    keys += &format!("#[cfg(test)] pub static ALL: &[(&str, &Message)] = &[{all}];");

    let codes = format!("const CODES: [&str; {}] = {languages:?};", languages.len());
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("keys.rs"), keys).unwrap();
    fs::write(out.join("codes.rs"), codes).unwrap();
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    Vec::from_iter(BTreeSet::from_iter(names.filter(|name| !name.starts_with('.'))))
}

fn messages(path: &Path) -> BTreeMap<String, Message> {
    let place = path.display();
    let source = fs::read_to_string(path).unwrap_or_else(|error| panic!("{place}: {error}"));
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        panic!("{place}:{line}: {}", errors[0]);
    });
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(mut message) = entry else { continue };
        let (key, mut arguments) = (message.id.name, Arguments::new());
        in_pattern(message.value.as_ref().expect("a message has a value"), &mut arguments);
        (message.id.name, message.comment) = ("m", None);
        let alone = Resource { body: vec![Entry::Message(message)] };
        let message = Message { source: fluent_syntax::serializer::serialize(&alone), arguments };
        assert!(messages.insert(key.into(), message).is_none(), "{place}: `{key}` twice");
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
