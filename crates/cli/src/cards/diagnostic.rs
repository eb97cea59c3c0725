//! The card games' errors as failures.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use whodunit_cards::{Mistake, Notebook, NotebookError};
use whodunit_reports::text::inert;
use whodunit_reports::{Refusal, say};

use crate::failure::Failure;
use crate::language;

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal)
    }
}

impl From<Mistake> for Failure {
    fn from(mistake: Mistake) -> Self {
        Refusal::of_cause(language(), &mistake.cause).into()
    }
}

/// An error in a name given on the command line, where there is no line to show.
impl From<NotebookError> for Failure {
    fn from(error: NotebookError) -> Self {
        Refusal::of_cause(language(), &error.cause).into()
    }
}

impl From<whodunit_player::Error> for Failure {
    fn from(error: whodunit_player::Error) -> Self {
        Self::of(error)
    }
}

/// Shows `error` under its line.
pub(super) fn point_at(name: &str, text: &str, error: &NotebookError) -> Failure {
    let line = Notebook::lines(text).nth(error.line - 1).unwrap_or_default();
    let shown = |text: &str| inert(&text.replace('\t', " "));
    let (source, name) = (shown(line), inert(name));
    let span = shown(&line[..error.span.start]).len()..shown(&line[..error.span.end]).len();
    let snippet = Snippet::source(&source).line_start(error.line).path(&name);
    let Refusal { message, fix } = Refusal::of_line(language(), error);
    let title = Level::ERROR
        .with_name(say!(language(), terminal_error_label))
        .primary_title(inert(&message));
    let group = title.element(snippet.annotation(AnnotationKind::Primary.span(span)));
    let help = Level::HELP.with_name(say!(language(), terminal_help_label));
    let group = group.elements(fix.map(|fix| help.message(inert(&fix))));
    Failure::Rendered(Renderer::styled().render(&[group]))
}
