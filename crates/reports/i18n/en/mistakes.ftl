# Why rules, a table or a line is refused, each with its likely fix. Words in backticks are typed
# into a notebook, and stay as they are in every language.

## Limits

limit_cards = A deck may have at most { $most } cards.
limit_short_hands = The cards, with one more for each `?` hand that gets no extra card, may be at most { $most }.
limit_short_hands_fix = Give some hands' sizes.
limit_players = A table seats at most { $most } players.
limit_name = A name may have at most { $most } characters.
limit_name_fix = Put a comma between one name and the next.
limit_events = A notebook may have at most { $most } events.
limit_line = A line may have at most { $most } bytes.
limit_notebook = A notebook may have at most { $most } bytes.
limit_words = This may have at most { $most } words.

## A name that is looked up

name_missing = { $kind ->
    [player] A player is missing here.
    [card] A card is missing here.
    [trait] A trait is missing here.
    [game] A game is missing here.
   *[answers] A way to answer is missing here.
}
choose_from = Choose from { $choices }.
name_unknown = { $kind ->
    [player] No player is called `{ $typed }`.
    [card] No card is called `{ $typed }`.
    [trait] No trait is called `{ $typed }`.
    [game] No game is called `{ $typed }`.
   *[answers] No way to answer is called `{ $typed }`.
}
did_you_mean = Did you mean { $choices }?
name_ambiguous = { $kind ->
    [player] `{ $typed }` fits more than one player.
    [card] `{ $typed }` fits more than one card.
    [trait] `{ $typed }` fits more than one trait.
    [game] `{ $typed }` fits more than one game.
   *[answers] `{ $typed }` fits more than one way to answer.
}
name_ambiguous_fix = Write { $choices }.
letter_unknown = No card is called `{ $letter }`.
letter_unknown_fix = The cards are { $letters }.
both_editions = This notebook names both { $old } and { $new }.
both_editions_fix = A box has either { $old } or { $new }.
named_twice = { $card } is named twice.
named_twice_fix = { $by_trait ->
    [yes] For the cards with both traits, leave out the comma.
   *[no] Name each card once.
}
not_in_list = `{ $typed }` cannot stand in a list of cards.
negation_fix = For cards that someone does not have, write `Bob lacks CARDS`.
choice_fix = Put commas between cards; for some of them, write `Bob has at least 1 of CARDS`.
no_such_traits = No card has all of these traits.
no_such_traits_fix = Put a comma between one card and the next.

## A new name

name_empty = A name is missing.
name_empty_fix = Type one.
name_control = This name has a control character in it.
name_control_fix = Type it again.
name_mark = A name cannot have `{ $mark }` in it.
name_mark_fix = Remove it.
name_reserved = `{ $name }` has another meaning in a notebook.
name_reserved_fix = Choose another name for this player.
group_twice = Two groups are called { $name }.
group_twice_fix = Rename one of them.
card_twice = The deck already has a card called { $name }.
card_twice_fix = Give each card its own name.
player_twice = Two players are called { $name }.
player_twice_fix = Add an initial to one of them.
header_misread = With these names, the header would be misread.
header_misread_fix = Choose names of plain words.
line_misread = With these names, `{ $line }` would be misread.
line_misread_fix = Choose another name.

## The rules and the deck

suggestion_size = A suggestion can name from 1 to { $most } cards.
suggestion_size_fix = Write `any 2`.
needs_suggestions = In { $game } a suggestion goes to the whole table.
needs_suggestions_fix = Start from another game.
has_no_suggestions = In { $game } one player is asked, and nobody suggests.
has_no_suggestions_fix = Leave this rule out.
dice_count = A player rolls one die or two.
dice_count_fix = Write `dice: 1` or `dice: 2`.
hidden_is_fixed = This game has no variant with more cards hidden.
hidden_is_fixed_fix = Delete the line. A deck of your own says how many are hidden in its `deck` lines.
hidden_count = This game hides from { $least } to { $most } cards.
hidden_count_fix = Write the number, as in `hidden: 2`.
unclear_subject = This does not say which cards a suggestion names.
unclear_subject_fix = Choose from `one of each`, `any 2`, or any other number.
unclear_group = This does not say how many of the group are hidden.
unclear_group_fix = Write it like `deck suspects (1 hidden):`.
too_few_to_hide = { $hidden } of these are to be hidden, but there are { $cards }.
too_few_to_hide_fix = List the cards, with commas between them.
nothing_hidden = No card of this deck is hidden.
nothing_hidden_fix = Write `(1 hidden)` for at least one group.

