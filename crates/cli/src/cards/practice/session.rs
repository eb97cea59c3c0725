//! The loop of `practice`: a move or a command at each prompt.

use whodunit_cards::{Certainties, Offer, Owner};
use whodunit_player::{Move, Pencil, Practice, Prompt, Reach};
use whodunit_reports::consult::{Usage, looking};
use whodunit_reports::table::{write_layout, write_rules};
use whodunit_reports::{
    PracticeReport, examples, say, write_outlook, write_pencil_grid, write_placed,
};

use crate::cards::page::{BOLD, DIM, PLAIN, SURE, print, say};
use crate::cards::progress::Interrupt;
use crate::cards::prompt::LineReader;
use crate::cards::prompt::completion::Vocabulary;
use crate::cards::source::Source;
use crate::cards::store::Store;
use crate::cards::{advise, commands, consult, pencil, review, show};
use crate::failure::{ANSWERED, Failure, Outcome};
use crate::language;

pub(super) struct Session {
    store: Store,
    /// The file as this session last saw it.
    saved: String,
    practice: Practice,
    /// My own marks, if I play on paper.
    pencil: Option<Pencil>,
    prompt: LineReader,
    interrupt: Interrupt,
    /// What was proven when I was last told.
    known: Option<Certainties>,
    /// The prompts that I have been told how to answer.
    taught: Vec<Prompt>,
}

impl Session {
    pub(super) fn new(
        store: Store,
        saved: String,
        practice: Practice,
        pencil: Option<Pencil>,
    ) -> Result<Self, Failure> {
        let (prompt, interrupt) = (LineReader::new()?, Interrupt::new()?);
        Ok(Self {
            store,
            saved,
            practice,
            pencil,
            prompt,
            interrupt,
            known: None,
            taught: Vec::new(),
        })
    }

    pub(super) fn run(mut self) -> Outcome {
        self.save(self.practice.clone())?;
        let (source, usages) = (self.source()?, self.usages());
        self.prompt.offer(Vocabulary::of_table(source.notebook.table(), commands::names(&usages)));
        say(&PracticeReport::new(source.voice(), &self.practice).opening)?;
        commands::or_report(self.tell(true))?;
        // On paper, the proofs of what I missed are still to be asked for.
        while self.practice.due().is_some() || self.pencil.is_some() {
            let due = match self.practice.due() {
                Some(Prompt::Ask) if source.notebook.table().rules().answers().is_suggestion() => {
                    "suggest"
                }
                Some(Prompt::Ask) => "ask",
                Some(Prompt::Show { .. }) => "show",
                Some(Prompt::Accuse) => "accuse",
                Some(Prompt::Move) => "roll",
                Some(Prompt::Walk) => "walk",
                Some(Prompt::MustAccuse | Prompt::LastCall) => "final",
                None => "over",
            };
            let label = say!(language(), practice_prompt, due);
            match self.prompt.ask(&format!("{label}> "))?.filter(|line| !commands::is_quit(line)) {
                Some(line) if line.is_empty() && self.practice.due().is_none() => break,
                Some(line) => commands::or_report(self.obey(&line))?,
                None => break,
            }
        }
        let name = self.store.name();
        let file = shlex::try_quote(name).unwrap_or(name.into());
        say(&match self.practice.due() {
            Some(_) => say!(language(), practice_go_on, file),
            None => say!(language(), practice_review, file),
        })
    }

    fn source(&self) -> Result<Source, Failure> {
        Ok(Source::parse(self.store.name().to_owned(), self.practice.text().to_owned())?.at_table())
    }

    fn usages(&self) -> Vec<Usage> {
        let aids = match self.pencil {
            Some(_) => pencil::usages(),
            None => looking(crate::language()),
        };
        let moves = vec![
            ("accuse CARDS", say!(language(), practice_help_accuse)),
            ("hint", say!(language(), practice_help_hint)),
            ("auto", say!(language(), practice_help_auto)),
        ];
        let others = vec![
            ("turns", say!(language(), practice_help_turns)),
            ("rules", say!(language(), practice_help_rules)),
            ("resign", say!(language(), practice_help_resign)),
            ("help", say!(language(), practice_help_help)),
            ("quit", say!(language(), practice_help_quit)),
        ];
        let view = self.practice.view();
        let boxed = [
            (view.pawn().is_some(), ("roll", say!(language(), practice_help_roll))),
            (view.pawn().is_some(), ("passage", say!(language(), practice_help_passage))),
            (view.pawn().is_some(), ("stay", say!(language(), practice_help_stay))),
            (view.has_last_question(), ("last QUESTION", say!(language(), practice_help_last))),
            (!view.layout().is_free(), ("table", say!(language(), practice_help_table))),
        ];
        let boxed = boxed.into_iter().filter_map(|(applies, usage)| applies.then_some(usage));
        [boxed.collect(), moves, aids, others].concat()
    }

    /// Adopts `practice` once it is on disk.
    fn save(&mut self, practice: Practice) -> Result<(), Failure> {
        let text = practice.file(self.pencil.as_ref());
        if text != self.saved {
            self.store.replace(&self.saved, &text)?;
        }
        (self.saved, self.practice) = (text, practice);
        Ok(())
    }

