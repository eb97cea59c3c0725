// Generated from crates/page/src/request by `PROTOCOL=overwrite cargo test -p whodunit-page --lib`.

/** Each request's fields beside the notebook, and its reply. */
export interface Operations {
  games: [Bare, Catalogue];
  deal: [Dealing, Deal];
  start: [Header, Notebook];
  admit: [Bare, Admitted];
  file: [Marked, string];
  read: [Bare, Notebook];
  revise: [Revision, Revised];
  facts: [Bare, Array<Array<boolean | null>>];
  look: [Holder, Sight];
  lesson: [Studying, Lesson];
  outputs: [Pasted, PastedReport];
  ducks: [Recording, Lanes];
  vienna: [Stepping, Moment];
  generate: [Generating, string];
  table: [Judging, Judged];
  ring: [Watching, Ring];
  plan: [Planning, Planned];
  odds: [Counting, Odds];
  proven: [Proving, Proven];
  change: [Bare, Change];
  why: [Mark, WhyReport];
  advise: [Situation, Verdict];
  show: [Challenge, BestShow];
  rivals: [Bare, Rivals];
  review: [Bare, Review];
  coach: [Bare, Coaching];
  practise: [Invitation, Notebook];
  play: [Play, Notebook];
  check: [Paper, PaperReport];
  puzzle: [Puzzling, Puzzle];
  gather: [Gathering, Passed];
  pass: [Passing, Passed];
  debrief: [Holder, Coaching];
}

export type Admitted = {
/**
 * The text, less its marks.
 */
notebook: string, is_practice: boolean, marks: { [key in string]: boolean } | null, };

/**
 * The reply to an answer.
 */
export type AnswerReport = {
/**
 * Whether it is the solution.
 */
right: boolean,
/**
 * The same in words. If not, they name one wrong card and no right one.
 */
text: string, };

/**
 * A request that has no fields of its own.
 */
export type Bare = object;

export type BestShow = { words: string, };

/**
 * A piece of a lesson. In its text, backticks mark code.
 */
export type Block = { "heading": string } | { "paragraph": string } | { "list": Array<string> };

/**
 * The board.
 */
export type BoardReport = {
/**
 * The rooms, in deck order.
 */
rooms: Array<number>,
/**
 * The ends of each secret passage.
 */
passages: Array<[number, number]>,
/**
 * What each die showed when they were last rolled.
 */
dice: Array<number>,
/**
 * Every suspect's pawn.
 */
pawns: Array<PawnReport>,
/**
 * The rooms that the player on turn may enter, if they have rolled.
 */
reach: Array<number>, };

/**
 * Who speaks, and at which table. A phone draws its own secret, so any request can be repeated.
 */
export type Caller = {
/**
 * The table.
 */
table: string, secret: string, language: string, };

export type Candidate = { cards: Array<string>, percent: string, };

export type Catalogue = { games: Array<Preset>,
/**
 * A deck of one's own borrows its kind of turn from a preset.
 */
turns: Array<TurnKind>, custom_seats: Array<number>, answers: Array<string>, levels: Array<string>, };

/**
 * A suggestion that has come to me.
 */
export type Challenge = { to: Seat, cards: Array<number>, };

/**
 * The last turn, with the odds before it.
 */
export type Change = { odds: Array<Array<number>>,
/**
 * What it proved, in whole sentences.
 */
news: string, };

/**
 * Where everything goes. Paths are in SVG's notation.
 */
export type Chart = { width: number, height: number,
/**
 * The levels of 1, 10, 100 solutions and so on.
 */
rules: string, labels: Array<ChartLabel>,
/**
 * One for each seat.
 */
traces: Array<Trace>,
/**
 * Each moment's turn or line, and an upright path through it.
 */
moments: Array<[number, string]>, };

export type ChartLabel = { x: number, y: number, anchor: string, text: string, };

export type Choice = { text: string, bits: number | null,
/**
 * The same, to fill in a form with, if it can be played now.
 */
record: Recorded | null,
/**
 * The move that plays it now, or sets out for its room, in a game against the program.
 */
move: string | null, };

export type Chosen = { person: number,
/**
 * Such as `FT`, the starting letter first.
 */
read: string, writes_t: boolean, reads: number, };

export type Coaching = { summary: string,
/**
 * The few that cost most, and then the rest.
 */
points: Array<Remark>, more: Array<Remark>, };

