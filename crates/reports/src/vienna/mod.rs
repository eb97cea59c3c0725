//! The contest's Black Vienna, explained.

mod argument;
mod fault;

use serde::Serialize;
use whodunit_vienna::{Game, Letters, Player};

use self::argument::MOST_TURNS;
pub use self::argument::{Argument, Disagreement};
use crate::text::{hanging, lines, right};
use crate::{Language, say};

/// So many gangs, indented, fill a line.
const GANGS_PER_LINE: usize = 19;

/// What each player knew in one game, and when. Players are numbered from 1.
#[derive(Clone, Debug, Serialize)]
pub struct GameReport {
    /// Its number in the input, from 1.
    pub game: u64,
    /// The answer: the first turn after which someone knows the gang.
    pub known_after: Option<usize>,
    /// Who knows it then.
    pub knowers: Vec<usize>,
    /// The hidden cards.
    pub gang: String,
    /// Each player's cards.
    pub hands: [String; 3],
    /// Every turn.
    pub turns: Vec<InquiryReport>,
    /// The gangs that each player cannot rule out after the last turn.
    pub candidates: [Vec<String>; 3],
    /// The reason, if it was asked for and is not too long.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<Argument>,
}

/// One turn of a game.
#[derive(Clone, Debug, Serialize)]
pub struct InquiryReport {
    /// Who was asked.
    pub player: usize,
    /// The letters shown to them.
    pub question: String,
    /// How many of those they hold.
    pub answer: u8,
    /// How many gangs each player considers afterwards.
    pub remaining: [usize; 3],
}

impl GameReport {
    /// The counts alone.
    pub fn counted(number: u64, game: &Game) -> Self {
        let told = game.explain();
        let turns = game.turns().iter().zip(told.remaining);
        let turns = turns.map(|(turn, remaining)| InquiryReport {
            player: turn.player.number(),
            question: turn.question.to_string(),
            answer: turn.answer,
            remaining,
        });
        Self {
            game: number,
            known_after: told.known_after,
            knowers: told.knowers.into_iter().map(Player::number).collect(),
            gang: game.gang().to_string(),
            hands: Player::ALL.map(|player| game.hand(player).to_string()),
            turns: turns.collect(),
            candidates: told.candidates.map(|gangs| gangs.iter().map(Letters::to_string).collect()),
            why: None,
        }
    }

    /// The counts, and the reason.
    pub fn argued(language: Language, number: u64, game: &Game) -> Result<Self, Disagreement> {
        Ok(Self { why: Argument::new(language, game)?, ..Self::counted(number, game) })
    }

    /// Its number, the hands and the gang.
    pub fn deal(&self, language: Language) -> String {
        let hands = self.hands.join(" ");
        say!(language, vienna_game, number = self.game, hands, gang = self.gang)
    }

    /// The answer, and who knows what.
    pub fn conclusion(&self, language: Language) -> String {
        let gang = &self.gang;
        match (self.known_after, &self.knowers[..]) {
            (None, _) => say!(language, vienna_nobody_knows),
            (Some(turn), [player]) => say!(language, vienna_one_knows, turn, player, gang),
            (Some(turn), [one, other]) => say!(language, vienna_two_know, turn, one, other, gang),
            (Some(turn), _) => say!(language, vienna_all_know, turn, gang),
        }
    }

    /// The table of turns, its conclusion and the reason, for a terminal.
    pub fn text(&self, language: Language) -> String {
        let mut text = self.table(language);
        text.push(self.conclusion(language));
        if self.known_after.is_none() {
            for (player, gangs) in (1..).zip(&self.candidates) {
                text.push(say!(language, vienna_doubts, player, count = gangs.len()));
                text.extend(gangs.chunks(GANGS_PER_LINE).map(|row| format!("  {}", row.join(" "))));
            }
        }
        let Some(why) = &self.why else {
            text.push(say!(language, vienna_argument_limit, most = MOST_TURNS));
            return lines(text);
        };
        text.push(why.opening(language));
        text.extend(why.deals(language).iter().map(|deal| hanging("  ", deal)));
        if let Argument::Knows { steps, .. } = why {
            text.extend((1..).zip(steps).map(|(number, step)| {
                hanging(&format!("{number:3}. {}", "  ".repeat(step.depth)), &step.text)
            }));
        }
        lines(text)
    }

    fn table(&self, language: Language) -> Vec<String> {
        let row = |cells: [String; 7]| {
            let cells = cells.iter().zip([5, 7, 7, 7, 10, 10, 10]);
            String::from_iter(cells.map(|(cell, columns)| right(cell, columns)))
        };
        let [one, two, three] =
            [1, 2, 3].map(|player| say!(language, vienna_column_player, player));
        let mut table = vec![
            self.deal(language),
            right(&say!(language, vienna_column_gangs), 55),
            row([
                say!(language, vienna_column_turn),
                say!(language, vienna_column_asked),
                say!(language, vienna_column_about),
                say!(language, vienna_column_holds),
                one,
                two,
                three,
            ]),
        ];
        for (at, InquiryReport { player, question, answer, remaining }) in (1..).zip(&self.turns) {
            let [one, two, three] = remaining;
            let mut row =
                format!("{at:5}{player:7}{question:>7}{answer:7}{one:10}{two:10}{three:10}");
            if self.known_after == Some(at) {
                row += &format!("  <- {}", say!(language, vienna_known));
            }
            table.push(row);
        }
        table
    }
}
