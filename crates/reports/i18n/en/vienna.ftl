## A game, explained

vienna_game = Game { $number }: hands { $hands }, gang { $gang }
vienna_column_gangs = gangs still considered by
vienna_column_turn = turn
vienna_column_asked = asked
vienna_column_about = about
vienna_column_holds = holds
vienna_column_player = player { $player }
vienna_known = known
vienna_player = Player { $player }
vienna_nobody_knows = Answer: ?. Nobody knows the gang after the last turn.
vienna_one_knows = Answer: { $turn }. Player { $player } is first to know that the gang is { $gang }.
vienna_two_know = Answer: { $turn }. Players { $one } and { $other } are first to know that the gang is { $gang }.
vienna_all_know = Answer: { $turn }. All three players are first to know that the gang is { $gang }.
vienna_doubts = Player { $player } cannot rule out { $count } gangs:
vienna_why = Why, if you are player { $player }:
vienna_closest = Player { $player } is closest, but every answer is the same in these two deals:
vienna_real_deal = hands { $hands }, gang { $gang }  (the real one)
vienna_other_deal = hands { $hands }, gang { $gang }
vienna_argument_limit = The argument is given for at most { $most } turns.
vienna_disagreement = the card engine and the contest solver disagree, which is a bug

## Bad input. `$part` is one of the next seven.

vienna_part_length = a game's number of turns, or the closing 0
vienna_part_hand = player { $player }'s hand
vienna_part_gang = the gang
vienna_part_asked = the player asked (1 to 3)
vienna_part_question = a question
vienna_part_answer = an answer (0 to 3)
vienna_part_end = nothing after the closing 0
vienna_not_a_card = { $letter } is not a card: the cards are A to R
vienna_repeated = card { $card } appears twice in one word
vienna_dealt_twice = card { $card } is dealt twice
vienna_wrong_size = { $part } has { $size } cards, but `{ $letters }` has { $given }
vienna_false_answer = player { $player } answers { $answer } to { $question }, but their hand { $hand } holds { $held } of those
vienna_unexpected = expected { $part }, found `{ $found }`
vienna_cut_short = the input ends inside a game: expected { $part }
vienna_too_many_turns = a game may have at most { $most } turns
vienna_empty = the input is empty: expected the number of turns of a game