export type Counting = {
/**
 * Whether to weigh deals by how people choose what to ask and show.
 */
tells: boolean, };

export type CustomGroup = { name: string, hidden: number,
/**
 * As typed, with commas or line breaks between them.
 */
cards: string, };

export type Deal = { deck: Deck,
/**
 * How many cards are not hidden.
 */
in_play: number, sizes: Array<number>, leftovers: number, is_face_down: boolean, };

/**
 * Asks for the deck, and how it is dealt to so many seats.
 */
export type Dealing = { seats: number, game: string, deck: Array<CustomGroup>,
/**
 * How many cards are hidden, in a variant of the box.
 */
hidden?: number | null, };

export type Deck = { cards: Array<string>, groups: Array<Part>, hidden: number, };

/**
 * Why an owner does not hold the card: the argument for a × in the grid.
 */
export type DenialReport = {
/**
 * Who does not hold it.
 */
owner: string,
/**
 * The answer in a sentence.
 */
conclusion: string,
/**
 * Lines that prove it, none of them spare.
 */
lines: Array<number>,
/**
 * Every line without which the whole notebook no longer proves it.
 */
critical: Array<number>,
/**
 * How far a slip could matter, in a sentence.
 */
caution: string,
/**
 * The argument. Steps refer to each other by number, from 1.
 */
steps: Array<StepReport>, };

/**
 * One doubtful line.
 */
export type DoubtReport = {
/**
 * Its number.
 */
line: number,
/**
 * The place, and what is doubtful there.
 */
message: string,
/**
 * How to settle it.
 */
remedy: string,
/**
 * Ready-made ways to, if they were asked for.
 */
mends: Array<MendReport>, };

/**
 * Turns are numbered from 1.
 */
export type Edit = { "do": "insert",
/**
 * Without it, after the last turn.
 */
at?: number, record: Recorded, } | { "do": "replace", turn: number, record: Recorded, } | { "do": "remove", turn: number, } | { "do": "move", turn: number, to: number,
/**
 * A correction that goes along.
 */
record?: Recorded, } | { "do": "reveal", owner: number,
/**
 * Without them, the hand is forgotten.
 */
cards?: Array<number>, } | { "do": "swap", seats: [Seat, Seat], } | { "do": "reseat", header: Header,
/**
 * For each new seat, the old one of its player.
 */
from: Array<Seat | null>, } | { "do": "retype", text: string, };

/**
 * An input and a right output, which give nothing away.
 */
export type Example = {
/**
 * What a program reads.
 */
input: string,
/**
 * What it prints.
 */
output: string, };

export type Form = { kind: Kind, parts: Array<Part>,
/**
 * The inquiry or search cards in the box.
 */
topics: Array<Topic>,
/**
 * The search cards that leave the player a choice.
 */
choices: Array<FreeChoice>, most_shown: number,
/**
 * The part of a suggestion that the board fixes.
 */
rooms: Array<number>,
/**
 * How many are rolled, if the distances between the rooms are known.
 */
dice: number | null, };

export type FreeChoice = { name: string, topics: Array<Array<number>>, };

export type Gathering = { terms: Terms, names: Array<string>, chance: string[], };

export type Generating = { seed: number, };

/**
 * A house rule that is `null` is as the box has it.
 */
export type Header = { title: string | null, answers: string | null,
/**
 * How many cards a suggestion names, if any cards will do.
 */
suggestions: number | null, dice: number | null, players: Array<Seated>, me: Seat | null, hand: Array<number>, face_up: Array<number>, face_down: number, game: string, deck: Array<CustomGroup>,
/**
 * How many cards are hidden, in a variant of the box.
 */
hidden?: number | null, };

/**
 * How much of the grid is worked out for the players.
 */
export type Help = "pencil" | "facts" | "grid";

/**
 * Who has the phone, at which table.
 */
export type Holder = { log: string, seat: Seat, };

/**
 * Only the header's rules and its number of players count.
 */
export type Invitation = { header: Header, level: string, seed: number,
/**
 * Whether to leave the piles, search cards or board in the box.
 */
free?: boolean, };

export type Judged = { valid: boolean, text: string, };

export type Judging = { people: number, text: string, };

export type Kind = "suggestion" | "inquiry" | "search";

/**
 * An inquiry card that has been answered.
 */
export type LaidReport = {
/**
 * Its letters.
 */
cards: Array<number>,
/**
 * The same in words.
 */
text: string,
/**
 * The answer.
 */
chips: number, };

