## A table or a move that the rules do not allow

illegal_over = The game is over.
illegal_out = After a wrong accusation you still answer, but can no longer win.
illegal_not_due_ask = Ask a question, or accuse.
illegal_not_due_accuse = Accuse, or end your turn.
illegal_card = Show one of your cards that were named.
illegal_question = No question is about just these cards.
illegal_accusation = Name the cards that you accuse.
illegal_table = A suggestion goes to the whole table.
illegal_seat = Name one of the other players.
illegal_deck = This card is from another deck.
illegal_seats = A table seats from 2 to { $most } players.

## The board

player_no_board = This box's board is not known; say which rooms you can reach instead.
player_not_a_room = { $card } is not a room.
player_roll = The dice show at most { $most }.

## Practice and puzzles. Words in backticks are typed, and stay as they are.

player_levels = The levels are `easy`, `medium` and `hard`.
player_not_practice = This is not a practice game: it has no line such as `# practice: level easy, seed 7`.
player_bad_label = Write line { $line } as `# practice: level easy, seed 7`, with the game's own seed.
player_other_deal = This practice game's seed does not deal the hand in its header; restore both, or start a new game.
player_misfit = Line { $line } does not fit this practice game's deal; delete from that line on to resume.
player_bad_mark = Write a mark like `bob + rope` or `cy - plum hall`.
player_end_or_accuse = Press Enter to end your turn, or type `accuse CARDS`.
player_show_one = Show { $cards }.
player_no_puzzle = No puzzle of this level was found for these rules; try another level.

## Speed Clue

bot_referee = the referee on port { $port }
bot_hung_up = it hung up before `done`
bot_malformed = the referee sent `{ $message }`, which is no Speed Clue message
bot_no_game = the referee sent `{ $message }` before any `reset`
# `$cause` is a whole sentence.
bot_impossible = the referee sent `{ $message }`, which cannot be. { $cause }

## The box's rules

illegal_turn = It is not your move.
illegal_unreadable = That is no move.
illegal_offer = That card is not on offer, or that player has already answered it.
illegal_search = None of your search cards allows that question.
illegal_last = This game has no last question.
illegal_room = You are in { $room }, so your suggestion must name it.
illegal_passage = There is no secret passage from here.
illegal_stay = You may stay only in a room that a suggestion has just brought you to.
illegal_not_due_move = Move your pawn first, or accuse.
illegal_not_due_walk = Name one room to enter or to head for.
player_puzzle_seats = A puzzle of this game seats from { $least } to { $most } players.
