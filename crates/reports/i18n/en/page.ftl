# The web page's own words, which are compiled into its script.

## Everywhere

page_back_up = Back up
page_cancel = Cancel
page_close = Close
page_save = Save
page_stop = Stop
page_stopped = Stopped.
page_try_again = Try again
page_undo = Undo
page_working = Working it out…
page_opening = Opening the notebook…
page_turn = Turn { $turn }
page_so_many_of = { $picked } of { $due }
page_hide = Hide the screen
page_hidden = The screen is hidden
page_no_peeking = No peeking
page_tap_to_return = Tap to return
page_not_saved = Not saved: this browser’s storage is full or off.
page_newer = A newer version is ready.
page_reload = Reload
page_other_tab = Another tab changed this game.
page_just_changed = The game has just changed, so this was not saved.
page_form_dropped = The form was thrown away.
# `$edit` is a short sentence with no full stop, such as "Turn 3 deleted".
page_done = { $edit }.
page_undone = Undone: { $edit }.
page_redone = Redone: { $edit }.

## The engine and its host

page_needs_server = This page needs the computer that serves it, for every turn.
page_no_server = The server does not answer. Is whodunit still running on the computer?
page_new_link = The computer does not know this link. Open the one that it shows now.
page_too_long = This is too long to be a notebook.
page_engine_failed = The engine failed.
page_needs_host = This page needs its host in order to open.
page_offline = Ready for use offline.
page_fetching = Fetching the engine…
page_no_engine = The engine could not be loaded, or ran out of memory.

## Games and files