export type Lanes = { answer: number, finding: string, letters: Array<string>,
/**
 * The duck that says each letter, up to the first impossible one.
 */
voices: Array<number>, calls: Array<Span>,
/**
 * The letter that the finding is about, from 0.
 */
mark: number | null, };

/**
 * All that is taught of one problem.
 */
export type Lesson = {
/**
 * The problem's title.
 */
title: string,
/**
 * Where it was set, and with what limits.
 */
source: string,
/**
 * The problem, in our own words.
 */
statement: Array<Block>,
/**
 * The statement's example.
 */
example: Example,
/**
 * One idea each, in the order that they are needed.
 */
hints: Array<Array<Block>>,
/**
 * The solution, its proof and its cost.
 */
editorial: Array<Block>,
/**
 * The name of a language and a program in it: C++, and then Python.
 */
solutions: [[string, string], [string, string]],
/**
 * Short inputs that tell the usual mistakes apart.
 */
inputs: Array<string>, };

export type Mark = { card: number,
/**
 * A column of the grid. Without it, the card as a whole.
 */
owner?: number, };

/**
 * One cell of the grid.
 */
export type MarkReport = {
/**
 * What is amiss.
 */
text: string,
/**
 * The proof of a missed mark, or against a false one.
 */
steps: Array<StepReport>, };

export type Marked = { marks: { [key in string]: boolean }, };

/**
 * One way to settle a doubt.
 */
export type MendReport = {
/**
 * What it does, in a button's words.
 */
label: string,
/**
 * The whole notebook, so mended.
 */
text: string, };

export type Moment = { game: number, games: number, turn: number, turns: number, deal: string, heard: string,
/**
 * Those that each player still considers.
 */
gangs: [Array<string>, Array<string>, Array<string>],
/**
 * Only at the turn that decides the answer, as are the next three.
 */
conclusion: string | null, why: string, steps: Array<StepReport>, deals: Array<string>, };

/**
 * A kind of move that is listed.
 */
export type MoveKind = "roll" | "passage" | "stay" | "walk" | "ask" | "last" | "show" | "wait";

/**
 * One legal move.
 */
export type MoveReport = {
/**
 * The move as text, to be sent back.
 */
move: string,
/**
 * What kind it is.
 */
kind: MoveKind,
/**
 * A label for it.
 */
text: string,
/**
 * Its topic, room or card.
 */
cards: Array<number>,
/**
 * The same in words.
 */
about: string,
/**
 * Whom it asks.
 */
asked: Seat | null,
/**
 * How many squares short of its room a walk would end.
 */
left: number, };

export type Notebook = { text: string, title: string,
/**
 * The start of a name for its file.
 */
file_name: string, header: Header, deck: Deck, form: Form, players: Array<Player>,
/**
 * The heads of the grid's columns. The last is the hidden pile.
 */
owners: Array<string>, me: Seat | null, hand: Array<number>, face_up: Array<number>, turns: Array<WrittenTurn>,
/**
 * Whose turn it probably is.
 */
next: Seat,
/**
 * Whether I may now look at one of the cards face down.
 */
may_peek: boolean,
/**
 * How the game ended, if it has.
 */
outcome: string | null, practice: Practising | null, reveals: Array<Reveal>, bad_reveal: Refusal | null, doubts: Array<DoubtReport>, };

export type Occupant = {
/**
 * Empty for a seat that is still free.
 */
name: string, is_host: boolean,
/**
 * Whether a person plays it now, and whether one ever did.
 */
is_played: boolean, was_taken: boolean, has_link: boolean, wants_more: boolean, };

export type Odds = { is_estimate: boolean, solution: Solution | null, likeliest: Array<Candidate>,
/**
 * For each card, the chance of each owner. Only proof gives 0 or 1.
 */
odds: Array<Array<number>>,
/**
 * The same as the grid prints them, in percent.
 */
figures: Array<Array<string>>, headline: string,
/**
 * How far the figures can be trusted, in a word or two.
 */
precision: string,
/**
 * The model of how people play that the odds rest on, if any.
 */
model: string | null, };

/**
 * The verdict on one output.
 */
export type OutputReport = {
/**
 * Whether it is right.
 */
right: boolean,
/**
 * What is right or wrong about it.
 */
reason: string,
/**
 * If it is wrong, why the answer is what it is.
 */
why: string | null, };

export type Paper = { marks: Array<PencilMark>, };