## The deal

header_no_game = { $is_empty ->
    [yes] The notebook is empty.
   *[no] The header names no game.
}
header_no_game_fix = Start with a line such as `game: clue`.
header_no_players = The header does not say who plays.
header_no_players_fix = Add a line such as `players: Ann, Bob, Cy`, in seat order.
header_no_hand = The header does not give { $name }'s cards.
header_no_hand_fix = Add a `hand:` line, or remove `me:` to watch as a spectator.
heading_twice = Line { $first } already gives `{ $heading }:`.
heading_twice_fix = Keep one of the two; a notebook holds one game.
one_seat_or_two = This could be one seat or two.
one_seat_or_two_fix = Put a comma between two players, or give the hand size of a team.
comma_missing = A comma is missing.
comma_missing_fix = Put one between two players.
sizes_or_names = These numbers could be hand sizes or parts of the names.
sizes_or_names_fix = Put each hand size after a space, as in `Ann 5`.
count_missing = A count belongs here.
face_down_fix = Write it like `face down: 4`; for a card that you saw, `face down has CARD`.
other_deck = These cards are from another deck.
in_hand_and_face_up = { $card } is both in my hand and face up.
in_hand_and_face_up_fix = Remove it from one of the two.
none_left_to_hide = This leaves too few { $group } for the hidden pile.
none_left_to_hide_fix = Check the cards in my hand and face up.
too_few_players = A game needs at least two players.
too_few_players_fix = List them in seat order, with commas between them.
too_many_face_down = { $face_down } cards cannot lie face down when { $dealt } are dealt.
too_many_face_down_fix = Write how many there are.
none_left_for = This leaves none of the { $dealt } cards that are dealt for { $player }.
wrong_sum = { $face_down ->
    [0] These hands add up to { $stated } cards, but { $dealt } are dealt.
   *[other] These hands add up to { $stated } cards and { $face_down } lie face down, but { $dealt } are dealt.
}
uneven_deal = { $cards } cards do not deal evenly to { $players } players.
whose_hand = The header does not say whose hand this is.
whose_hand_fix = Add a line such as `me: { $example }`.
table_has_no_seat = The table has no seat { $seat }.
hand_size = { $owner } holds { $size } cards, but this names { $named }.
hand_size_fix = List the whole hand, or correct its size.
player_gone = This names a player who is no longer at the table.
player_gone_fix = Keep the player, or change the turn first.

## An event that the rules forbid

hidden_shown = Nobody shows the hidden cards.
hidden_shown_fix = Write `hidden has CARDS`.
none_face_down = No cards lie face down at this table.
face_up_owner = Only the header lays cards face up.
cards_missing = The cards are missing.
cards_missing_fix = List them, with commas between.
count_too_large = Only { $most } cards are named.
count_fix = Write a number from 0 to { $most }.
counts_reversed = The smaller number comes first.
counts_reversed_fix = Write { $most } to { $least }.
group_share = This names { $named } of the { $group }.
group_share_fix = Name { $due } of them.
suggestion_cards = A suggestion names { $due } cards, but this names { $named }.
suggestion_cards_fix = Name { $due } cards.
solution_cards = The solution has { $due } cards, but this names { $named }.
solution_cards_fix = Name the whole solution.
inquiry_cards = An inquiry names { $due } cards, but this names { $named }.
inquiry_cards_fix = For any other count, write `Bob has 1 of CARDS`.
some_seen = Name all the cards that you saw, or none.
count_only = In this game the answer is a count.
not_asked_about = These cards were not all asked about.
not_suggested = { $card } was not suggested.
not_suggested_fix = Name one of { $choices }, or nothing if you did not see the card.
asker_answers = { $name } made this suggestion, so does not answer it.
check_names = Check the names.
answers_twice = { $name } answers twice.
second_show = In this game only the first holder shows a card.
second_show_fix = Write what else you saw on a `has` line, or add `answers: everyone` to the header.

## A line of no known form

