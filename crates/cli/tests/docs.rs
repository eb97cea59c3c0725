//! Runs every `console` block of the README and the manual.

#[test]
fn the_examples_print_what_the_docs_show() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    trycmd::TestCases::new()
        .env("LC_ALL", "C")
        .case("README.md")
        .case("README.ko.md")
        .case("docs/*.md");
}