page_games = Games
page_keeping = Games stay in this browser, and Safari clears them after seven days without a visit. To keep them, add this page to the home screen (Share, then Add to Home Screen) before you play, or back them up.
page_back_up_all = Back up all
page_open_file = Open file
page_unread = Unread notebook
page_is_open = open
page_progress =
    { $practice ->
        [yes] Practice: { $title }
       *[no] { $title }
    }, { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
page_download = Download { $players }, { $date }
page_delete = Delete { $players }, { $date }
page_delete_for_good = Delete for good
page_keep_it = Keep it
page_not_opened = { $file } was not opened. { $reason }
page_file_too_long = It is too long to be a notebook.
page_file_unreadable = It cannot be read.
page_backup_damaged = It is a backup, but has been changed or cut short.
page_games_restored = Games restored: { $restored }. Already here: { $here }.
page_decks_restored = Decks restored: { $restored }.
page_tables_restored = Tables restored: { $restored }.
page_deck_renamed = Another deck is called “{ $taken }”, so this one is “{ $title }”.

## Setting up

page_new_game = New game
page_start = Start the game
page_the_game = The game
page_game = Game
page_box = Box
page_house_rules = House rules:
page_as_in_box = as in the box
page_who_answers = Who answers a suggestion
page_answers =
    { $way ->
        [left] The first holder to the left
        [right] The first holder to the right
       *[everyone] Everyone who holds a card
    }
page_suggestion_names = A suggestion names
page_names_cards =
    { $any ->
        [0] One card of each kind
        [2] Any two cards
        [3] Any three cards
       *[other] Any { $any } cards
    }
page_cards_hidden = Cards hidden
page_we_roll = We roll
page_dice =
    { $dice ->
        [one] One die
       *[other] Two dice
    }
page_the_seats = The seats
page_players = Players
page_player = Player { $seat }
page_in_turn_order = In turn order
page_cards_held = Cards held
page_seat_name = Name of seat { $seat }
page_move_on = Move { $name } one seat on
# A `$step` is the button `fewer` or `more`, or the `count` between them.
page_seat_cards =
    { $step ->
        [fewer] Fewer cards for seat { $seat }
        [more] More cards for seat { $seat }
       *[count] cards for seat { $seat }
    }
page_i_am = I am
page_watching = Just watching
page_unsure = I don’t know who got the extra cards
page_leftover_cards =
    { $step ->
        [fewer] Fewer cards left over
        [more] More cards left over
       *[count] Cards left over
    }
page_left_over = Left over: { $cards }
page_face_up = Face up
page_face_down = Face down
page_lower_hands = If cards are left over, lower the hands to match.
page_deal_as_box = Deal as the box does
page_your_cards = Your cards
page_face_up_for_all = Face up for all to see
page_who_are_you = Who are you?
page_too_many = The hands have { $cards } too many
page_your_cards_due = Your cards: { $picked } of { $due }
page_face_up_due = Face up: { $picked } of { $due }
page_players_and_rules = Players and rules
page_turns_follow = Every turn follows its player, and passes are worked out again.

## Decks of one's own

page_custom_deck = Custom deck
page_last_deck = The last game’s deck
page_my_deck = My deck
page_numbered_deck = { $title } { $number }
page_deck_title = Title of the deck
page_deck_title_hint = A title, to keep this deck under
page_a_turn = A turn
page_turn_kind =
    { $kind ->
        [search] Search by words in the names
        [inquiry] Ask one player for a count
        [everyone] Suggest; every holder shows
       *[first] Suggest; the first holder shows
    }
page_group = group { $group }
page_group_name = Name of group { $group }
page_name = Name
page_hidden_cards = Hidden
page_group_hidden =
    { $step ->
        [fewer] Fewer hidden in group { $group }
        [more] More hidden in group { $group }
       *[count] hidden in group { $group }
    }
page_group_cards = Cards of group { $group }
page_group_cards_hint = Cards, with commas between them
page_remove_group = Remove group { $group }
page_group_removed = Group { $group } is removed.
page_add_group = Add a group
page_finish_deck = Finish the deck
page_forget_deck = Forget this deck
page_deck_forgotten = “{ $title }” is forgotten.
page_deck_changed = “{ $title }” is kept with your changes.
page_example_suspects = suspects
page_example_suspect_cards = Butler, Cook, Gardener, Heiress, Vicar
page_example_motives = motives
page_example_motive_cards = Envy, Fear, Greed, Love, Pride, Revenge

## The table

page_views = Views
page_grid = Grid
page_turns = Turns
page_ask_tab = Ask
page_review = Review
page_record_whose =
    { $mine ->
        [yes] Record my turn
       *[no] Record { $name }’s turn
    }
page_next_game = Next game
page_redo = Redo
page_solved_as = Solved: { $cards }
page_may_peek = You may look at one face-down card.
page_note_it = Note it
page_unreadable = This notebook cannot be read
page_mend_text = Mend the text
page_standing = Where the case stands
page_solved = Solved
page_no_odds = The grid has no odds, but still shows all that is proven.
page_record_every_turn = Record every turn, your own and everyone else’s.
page_slip = There is a slip
page_correct = Correct
page_correct_turn = Correct turn { $turn }
page_remove = Remove
page_remove_turn = Remove turn { $turn }
page_table_is_wrong = My hand, the seats or the rules are wrong
page_doubt = What was meant?

## The grid

page_grid_caption = Who holds each card. Figures are percentages.
page_card = Card
page_me = (me)
page_mine = (mine)
page_lies_face_up = face up
page_yes = yes
page_no = no
page_just_proven = just proven
page_has_seen_it = has seen it
page_trend =
    { $up ->
        [yes] up
       *[no] down
    }
page_legend_has = has it
page_legend_lacks = does not
page_legend_percent = percent
page_legend_moved = just moved
page_legend_seen = has seen your card
page_legend_tap = Tap any mark for its proof.
page_cross = A cross
page_ringed_cross = A ringed cross
page_explain = Explain a card
page_read_tells = Read tells: guess from what people ask and show
page_which_card = Which card?
page_about = About
page_anyone = Anyone
page_critical = critical
page_rests_on = The turns it rests on
page_deal_fits = This deal fits every turn
page_other_deal_fits = So does this one

## Turns

page_no_turns = Nothing yet. Each turn that you record appears here, to correct or move.
page_add_missed = Add a missed turn
page_edit_text = Edit as text
page_could_be_slip = could be the slip
page_in_conflict = in conflict
page_move_turn = Move turn { $turn }
page_where_was_it = Where was it?
page_put_first = Put it first
page_put_after = Put it after turn { $turn }
page_as_text = The notebook as text
page_notebook = Notebook
page_text_is_older = The game has changed since you typed this. Saving replaces those changes.
page_record_turn = Record turn { $turn }
page_delete_turn = Delete this turn
page_move_this_turn = Move this turn
page_save_and_next = Save and next
page_whose_turn = Whose turn
page_kind_of_turn = Kind of turn
page_suggests = suggests
page_asks = asks
page_accuses = accuses
page_shows_everyone = shows everyone
page_own_note = My own note
page_pick_cards = Pick the cards
page_who_showed = Who showed a card
page_who_showed_due = Who showed?
page_nobody = Nobody
page_missed_it = Missed it
page_not_sure = Not sure
page_which_shown =
    { $you ->
        [yes] Which did you show?
       *[no] Which did { $name } show?
    }
page_showed =
    { $later ->
        [yes] After the game, I learned that { $name } showed
       *[no] { $name } showed
    }
page_who_asked = Who was asked
page_who_asked_due = Who was asked?
page_about_what = About what?
page_inquiry_card = Inquiry card
page_traits = Traits asked about
page_one_by_one = Pick cards one by one
page_printed_cards = Back to the printed cards
page_how_many_held = How many they hold
page_cards_seen = Or the cards you saw
page_which_cards = Which cards?
page_how_many = How many?
page_it_was = It was
page_wrong = Wrong
page_right = Right
page_secret = Wrong, cards unseen
page_wrong_or_right = Wrong or right?
page_i_learned = I learned that
page_holds = Holds
page_has = Has
page_lacks = Lacks
page_exactly = Exactly
page_at_least = At least
page_at_most = At most
page_how_many_of_them = How many of them
page_about_whom = About whom?

## Advice

page_what_to_do = What to do
page_only_watching = Advice is for a player, and you are watching.
page_mend_first = Mend the slip first.
page_game_over = The game is over.
page_take_advice = Take this advice
page_each_room = The best question in each room
page_next_best = The next best questions
page_bits = { $bits } bits
page_bits_hint = One bit halves the doubt about the solution. Tap a question to take it.
page_rivals = The rivals
page_i_am_in = I am in
page_any_room = Any room
page_and_i = And I
page_suggest_here = Suggest here
page_yet_to_roll = Have yet to roll
page_must_leave = Must leave it
page_rolled = Rolled { $roll }
page_only_ask = Only ask
page_on_offer = On offer:
page_every_card = every card
page_cards_on_offer = Cards on offer
page_not_listed = A card that is not listed
page_add_to_offer = Add to the offer
page_clear = Clear
page_offer_cleared = The offer is cleared.

## The review

page_invitation = When the game is over, tap in everyone’s cards to see who could have known first.
page_could_have_known = Who could have known
page_hands = The hands
page_reveal = Reveal
page_reveal_whose = Reveal { $name }
page_change = Change
page_change_whose = Change { $name }
page_cards_of =
    { $owner ->
        [hidden] Hidden cards
        [down] Face down cards
       *[player] { $name }’s cards
    }
page_proven_picked = The cards that are proven are already picked.
page_forget_hand = Forget this hand
page_swap = Swap
page_swap_whose = Swap { $name }’s hand
page_with = With
page_with_whose = With whose?
page_chart = Each player’s remaining solutions after each turn. The list below tells the outcome.
page_lessons = What to learn from it
page_smaller_points = Smaller points

## Practice and puzzles

page_practice = Practice
page_practice_welcome = Play against the program, or find the solution of a short puzzle.
page_challenge = The challenge
page_level = Level
page_level_name =
    { $level ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
page_notes = Notes
page_fills_itself = The grid fills itself
page_on_paper = I mark my own, as on paper
page_deal_number = Number of the deal
page_deal_number_hint = A number, to play one deal again
page_deal = Deal
page_dealing = Dealing…
page_a_puzzle = A puzzle
page_others_playing = The others are playing…
page_take_turn = Take my turn
page_my_turn = My turn
page_my_accusation = My accusation
page_i_suggest = I suggest
page_i_ask = I ask
page_i_accuse = I accuse
page_suggest = Suggest
page_ask = Ask
page_accuse = Accuse
page_wrong_ends = A wrong accusation ends the game.
page_hint = Hint
page_give_up = Give up
page_really_give_up = Give up, and see the solution?
page_play_on = Play on
page_pencil_has = Has it
page_pencil_lacks = Does not have it
page_pencil_legend = Tap a box once for ×, twice for ✓, and again to rub it out.
page_mark_card = Mark a card
page_check_marks = Check my marks
page_my_marks = My marks
page_show_marks = Show my own marks
page_see_for_yourself = You can see this card for yourself.
page_not_proven = Not proven
page_could_have_proved = You could have proved
page_puzzle = Puzzle
page_puzzle_answer = The solution
page_argument = The argument
page_answer = Answer
page_checking = Checking…
page_another_puzzle = Another puzzle
page_share = Share it
page_link = Link
page_copy_link = Copy the link
page_in_terminal = In a terminal:

## The first screen

page_language = Language
page_language_name = English
page_motto = Work out what is hidden, from what little you know.
page_solve = Solve
page_solve_about = Three contest problems, with hints and a check of your program.
page_play = Play
page_play_about = Clue, Black Vienna or Sleuth, with no box.
page_keep_notes = Keep notes
page_keep_notes_about = For the game on your table: the odds, and what to ask next.
page_start_page = Start page
page_back = Back

## The contest problems

page_problem_title = { $problem ->
        [vienna] Black Vienna
        [broadcast] Multi Communication
       *[ducks] Ducks
    }
page_problem_about = { $problem ->
        [vienna] Which cards are hidden? POJ 3915
        [broadcast] Who is the parent? BOJ 34111
       *[ducks] How many ducks? BOJ 12933
    }
page_problem_tabs = Part of the problem
page_problem_tab = { $tab ->
        [explore] Explore
        [build] Build
        [check] Check my program
       *[read] Problem
    }
page_example = Example
page_input = Input
page_output = Output
page_stuck = If you are stuck
page_hint_number = Hint { $number }
page_editorial = The whole solution
page_solution_in = A program in { $name }
page_turn_before = One turn back
page_turn_after = One turn on
page_after_turn = { $turn ->
        [0] At the start
       *[other] After turn { $turn } of { $turns }
    }
page_recording = A recording
page_recording_field = The letters heard
page_games_field = Games in the contest’s format
page_generate = Make up a game
page_game_generated = Here is a new game.
page_game_number = Game
page_considers = { $count ->
        [1] Player { $player } knows the gang
       *[other] Player { $player } considers { $count } gangs
    }
page_judge_table = Judge a table
page_table_people = The table’s N
page_table_field = A table in the judge’s format
page_open_table = Open a table
page_table_opened = { $file } is open.
page_watch = The shortest protocol
page_watch_spoils = Watching it gives the solution away.
page_show_protocol = Show it anyway
page_people = People
page_parent = Parent
page_ring_key = A filled circle knows the parent. A line is a read that ruled someone out: solid for T, dashed for F.
page_what_happens = What happens
page_board = Your own protocol
page_board_about = Choose what each person writes and whom they read, for all that they may have read so far. The first letter is their own: T for the parent. It is kept in this browser.
page_turn_count = Turns
page_board_turn = Moves in turn
page_has_read = Person { $person } has read { $read }
page_suspects = { $count ->
        [1] knows that it is { $who }
       *[other] suspects { $who }
    }
page_writes = Writes
page_reads = Reads
page_writes_when = What person { $person } writes after { $read }
page_reads_when = Whom person { $person } reads after { $read }
page_at_the_end = After the last turn
page_not_yet = Not yet: these people are still in doubt.
page_start_again = Start again
page_board_cleared = Your moves are cleared.
page_download_table = Download the table
page_check_about = Run your program on each input, wherever you like, and paste what it prints.
page_input_number = Input { $number }
page_output_number = Your output for input { $number }
page_paste_output = What your program prints
page_copy_input = Copy the input
page_copied = Copied.
page_why_so = Why?
page_result = Result

## The game's table

page_table = Table
page_how_to_play = How to play
page_just_dealt = The cards are dealt.
page_latest = The latest turns
page_waiting_for = Waiting for { $name }…
page_on_turn = (on turn)
page_out = out
page_winner = won
page_holds_cards =
    { $cards ->
        [one] 1 card in hand
       *[other] { $cards } cards in hand
    }
page_cards_left = { $cards } left
page_stock = Search cards left to draw: { $cards }
page_chips =
    { $chips ->
        [one] 1 chip
       *[other] { $chips } chips
    }
page_map = The house
page_passage = Secret passage to { $room }
page_on_the_way = On the way to { $room }, with { $left } to go
page_choose_room = Choose a room
page_whom_to_ask = Whom to ask
page_whom_to_ask_due = Ask whom?
page_last_question = I ask a last question
page_then_accuse = It needs no card, but you must then accuse.
page_wrong_is_out = If it is wrong, you cannot win.
page_ruled_out = ruled out
page_crosses = A crossed card is ruled out on your grid.
page_plain_facts = Plain facts are filled in
page_free_play = Free play: ask anything, with no piles or dice

## Friends

page_with_friends = Play with friends
page_back_to_table = Back to { $title }
page_phones = Phones
page_phone_each = A phone each
page_one_phone = One, passed round
page_your_name = Your name
page_name_due = Type your name
page_names_due = Type two names or more
page_name_or_program = A name, or empty for a program
page_programs_fill = Programs fill the empty seats.
page_set_table = Set the table
page_invite = Invite your friends
page_seated = Seated, { $taken } of { $seats }: { $names }
page_code = The link as a QR code
page_only_here = This link works only on this computer. For phones, start whodunit serve --lan and open the link that it prints.
page_finding_table = Looking for the table…
page_table_gone = This table is closed, or was never here.
page_forget_table = Forget it
page_too_many_phones = The server has as many phones as it can take.
page_sit_down = Sit down
page_take_seat = Take my seat again
page_game_begun = The game has begun. If one of these seats is yours, ask the host for a new link. The host asks any guest.
page_empty_seat = Free: a program plays if nobody comes
page_free_seat = Free { $name }’s seat
page_lost_seat = Has { $name } lost the seat?
page_lost_seat_hint = A new link works once, and shuts the old phone out. Everyone is told, and the link is void if that phone is still at the table.
page_new_seat_link = Give a new link
page_to_program = Hand it to a program
page_leave_table = Leave the table
page_leave_hint = A program takes your seat.
page_leave_for_good = Leave now
page_close_table = Close the table
page_close_hint = This ends the game for everyone, and deletes it.
page_close_for_good = Close it for good
page_pass_to = Pass to { $name }
page_tap_if = Tap if you are { $name }
page_whose_review = Whose review
page_rematch = Rematch
page_keep_game = Keep this game among mine
page_game_kept = It is kept under Games
page_host = host
page_program = program
page_link_is_out = new link
page_seat_gone = This phone has lost its seat.
page_back_to_seat = Take my seat back from the program
page_noted = OK