    fn obey(&mut self, line: &str) -> Outcome {
        let (source, due, interrupt) =
            (self.source()?, self.practice.due(), self.interrupt.clone());
        let (command, rest) = commands::split(line);
        // `ask cy acl` and `show rope` are moves here, when they are due.
        let is_move = match (command.as_str(), due) {
            ("ask", Some(Prompt::Ask)) => self.practice.read(line).is_ok(),
            ("show", Some(Prompt::Show { .. })) => true,
            _ => false,
        };
        let pencil = self.pencil.as_mut();
        if let Some(outcome) =
            pencil.and_then(|pencil| interrupt.allow(|| pencil::obey(pencil, &source, line)))
        {
            return self.save(self.practice.clone()).and(outcome);
        }
        match (command.as_str(), rest, due) {
            ("help" | "?", "", _) => self.help(),
            ("turns" | "lines", "", _) => {
                let report = PracticeReport::new(source.voice(), &self.practice);
                print(|page| {
                    page.paragraph(PLAIN, &report.opening);
                    report.write_turns(page, true);
                })
            }
            ("rules", "", _) => print(|page| write_rules(page, language(), self.practice.view())),
            ("table", "", _) if !self.practice.view().layout().is_free() => {
                print(|page| write_layout(page, source.voice(), self.practice.view(), true))
            }
            ("hint", "", Some(Prompt::Show { asker, cards })) => {
                interrupt.allow(|| show::show(&source, asker, cards, false))
            }
            ("hint", "", Some(_)) => interrupt
                .allow(|| advise::show(&source, &Offer::default(), Reach::Anywhere, false, false)),
            ("resign", "", Some(_)) => {
                let mut practice = self.practice.clone();
                practice.resign()?;
                self.save(practice)?;
                self.tell(false)
            }
            _ => {
                let aid = || if is_move { None } else { consult::obey(&source, line) };
                if let Some(outcome) = interrupt.allow(aid) {
                    return outcome;
                }
                due.ok_or_else(|| Failure::new(say!(language(), practice_is_over)))?;
                let choice = match self.known.as_ref().and_then(Certainties::solution) {
                    Some(solution) if line.eq_ignore_ascii_case("accuse") => {
                        Some(Move::Accuse(solution))
                    }
                    _ => interrupt.allow(|| self.practice.read(line))?,
                };
                choice.map_or(Ok(ANSWERED), |choice| self.play(choice))
            }
        }
    }

    fn play(&mut self, choice: Move) -> Outcome {
        if let (Move::Accuse(guess), Some(known)) = (choice, &self.known)
            && let Some(card) = (guess - known.possible(Owner::Hidden)).first()
        {
            let card = self.practice.notebook().table().deck().name(card);
            if !self.prompt.confirm(&say!(language(), practice_confirm, card))? {
                return Ok(ANSWERED);
            }
        }
        let mut practice = self.practice.clone();
        self.interrupt.allow(|| practice.play(choice))?;
        self.save(practice)?;
        self.tell(false)
    }

    /// Tells the turns since my last move, or `all` of them, and then what is asked of me.
    fn tell(&mut self, all: bool) -> Outcome {
        let source = self.source()?;
        let voice = source.voice();
        let report = PracticeReport::new(voice, &self.practice);
        print(|page| report.write_turns(page, all))?;
        let (Some(due), Some(asked)) = (self.practice.due(), &report.due) else {
            return self.close(&source, &report);
        };
        let odds = self.pencil.is_none().then(|| self.interrupt.allow(|| source.notebook.odds()));
        let odds = odds.and_then(Result::ok);
        let before =
            std::mem::replace(&mut self.known, odds.as_ref().map(|odds| odds.certainties.clone()));
        let view = self.practice.view();
        print(|page| {
            if let Some(odds) = &odds {
                before.iter().for_each(|it| write_placed(page, voice, it, &odds.certainties));
                // On a board, the turn has begun with the same figures.
                if due != Prompt::Ask || all || view.pawn().is_none() {
                    write_outlook(page, voice, odds, due);
                }
            }
            if let Some(pencil) = self.pencil.as_ref().filter(|_| all) {
                page.gap();
                write_pencil_grid(page, voice, pencil);
                page.paragraph(DIM, &say!(language(), practice_mark_it));
            }
            if due == Prompt::Walk || due == Prompt::Ask && view.pawn().is_none() {
                write_layout(page, voice, self.practice.view(), false);
            }
            match due {
                Prompt::Accuse => page.paragraph(BOLD, &say!(language(), practice_end_turn)),
                _ => page.paragraph(BOLD, asked),
            }
            let is_new = !self.taught.contains(&due);
            self.taught.extend(is_new.then_some(due));
            let lesson = match due {
                Prompt::Ask => {
                    say!(language(), practice_example, example = examples::on_offer(view))
                }
                Prompt::Move => say!(language(), practice_teach_move),
                Prompt::Walk => say!(language(), practice_teach_walk),
                Prompt::MustAccuse | Prompt::LastCall => {
                    say!(language(), practice_teach_accuse, may_pass = due == Prompt::LastCall)
                }
                Prompt::Show { .. } | Prompt::Accuse => return,
            };
            if is_new {
                page.paragraph(DIM, &lesson);
            }
        })
    }

    fn close(&self, source: &Source, report: &PracticeReport) -> Outcome {
        if let Some(ending) = &report.ending {
            print(|page| page.paragraph(if ending.won { SURE } else { BOLD }, &ending.text))?;
        }
        self.interrupt.allow(|| {
            print(|page| page.line(""))?;
            review::coach(source, false)?;
            self.pencil.as_ref().map_or(Ok(ANSWERED), |pencil| {
                print(|page| page.line("")).and_then(|_| pencil::check(pencil, source, None))
            })
        })
    }

    fn help(&self) -> Outcome {
        let example = examples::on_offer(self.practice.view());
        print(|page| {
            page.paragraph(PLAIN, &say!(language(), practice_help, example));
            page.usages(&self.usages());
        })
    }
}
