//! A practice game: what happened, and what is asked of me.

use whodunit_player::{Practice, Prompt};

use crate::screen::{DIM, PLAIN, Page};
use crate::table::{StoryLine, TableEnding, story};
use crate::turn::the_deal;
use crate::{Voice, say, table};

/// A practice game at my next decision, or at its end.
#[derive(Clone, Debug)]
pub struct PracticeReport {
    /// The game, the rivals and my hand, in a few sentences.
    pub opening: String,
    /// Every turn and walk so far, but for a suggestion that waits for my card.
    pub story: Vec<StoryLine>,
    /// Those since my last move.
    pub news: Vec<StoryLine>,
    /// What is asked of me, until the game is over.
    pub due: Option<String>,
    /// How it ended, once it is.
    pub ending: Option<TableEnding>,
}

impl PracticeReport {
    /// Words `practice`, whose notebook `voice` speaks of.
    pub fn new(voice: Voice<'_>, practice: &Practice) -> Self {
        let (game, due) = (practice.game(), practice.game().due());
        let mut story = story::lines(voice, game.view(practice.seat()), due);
        if let Some((_, Prompt::Show { .. })) = due {
            story.truncate(story.iter().rposition(|line| line.turn.is_some()).unwrap_or(0));
        }
        let mut trips = 0;
        let news = story.iter().filter(|line| match line.turn {
            Some(turn) => turn > practice.turns_before_news(),
            None => {
                trips += 1;
                trips > practice.trips_before_news()
            }
        });
        let (title, deal) = (voice.language().title(voice.table().rules()), the_deal(voice));
        let (level, seed) = (practice.level().name(), practice.seed());
        Self {
            opening: say!(voice.language(), practice_opening, title, level, seed, deal),
            news: news.cloned().collect(),
            story,
            due: practice.due().map(|prompt| table::asked(voice, practice.view(), prompt)),
            ending: ending(voice, practice),
        }
    }

    /// The turns and walks since my last move, or `all` of them.
    pub fn write_turns(&self, page: &mut Page, all: bool) {
        for line in if all { &self.story } else { &self.news } {
            match line.turn {
                Some(turn) => page.numbered(turn, PLAIN, &line.text),
                None => page.item("     | ", DIM, &line.text),
            }
        }
    }
}

/// How `practice` ended, once it has.
pub(crate) fn ending(voice: Voice<'_>, practice: &Practice) -> Option<TableEnding> {
    let (language, solution) = (voice.language(), voice.table().list(practice.solution()?));
    let mut ending = TableEnding::new(voice, practice.winner(), practice.game().score());
    if practice.view().is_out() {
        ending.text = say!(language, practice_out);
    } else if practice.game().due().is_some() {
        ending.text = say!(language, practice_gave_up);
    }
    ending.text = [ending.text, say!(language, practice_solution, solution)].join(" ");
    Some(ending)
}