/**
 * How my marks differ from what is proven.
 */
export type PaperReport = {
/**
 * How many of each there are, in two sentences.
 */
summary: string,
/**
 * Marks that nothing proves, the false ones first.
 */
unfounded: Array<MarkReport>,
/**
 * Marks that I could have made, the shortest proof first.
 */
missed: Array<MarkReport>, };

/**
 * Cards of which `count` are picked, or hidden.
 */
export type Part = { name: string, cards: Array<number>, count: number, };

export type Passed = { log: string, sight: Sight, };

export type Passing = {
/**
 * A move, or `again` for a rematch.
 */
made: string, chance: string[], log: string, seat: Seat, };

export type Pasted = { problem: string, outputs: Array<string>, };

/**
 * What the outputs show.
 */
export type PastedReport = {
/**
 * One for each input, unless its output is blank so far.
 */
marks: Array<OutputReport | null>,
/**
 * The verdict on them all.
 */
summary: string,
/**
 * The known mistake that they match.
 */
mistake: string | null, };

/**
 * Where I stand.
 */
export type Pawn = {
/**
 * With none, the room of my last suggestion.
 */
room: number | null,
/**
 * With none, I have yet to roll.
 */
roll: number | null,
/**
 * Whether I have just walked in or was moved here, so that I suggest here.
 */
arrived: boolean, };

/**
 * A pawn.
 */
export type PawnReport = {
/**
 * Whose it is.
 */
suspect: number,
/**
 * Who plays it.
 */
seat: Seat | null,
/**
 * The room that it is in.
 */
room: number | null,
/**
 * The room that it was last in, or none if it came from its start.
 */
from: number | null,
/**
 * The room that it is on its way to.
 */
toward: number | null,
/**
 * The squares that it has walked since.
 */
gone: number,
/**
 * The squares still to go.
 */
left: number, };

export type PencilMark = { card: number, owner: number, has: boolean, };

/**
 * A pile of inquiry cards.
 */
export type PileReport = {
/**
 * The card on offer.
 */
top: Array<number> | null,
/**
 * The same in words, or nothing.
 */
text: string,
/**
 * How many cards it has.
 */
size: number, };

export type Planned = {
/**
 * After 0, 1, 2, ... turns.
 */
viewpoints: Array<Array<Viewpoint>>, table: string, verdict: Judged, };

export type Planning = { people: number, turns: number, moves: Array<Chosen>, };

export type Play = {
/**
 * One of the table's moves, or `resign`.
 */
move: string, };

export type Player = { name: string,
/**
 * They hold from `size` to `most` cards.
 */
size: number, most: number,
/**
 * The other seats, in the order in which they answer.
 */
others: Array<Seat>,
/**
 * My cards that I have shown them.
 */
seen: Array<number>, };

/**
 * How a game against the program stands.
 */
export type Practising = { opening: string, table: TableReport, };

export type Preset = { name: string, title: string, seats: Array<number>,
/**
 * The game that it is listed under, which may be itself.
 */
family: string,
/**
 * Who answers a suggestion. A game without suggestions has no house rules.
 */
answers: string | null,
/**
 * How many are rolled, if the board is known.
 */
dice: number | null,
/**
 * How many cards may be hidden. The first is as in the box.
 */
hidden: Array<number>, };

export type Proven = {
/**
 * For each card and owner: 1, 0, or `null` where nothing is proven.
 */
odds: Array<Array<number | null>>, solution: Solution | null, };

/**
 * Asks what is proven, which takes far less work than the odds.
 */
export type Proving = {
/**
 * Whether the hands revealed after the game count too.
 */
reveals?: boolean, };

export type Puzzle = { opening: string, turns: Array<Remark>, question: string, notebook: Notebook, steps: Array<StepReport>,
/**
 * How many steps the first hint shows.
 */
first_hint: number,
/**
 * What sets the same puzzle in a terminal.
 */
command: string, answer: AnswerReport | null, };

export type Puzzling = { game: string, level: string, seed: number, players?: number, guess?: Array<number>, };

/**
 * An `owner` is a column of the grid.
 */
