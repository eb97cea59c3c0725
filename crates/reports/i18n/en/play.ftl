# Starting a notebook, and keeping one in the terminal. Commands and the words of a notebook stay as
# they are in every language.

## Comments in a new file

starter_title = { $title }. A # starts a comment, and a prefix of a name will do.
starter_players = The players go in seat order, each with their number of cards.
starter_seat = Remove the # from these two lines and give your own seat and cards.
starter_hand = Remove the # from these two lines and give your cards.
starter_leftovers = Leftovers go on a line such as `face up: CARDS` or `face down: 4`.
starter_events = Then write one line for each event, like these.
starter_face_up = Name the { $face_up } leftovers that all can see, and { $face_down ->
    [0] remove the `face down:` line
   *[other] write `face down: { $face_down }`
}.

## Setting up by asking

setup_games = A new game. Tab completes names. Choose from { $games }.
setup_editions = Other boxes are { $editions }.
setup_game = Game:
setup_seats = List the players in seat order. If the hands differ, give their sizes, or ? where you do not know, like this: Ann 5, Bob 5, Cy 4, Dee 4
setup_players = Players:
setup_rule = { $face_up ->
    [0] Cards face up, or a house rule (Enter for none, ? for help):
   *[other] The { $face_up } cards face up, or a house rule (? for help):
}
setup_another_rule = Another rule, or the cards face up (Enter for none):
setup_face_down = Leave { $count } { $count ->
    [one] card
   *[other] cards
} face down.
setup_again = A new game of { $title }, with { $names }.
setup_face_up = The { $count } cards face up:
setup_extras = Who has { $most } cards (Enter if you do not know)?
setup_too_many = Name at most { $count } { $count ->
    [one] player
   *[other] players
}.
setup_me = Which are you (Enter to watch)?
setup_hand = Your { $size } cards:
house_face_up = the leftover cards, which lie face up
house_face_down = so many leftovers lie face down
house_right = replies go against the seat order
house_everyone = every holder shows a card; `answers: left` for the first alone
house_any = a suggestion names any two cards, or any other number
house_dice = a player rolls one die, and not two
house_deck = one group of your own deck

## The session

play_greeting = { $title }, in { $file }. Type what happens, or `help`.
play_greeting_new = { $title }, in { $file }. Type what happens, as in `{ $example }`, or `help`.
play_set_up_meanwhile = Meanwhile a game was set up in this file, so that one goes on.
play_already_a_game = This already holds a game; name a new file, or resume it without --like.
play_not_a_turn = Line { $line } is not a turn; `lines` lists them.
play_unchanged = Nothing has changed.
play_keep_anyway = Keep line { $line } anyway?
play_not_kept = Not kept.
play_kept = Kept. Once you know which line is wrong, `fix` or `drop` it.
play_taken_back = Taken back:
play_undone = The last change is taken back.
play_redone = The change is made again.
play_mended = Line { $line } is mended.
play_no_undo = There is no event to take back.
play_no_redo = There is nothing to put back.
play_stale_redo = The notebook has changed since that correction; make it again.
play_no_mend = There is no such mend on offer.
play_mends = To mend line { $line }, type one of these:
play_stopped = Stopped. The notebook is saved.
play_nothing_new = Nothing new is proven.
play_peek = Look at a face-down card, and type `face down has CARD`.
play_help_turns = Type each turn. The start of a name will do, and Tab completes it. At `{ $name }>`:
play_help_lines = Any line of a notebook will do too:
play_help_commands = Or give a command:
usage_undo = take back the last turn or correction
usage_redo = put back what `undo` took
usage_insert = put a forgotten turn before that line
usage_fix = correct that line
usage_drop = turn that line into a comment
usage_mend = settle a doubtful line in that way
usage_review = look back on the game; `reveal NAME: CARDS` adds each hand
usage_play_help = show this
usage_play_quit = leave; everything is saved

## The prompt and the file

prompt_confirm = { $question } [y/N]
prompt_answer_first = That line will follow: answer y or n first.
prompt_not_utf8 = A line is not UTF-8 text, and was not used.
prompt_paste_not_utf8 = That line is not UTF-8 text. It was not used, nor was anything pasted with or after it; set the terminal to UTF-8 and give them again.
store_read_only = the file is read-only
store_no_file = A file is needed to keep the notebook in.
store_not_saved = The change was not saved: { $error }.
store_changed = The change was not saved, since the file has just changed; try again.