colon_missing = A colon is missing.
form_heading = Start the line with `{ $heading }:`.
form_reveal = Write it like `reveal Bob: Plum, Rope, Hall`.
form_accusation = End the line with `: wrong` or `: right`.
form_inquiry = Write it like `Ann asks Bob about CARDS: 2`.
form_suggestion = End the line like `: Bob passes, Cy shows` or `: nobody shows`.
misspelt = `{ $typed }` is not a notebook word.
deck_line = This is not a whole `deck` line.
deck_line_fix = Write it like `deck suspects (1 hidden): Plum, Green, White`.
denial = This is not a notebook word.
denial_fix = Write it like `Bob lacks CARDS`.
who_saw = This does not say who saw the card.
who_saw_fix = Write `Bob shows everyone CARDS`, or `Bob has CARDS` if you alone saw them.
no_form = This is neither a header line nor an event.
no_form_fix = After a player's name write suggests, asks, accuses, has, lacks or shows everyone; start a comment with #.
wrong_or_right = An accusation is either wrong or right.
about_missing = `about` is missing.
nobody_and_somebody = This line also says that somebody shows.
replies_missing = The replies are missing.
replies_missing_fix = End the line like `: Bob passes, Cy shows` or `: nobody shows`; if you missed the reply, leave out the colon.
reply_verb = This does not say what the player did.
reply_verb_fix = Add `passes` or `shows`.
after_pass = Nothing follows a pass.
after_pass_fix = Put a comma between replies.
secret_pass = Everyone hears a pass.
secret_pass_fix = Remove this word.

## A short form

short_whose_turn = Whose turn was this?
short_whose_turn_fix = Start the line with their name.
short_who_was_asked = This does not say who was asked, and about what.
short_who_showed = This does not say who showed a card.
short_who_showed_fix = Write their name, `-` for nobody, or `?`.
short_asks_self = { $name } is the one asking.
short_asks_self_fix = Name who is asked.
short_no_answer = This does not say what the answer was.
short_no_answer_fix = { $is_suggestion ->
    [yes] After the cards write `: NAME` for who showed, or `: -` for nobody.
   *[no] Write who was asked, the cards, and the count.
}
short_too_many_show = More players show than cards were suggested.
short_no_question = No question is about `{ $typed }`.
short_no_search = This is no search.
short_no_search_fix = Name one trait, or two of different kinds.
short_two_readings = This could be `{ $one }` or `{ $other }`.
short_two_readings_fix = Type more of each name.
short_incomplete = Something is missing.

## An edit

no_such_turn = There is no such turn: the notebook has { $turns }.
not_a_turn = Line { $line } is not a turn.

## A doubtful line

doubt_order = { $go_left ->
    [yes] { $first } cannot have answered before { $second } if replies follow the seat order.
   *[no] { $first } cannot have answered before { $second } if replies go against the seat order.
}
doubt_order_fix = If they go the other way at your table, put `answers: { $go_left ->
    [yes] right
   *[no] left
}` in the header; else check the names and the order of the seats.
doubt_reveal = The game goes on after this `reveal`, which only the review reads.
doubt_reveal_fix = For cards that all saw during the game, write `Bob shows everyone CARDS`; else move it to the end.
doubt_word = `{ $typed }` is an ordinary word, but here it reads as { $name }.
doubt_word_fix = Write `{ $name }` if you mean that, or else the name that you do mean, or `nobody shows` for no reply.
doubt_accent = `{ $typed }` could be { $name } or { $accented }.
doubt_accent_fix = Write the name in full.
doubt_one_of = `one of` could mean at least one, or exactly one.
doubt_one_of_fix = Write `has at least 1 of`, or `has 1 of` for exactly one.
doubt_group = This suggestion names none of the { $group }.
doubt_group_fix = Add the missing card, or put `suggestions: any { $named }` in the header.
doubt_dots = `{ $typed }` could be the inquiry card { $dotted } without its dots.
doubt_dots_fix = Write `{ $dotted }`, or `{ $apart }`.
doubt_one_or_two = `{ $typed }` could be one card or two.
doubt_one_or_two_fix = Write `{ $one }`, or `{ $two }`.

## Hands that do not add up

sizes_any = Give each hand's size, as in `players: { $example }`, or `?` where you don't know it; leftovers go on a `face up:` or `face down:` line.
sizes_face_down = Write `face down: { $face_down }` for the leftover cards, or give each hand's size, as in `players: { $example }`.
sizes_face_up = List the { $face_up } leftover cards on a `face up:` line, or give each hand's size, as in `players: { $example }`.