export type Recorded = { "kind": "suggestion", asker: Seat, cards: Array<number>, shown: Array<Show>,
/**
 * With `null`, the rules say who passed. With no passes and no shows, I missed the reply.
 */
passed: Array<Seat> | null, } | { "kind": "inquiry", asker: Seat, asked: Seat, cards: Array<number>, count: number,
/**
 * The cards that I was shown.
 */
seen: Array<number>, } | { "kind": "accusation", asker: Seat, cards: Array<number>, right: boolean, } | { "kind": "showing",
/**
 * A column of the grid, which for a player is their seat.
 */
asker: number, cards: Array<number>, } | { "kind": "note", owner: number, cards: Array<number>, least: number, most: number, };

export type Recording = { text: string, };

export type Refusal = {
/**
 * What is wrong, and what would mend it.
 */
words: string,
/**
 * The line of the notebook that cannot be read.
 */
line: number | null,
/**
 * Lines that cannot all hold.
 */
conflict: Array<number>,
/**
 * Lines whose removal alone mends the notebook.
 */
repairs: Array<number>, };

/**
 * Something said about one turn.
 */
export type Remark = { turn: number, text: string, };

export type Reveal = { owner: number, cards: Array<number>, };

export type Review = {
/**
 * Who could have known first.
 */
first: string, solution: Array<string>, verdicts: Array<string>, chart: Chart, };

export type Revised = { notebook: Notebook,
/**
 * The edit in a few words.
 */
done: string, };

export type Revision = { edit: Edit, };

export type Ring = { turn: number, turns: number, seats: Array<RingSeat>, lines: Array<string>, };

export type RingSeat = { knows: boolean,
/**
 * Whom they read in this turn, if that ruled someone out.
 */
reads: number | null, sees_t: boolean, };

export type Rivals = { rivals: Array<string>, model: string, };

/**
 * A search card.
 */
export type SearchReport = {
/**
 * What is printed on it.
 */
text: string,
/**
 * The searches that it allows.
 */
topics: Array<Array<number>>, };

/**
 * A player's place at the table, counted from 0. It indexes any list that has an item for each
 * player, and is stored as its number.
 */
export type Seat = number;

/**
 * One player.
 */
export type SeatReport = {
/**
 * Their name.
 */
name: string,
/**
 * How many cards they hold, at least.
 */
cards: number,
/**
 * Whether they have accused wrongly.
 */
out: boolean,
/**
 * The inquiry cards before them.
 */
laid: Array<LaidReport>,
/**
 * Their search cards.
 */
searches: Array<SearchReport>,
/**
 * Whose pawn they play.
 */
suspect: number | null, };

export type Seated = { name: string,
/**
 * With `null`, I do not know who got the extra cards.
 */
size: number | null, };

export type Show = { seat: Seat, card: number | null,
/**
 * Whether I learned the card only after the game.
 */
later: boolean, };

export type Sight = {
/**
 * How many changes there have been. A later sight has more.
 */
step: number, title: string, help: Help,
/**
 * How many games have been dealt.
 */
round: number, chairs: Array<Occupant>,
/**
 * Each time in this game that a seat changed hands, or nearly did.
 */
handovers: Array<string>, me: Seat | null,
/**
 * How many moves I have made.
 */
moves: number,
/**
 * Both are there once I have a seat and cards.
 */
table: TableReport | null, notebook: Notebook | null, };

export type Situation = {
/**
 * With none, any room will do.
 */
pawn: Pawn | null, topics: Array<Array<number>>, seats: Array<Seat>, };

export type Solution = { cards: Array<string>, caution: string, };

/**
 * One call of one duck.
 */
export type Span = {
/**
 * The duck, from 1.
 */
duck: number,
/**
 * Its first letter, from 0.
 */
start: number,
/**
 * The place after its last.
 */
end: number,
/**
 * Whether it is said to the end.
 */
finished: boolean, };

/**
 * One step of a proof.
 */
export type StepReport = {
/**
 * The step in words.
 */
text: string,
/**
 * How many suppositions it stands under.
 */
depth: number, };

export type Stepping = { text: string,
/**
 * From 1. This and the turn stop at the last, since the text may just have been cut.
 */
game: number, turn: number, };

/**
 * One thing that happened.
 */
export type StoryLine = {
/**
 * The number by which reviews and proofs know it. A walk has none.
 */
turn: number | null,
/**
 * Whose doing it was.
 */
seat: Seat | null,
/**
 * What, in a sentence or two.
 */
text: string, };

export type Studying = { problem: string, };

/**
 * The end of a match.
 */
export type TableEnding = {
/**
 * Who won, if anybody did.
 */
winner: Seat | null,
/**
 * Whether I did.
 */
won: boolean,
/**
 * What the right accusation scored, in a game with chips.
 */
score: number | null,
/**
 * The same in words.
 */
text: string, };

