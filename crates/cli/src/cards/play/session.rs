//! The loop of `play`: a turn or a command at each prompt.

use whodunit_cards::{Draft, Error, Notebook, NotebookError};
use whodunit_reports::{ConflictReport, OddsReport, play, say};

use crate::cards::diagnostic::point_at;
use crate::cards::page::{DIM, PLAIN, print, say};
use crate::cards::progress::Interrupt;
use crate::cards::prompt::LineReader;
use crate::cards::prompt::completion::Vocabulary;
use crate::cards::source::Source;
use crate::cards::store::Store;
use crate::cards::{commands, consult};
use crate::failure::{ANSWERED, Failure, Outcome};
use crate::language;

pub(super) struct Session {
    store: Store,
    prompt: LineReader,
    interrupt: Interrupt,
    /// Changes other than a turn at the end, which `undo` finds in the file.
    corrections: Vec<Correction>,
    undone: Vec<Undone>,
    /// The last turn typed was not kept, so those pasted after it are out of step.
    skipped: bool,
}

/// The text on both sides of a change.
struct Correction {
    before: String,
    after: String,
}

enum Undone {
    Turn(String),
    Correction(Correction),
}

/// A line in full, and where it goes.
#[derive(Clone, Copy, PartialEq)]
enum Edit<'a> {
    Add(&'a str),
    Insert(usize, &'a str),
    Fix(usize, &'a str),
}

impl Edit<'_> {
    /// The changed notebook, and the number of that line.
    fn applied(self, mut draft: Draft) -> Result<(Draft, usize), Failure> {
        let line = match self {
            Self::Add(said) => draft.add(None, said),
            Self::Insert(line, said) => draft.add(Some(line), said),
            Self::Fix(line, said) => draft.rewrite(line, said).map(|()| line),
        };
        Ok((draft, line?))
    }
}

impl Session {
    pub(super) fn new(store: Store, prompt: LineReader) -> Result<Self, Failure> {
        let (corrections, undone, skipped) = Default::default();
        Ok(Self { store, prompt, interrupt: Interrupt::new()?, corrections, undone, skipped })
    }

    pub(super) fn run(mut self) -> Outcome {
        let draft = self.load()?;
        say(&play::greeting(language(), draft.notebook(), self.store.name()))?;
        commands::or_report(self.tell(None, &draft))?;
        loop {
            // A file that has become unreadable is reported once a line is typed.
            let next = self.load().ok().and_then(|draft| {
                let (notebook, table) = (draft.notebook(), draft.notebook().table());
                self.prompt.offer(Vocabulary::of_table(table, commands::names(&usages(notebook))));
                let in_step = !(self.skipped && self.prompt.has_waiting());
                let next = notebook.next_player().filter(|_| in_step);
                next.map(|seat| table.player(seat).to_owned())
            });
            match self.prompt.ask(&format!("{}> ", next.as_deref().unwrap_or_default()))? {
                Some(line) if line.is_empty() => {}
                Some(line) if !commands::is_quit(&line) => {
                    commands::or_report(self.obey(&line, next.as_deref()))?;
                }
                _ => return Ok(ANSWERED),
            }
        }
    }

    /// Reads the file afresh, so that changes made elsewhere are never overwritten.
    fn load(&self) -> Result<Draft, Failure> {
        self.parse(&self.store.read()?)
    }

    fn parse(&self, text: &str) -> Result<Draft, Failure> {
        text.parse().map_err(|error| point_at(self.store.name(), text, &error))
    }

    fn source(&self, draft: &Draft) -> Source {
        Source::of(self.store.name(), draft)
    }

    /// `offered` is the player whom the prompt named, whatever the file has come to say.
    fn obey(&mut self, line: &str, offered: Option<&str>) -> Outcome {
        let draft = self.load()?;
        let notebook = draft.notebook();
        let next = offered.and_then(|name| {
            notebook.table().seats().find(|&seat| notebook.table().player(seat) == name)
        });
        // A line that reads as an event is one, so a player may be called Ask or Grid.
        let unreadable = match draft.spell_out(line, next) {
            Ok(full) => return self.write(draft, Edit::Add(&full)),
            Err(unreadable) => unreadable,
        };
        if let Some(outcome) = self.interrupt.allow(|| consult::obey(&self.source(&draft), line)) {
            return outcome;
        }
        let (command, rest) = commands::split(line);
        let (number, turn) = commands::split(rest);
        match (command.as_str(), number.trim_end_matches(':').parse::<usize>().ok(), turn) {
            ("undo", ..) if rest.is_empty() => self.undo(draft),
            ("redo", ..) if rest.is_empty() => self.redo(draft),
            ("help" | "?", ..) if rest.is_empty() => {
                print(|page| play::write_help(page, language(), &draft, &usages(notebook)))
            }
            ("mend", Some(number), "") => self.mend(&draft, number),
            ("drop" | "fix" | "insert", Some(line), _)
                if notebook.recorded_lines().all(|other| other != line) =>
            {
                Err(Failure::new(say!(language(), play_not_a_turn, line)))
            }
            ("drop", Some(line), "") => {
                let mut changed = draft.clone();
                changed.strike(line)?;
                self.correct(&draft, &changed)?;
                self.tell_removal(&draft, line, &changed)
            }
            ("fix" | "insert", Some(line), turn) => {
                self.retype(draft, command == "fix", line, turn)
            }
            _ => Err(commands::misuse(&usages(notebook), line).unwrap_or_else(|| {
                self.skipped = true;
                self.blame(&draft, line, &unreadable)
            })),
        }
    }

    /// Shows `error` under the line as it was typed.
    fn blame(&self, draft: &Draft, typed: &str, error: &NotebookError) -> Failure {
        let lines = Vec::from_iter(Notebook::lines(draft.text()).chain([typed]));
        point_at(self.store.name(), &lines.join("\n"), error)
    }

    /// `fix` or `insert`. The turn is asked for unless it is `typed` already.
    fn retype(&mut self, draft: Draft, is_fix: bool, line: usize, typed: &str) -> Outcome {
        let notebook = draft.notebook();
        let earlier = notebook.entries().partition_point(|entry| entry.line < line);
        // As it stands, since writing a doubtful line out in full would settle it unasked.
        let (next, old) = match notebook.event_on(line) {
            Some(event) if is_fix => (event.player(), said_on(&draft, line)),
            _ => (notebook.until(earlier).next_player(), ""),
        };
        let name = next.map_or("", |seat| notebook.table().player(seat));
        let typed = match typed {
            "" => {
                self.prompt.ask_to_edit(&format!("{line:>4} | {name}> "), old)?.unwrap_or_default()
            }
            typed => typed.to_owned(),
        };
        if typed.is_empty() {
            return say(&say!(language(), play_unchanged));
        }
        let full =
            draft.spell_out(&typed, next).map_err(|error| self.blame(&draft, &typed, &error))?;
        self.write(draft, if is_fix { Edit::Fix(line, &full) } else { Edit::Insert(line, &full) })
    }

    /// Makes `edit` and tells what follows, unless it brings a conflict that the player rejects.
    fn write(&mut self, mut old: Draft, edit: Edit<'_>) -> Outcome {
        let (mut new, mut line) = edit.applied(old.clone())?;
        let conflict = self
            .interrupt
            .allow(|| new.notebook().slip().filter(|_| old.notebook().slip().is_none()));
        if let Some(conflict) = conflict.clone() {
            let source = self.source(&new);
            print(|page| {
                ConflictReport::new(source.voice(), conflict).write(page, source.voice())
            })?;
            if !self.prompt.confirm(&say!(language(), play_keep_anyway, line))? {
                self.skipped = true;
                return say(&say!(language(), play_not_kept));
            }
        }
        let adds_record =
            new.notebook().recorded_lines().count() > old.notebook().recorded_lines().count();
        match edit {
            // A turn goes at the end, whatever another session has put there meanwhile.
            Edit::Add(_) => self.store.change(|now| {
                if now != old.text() {
                    old = self.parse(now)?;
                    (new, line) = edit.applied(old.clone())?;
                }
                Ok(new.text().to_owned())
            })?,
            _ => self.store.replace(old.text(), new.text())?,
        }
        if !(matches!(edit, Edit::Add(_)) && adds_record) {
            self.corrections
                .push(Correction { before: old.text().into(), after: new.text().into() });
        }
        self.skipped = false;

        let written = Notebook::lines(new.text()).nth(line - 1).unwrap_or_default();
        print(|page| page.numbered(line, DIM, written))?;
        let (was, now) = (old.notebook(), new.notebook());
        let is_same_game = now.entries() == was.entries()
            && now.doubts() == was.doubts()
            && now.table().header() == was.table().header();
        match conflict {
            Some(_) => say(&say!(language(), play_kept)),
            None if is_same_game => Ok(ANSWERED),
            None => self.tell((now.entries().len() > was.entries().len()).then_some(was), &new),
        }
    }

    /// Saves a change that `undo` will take back whole.
    fn correct(&mut self, old: &Draft, new: &Draft) -> Result<(), Failure> {
        self.store.replace(old.text(), new.text())?;
        self.corrections.push(Correction { before: old.text().into(), after: new.text().into() });
        Ok(())
    }

    /// Takes the mend of this number, for the first doubt.
    fn mend(&mut self, draft: &Draft, number: usize) -> Outcome {
        let chosen = draft.notebook().doubts().first().and_then(|doubt| {
            Some((doubt.line, draft.mends(doubt).into_iter().nth(number.checked_sub(1)?)?.1))
        });
        let (line, mended) = chosen.ok_or_else(|| Failure::new(say!(language(), play_no_mend)))?;
        self.correct(draft, &mended)?;
        say(&say!(language(), play_mended, line))?;
        self.tell(None, &mended)
    }

    fn undo(&mut self, draft: Draft) -> Outcome {
        if let Some(last) = self.corrections.pop_if(|last| last.after == draft.text()) {
            self.store.replace(&last.after, &last.before)?;
            let restored = self.parse(&last.before)?;
            self.undone.push(Undone::Correction(last));
            say(&say!(language(), play_undone))?;
            return self.tell(None, &restored);
        }
        let line = draft.notebook().recorded_lines().max();
        let line = line.ok_or_else(|| Failure::new(say!(language(), play_no_undo)))?;
        let (shorter, _) = Edit::Fix(line, "").applied(draft.clone())?;
        self.store.replace(draft.text(), shorter.text())?;
        self.undone.push(Undone::Turn(said_on(&draft, line).to_owned()));
        self.tell_removal(&draft, line, &shorter)
    }

    /// A turn can be put back after others have been typed; a correction only where it was made.
    fn redo(&mut self, draft: Draft) -> Outcome {
        match self.undone.pop() {
            Some(Undone::Turn(said)) => self.write(draft, Edit::Add(&said)),
            Some(Undone::Correction(Correction { before, after })) if before == draft.text() => {
                let changed = self.parse(&after)?;
                self.correct(&draft, &changed)?;
                say(&say!(language(), play_redone))?;
                self.tell(None, &changed)
            }
            Some(_) => Err(Failure::new(say!(language(), play_stale_redo))),
            None => Err(Failure::new(say!(language(), play_no_redo))),
        }
    }

    fn tell_removal(&self, old: &Draft, line: usize, new: &Draft) -> Outcome {
        print(|page| {
            page.paragraph(PLAIN, &say!(language(), play_taken_back));
            page.quote(self.source(old).voice(), &old.notebook().lines_from(line));
        })?;
        self.tell(None, new)
    }

    /// Says what `now` proves that `before` did not, and what remains.
    fn tell(&self, before: Option<&Notebook>, now: &Draft) -> Outcome {
        let source = self.source(now);
        let (voice, notebook) = (source.voice(), now.notebook());
        let counted =
            || notebook.odds().and_then(|odds| Ok((OddsReport::new(voice, &odds)?, odds)));
        self.interrupt.allow(|| match counted() {
            Ok((report, odds)) => print(|page| {
                before.inspect(|before| play::write_news(page, voice, before, &odds));
                report.write_likeliest(page, language(), 1);
                if notebook.may_peek() {
                    page.paragraph(PLAIN, &say!(language(), play_peek));
                }
            }),
            Err(Error::Cancelled) => say(&say!(language(), play_stopped)),
            Err(Error::Doubtful) => print(|page| play::write_doubts(page, voice, now)),
            Err(error) => source.refuse(false, error),
        })
    }
}

fn usages(notebook: &Notebook) -> Vec<(&'static str, String)> {
    [whodunit_reports::consult::usages(language(), notebook.table()), play::usages(language())]
        .concat()
}

/// What `line` says, without its comment.
fn said_on(draft: &Draft, line: usize) -> &str {
    let text = Notebook::lines(draft.text()).nth(line - 1).unwrap_or_default();
    text.split('#').next().unwrap_or_default().trim()
}