/**
 * The table, from one seat.
 */
export type TableReport = {
/**
 * The seat.
 */
me: Seat,
/**
 * Whether any question may be put on any turn.
 */
free: boolean,
/**
 * Whose turn it is.
 */
turn: Seat | null,
/**
 * Who must move: they, or somebody who has a card to show.
 */
due: Seat | null,
/**
 * What I am asked, whom the table waits for, or how the game ended.
 */
status: string,
/**
 * My cards.
 */
hand: Array<number>,
/**
 * The players.
 */
seats: Array<SeatReport>,
/**
 * The piles of inquiry cards.
 */
piles: Array<PileReport>,
/**
 * How many chips are left.
 */
pool: number | null,
/**
 * How many search cards are left to draw.
 */
stock: number | null,
/**
 * The board.
 */
board: BoardReport | null,
/**
 * Everything so far.
 */
story: Array<StoryLine>,
/**
 * What I am asked, if I am due.
 */
task: TaskReport | null,
/**
 * How the game ended.
 */
ending: TableEnding | null,
/**
 * These very rules, in short paragraphs.
 */
how_to_play: Array<string>, };

/**
 * A kind of prompt.
 */
export type TaskKind = "move" | "walk" | "ask" | "show" | "accuse" | "must_accuse" | "last_call";

/**
 * What I am asked.
 */
export type TaskReport = {
/**
 * Which prompt it is.
 */
kind: TaskKind,
/**
 * The same in words.
 */
text: string,
/**
 * My legal moves, but for accusations and for questions that I compose.
 */
moves: Array<MoveReport>,
/**
 * If I compose my question, the cards that it must include.
 */
compose: Array<number> | null,
/**
 * Whether I may accuse.
 */
may_accuse: boolean, };

/**
 * Only the header's rules and its number of players count.
 */
export type Terms = { header: Header, level: string, help: Help, };

export type Topic = {
/**
 * The name as the card prints it.
 */
label: string, cards: Array<number>, traits: Array<string>,
/**
 * Whether the asker sees the cards that are counted.
 */
seen: boolean, };

/**
 * A line ends in its player's token: under the axis where they knew, or else at the right edge.
 */
export type Trace = { path: string, dash: string, token: [number, number], };

export type TurnKind = { game: string, kind: string, };

export type Verdict = { choice: Choice, reason: string, outlook: string,
/**
 * The room that I am in.
 */
room: number | null,
/**
 * The best question in each room.
 */
rooms: Array<Choice>, alternatives: Array<Choice>, };

export type Viewpoint = { person: number, read: string, suspects: Array<number>, writes_t: boolean, reads: number, };

export type Watching = { people: number, parent: number, turn: number, };

/**
 * What `cards why` reports.
 */
export type WhyReport = {
/**
 * The card asked about.
 */
card: string,
/**
 * Who holds it, if that is settled.
 */
owner: string | null,
/**
 * If the card is not settled, two deals that disagree about it: each owner's cards.
 */
deals: Record<string, string[]>[],
/**
 * Owners who cannot hold it, each with the argument. Of a settled card, only one asked about.
 */
ruled_out: Array<DenialReport>,
/**
 * The answer in a sentence.
 */
conclusion: string,
/**
 * Lines that prove it, none of them spare.
 */
lines: Array<number>,
/**
 * Every line without which the whole notebook no longer proves it.
 */
critical: Array<number>,
/**
 * How far a slip could matter, in a sentence.
 */
caution: string,
/**
 * The argument. Steps refer to each other by number, from 1.
 */
steps: Array<StepReport>, };

export type Wish = { "op": "open", terms: Terms, name: string, } | { "op": "join", name: string, } | { "op": "claim", ticket: string, } | { "op": "invite", seat: Seat, ticket: string, } | { "op": "vacate", seat: Seat, } | { "op": "return" } | { "op": "deal" } | { "op": "move",
/**
 * How many moves this seat had made before.
 */
after: number, made: string, } | { "op": "again", round: number, } | { "op": "coach" } | { "op": "close" };

/**
 * A turn as the notebook has it.
 */
export type WrittenTurn = { number: number, lines: Array<number>, text: string, comment: string, record: Recorded,
/**
 * Whose turn a missed one just before this would probably have been.
 */
due: Seat, };
