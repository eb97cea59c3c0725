# A lesson is paragraphs with a blank line between them. One that starts with `## ` is a heading,
# each line that starts with `- ` is an item of a list, and backticks mark code.

lesson_input = Input
lesson_output = Output
lesson_hint = Hint { $number } of { $hints }
lesson_next_hint = For a nudge: whodunit learn { $problem } --hint { $number }
lesson_last_hint = That was the last hint. For the whole solution: whodunit learn { $problem } --editorial
lesson_no_such_hint = there is no hint { $number }: they go from 1 to { $hints }
lesson_try = To test your own program: whodunit judge stress { $problem } FILE

## Black Vienna

lesson_vienna_title = Black Vienna
lesson_vienna_source = ICPC Mid-Central USA 2009, problem D; POJ 3915. 1 second, 128 MB.
lesson_vienna_statement =
    Eighteen cards, lettered `A` to `R`, are shuffled. Three are put aside unseen: they are the gang. Players 1, 2 and 3 get five cards each, and look only at their own.

    The players take turns, in the order 1, 2, 3, 1, and so on. In a turn the player shows three different letters to one of the other two, who says aloud, truthfully, how many of them they hold. Everyone hears the letters and the answer.

    A player knows the gang once their own hand and the answers so far leave exactly one possible gang. They need not know how the remaining cards are split between the other two players. Nobody draws conclusions from which questions are chosen, or from what another player knows.

    Given the deal and the turns, find the first turn after which some player knows the gang.

    ## Input

    The input holds between 1 and { $games } games, followed by a line with the number 0. A game is:

    - a line with the number of turns `t`, from 2 to { $turns };
    - a line with four words: the hands of players 1, 2 and 3, and the gang;
    - `t` lines, each with the number of the player asked, the three letters as one word, and that player's answer.

    The letters of every word are in alphabetical order. A question may be repeated.

    ## Output

    For each game, print a line with the first turn, counted from 1, after which some player knows the gang. If nobody knows it after the last turn, print `?` instead.
lesson_vienna_hint_1 = Do not imitate a clever player with rules such as "an answer of 0 rules out three cards". Any list of rules misses something. Read again what it means to know the gang: it speaks of which deals are still possible.
lesson_vienna_hint_2 = Sit in one player's seat. Thirteen cards are unseen. In how many ways can they be split into a hand of five, another hand of five, and a gang? Is that too many to try?
lesson_vienna_hint_3 = An answer tests only the hand of the player who gave it. So each opponent's possible hands can be checked by themselves, before any two are put together.
lesson_vienna_hint_4 = A hand that one answer has refuted never comes back. Keep a single number for each hand: how many turns it survives. How long does a pair of hands survive?
lesson_vienna_editorial =
    ## The idea

    A player is in doubt exactly while some deal with a false gang fits their hand and every answer so far. The true deal always fits, so "one gang is left" and "no false gang is left" say the same.

    Fix a player. They cannot see 13 cards, so each opponent holds one of C(13, 5) = 1,287 hands. Store a hand as a mask of bits. For each opponent and each hand, count the turns that pass before one of that opponent's answers contradicts it: the hand survives that long.

    A deal is a pair of hands with no card in common, and it survives as long as the shorter-lived of the two. Its gang is false exactly when one of the hands holds a card of the true gang. Let `d` be the longest that any such deal survives. The player is in doubt after turn `d` and knows after turn `d + 1`. The answer is the least `d + 1` of the three players, or `?` if that is more than `t`.

    ## Why it is right

    An answer is a statement about one hand, so a deal fits the first `k` turns if and only if each of its hands does. The player's own answers hold in every deal that they consider. More turns only remove deals, so a player who knows goes on knowing, and the maximum above is the last turn of doubt.

    ## The cost

    Checking the hands takes at most 2 × 1,287 × 15 steps for a player. There are 1,287 × 56 = 72,072 deals, so 12 games have about 2.6 million in all. Skipping every hand that survives no longer than the best deal so far leaves few of those, and then Python is in time too.

    ## Where programs go wrong

    - Waiting until the whole deal is settled. The gang can be known while the two hands are not.
    - Reasoning card by card. Answers can rule a gang out together though none does alone.
    - Checking each opponent alone, and forgetting that their hands share no card.
    - Trying only gangs that are close to the true one.

## Multi Communication

lesson_broadcast_title = Multi Communication
lesson_broadcast_source = JOI Spring Training Camp 2024/25, day 3; BOJ 34111. Output only; as a program, 1 second and 2,048 MB.
lesson_broadcast_statement =
    Each of `N` people, numbered from 1, has a board. One of them is secretly the parent. To begin, everyone reads a starting letter of their own: `T` for the parent, `F` for everyone else.

    Then come `L` turns. In each, everyone writes `T` or `F` on their own board, and after that everyone reads one board of their choice, which may be their own. What a person writes and whose board they read may depend only on their number, the turn, and the letters that they have read. After the last turn, everyone must know who the parent is.

    Design a strategy with few turns, and print what happens under it for every possible parent.

    ## Input

    One line with `N`, which is { $people }.

    ## Output

    Print `L`. Then, for each parent `s` from 1 to `N`, print a line with `s`, followed by one line for each person in order. That line has two words for each turn: the capital letter that the person writes, and the number of the person whose board they read.

    The table is valid if both of these hold for every person and every two different parents. The starting letter counts as a letter read.

    - If the person has read the same letters under both parents before some turn, then in that turn they write the same letter and read the same board under both.
    - The letters that the person has read after the last turn are not the same under both.
lesson_broadcast_scores =
    ## Score

    - `N` = 4: 16 points for `L` ≤ 2, and 7 fewer for each further turn, up to `L` = 4.
    - `N` = 32: 60 points for `L` ≤ 8, and 3 fewer for each further turn, up to `L` = 27.
    - `N` = 48: 24 points for `L` ≤ 9.

    The example is smaller than any input of the contest, and its table is valid but not the shortest.
lesson_broadcast_hint_1 = Start with N = 4, and let everyone keep writing their starting letter. Must you read all three other boards to know the parent?
lesson_broadcast_hint_2 = For N = 32, reading people one by one is too slow. Let a T mean more than "I am the parent": let it mean "the parent is in my group". How fast can such groups grow?
lesson_broadcast_hint_3 = After four turns of that, everyone knows which half holds the parent, and the people nearest the parent know much more. Who can tell you which quarter it is, and do you know where to find them?
lesson_broadcast_hint_4 = 48 is three groups of 16. Once each group knows whether the parent is among them, you have met the rest before: it is N = 4 with one person fewer.
lesson_broadcast_editorial =
    ## N = 4: the last one is free

    Everyone writes their starting letter in both turns, and reads two of the other three. If neither shows `T`, the third is the parent. That is 2 turns. For any `N` this takes `N - 2`, which is too slow for the other two sizes.

    ## N = 32: spread, then bisect

    Number the people from 0 to 31, in binary. In turns 1 to 4, write `T` if you have ever seen `T`, and read the person whose number differs from yours in bit 0, then 1, 2 and 3. After `k` turns you know whether the parent is in your own block of `2^k` people. So after four, everyone knows the parent's half: their own, or else the other.

    Now find bits 3, 2, 1 and 0 of the parent, one in each turn. Before the turn for bit `b`, everyone knows the parent's block of `2^(b+1)`. Each person in that block learned after `b` turns whether the parent is in their own half of it, so they know bit `b`, and write it. Everyone reads the block's first person. That is 8 turns.

    ## N = 48: three groups

    Spread for four turns inside each group of 16. In turn 5, write whether your group has the parent, and read someone in the next group. If neither has, the third one does, as for `N` = 4. Bisect for four turns as before. That is 9 turns, and all 100 points.

    ## The optimum for every N

    The fewest turns is the least `L` with `2^k + 2^(L-k) ≥ N`, where `k` is `L / 2` rounded down.

    No fewer will do. Imagine a run with no parent. What one person has read after `k` turns depends on at most `2^k` people, since each read at most doubles that set. Under any of the other `N - 2^k` parents they would have read just the same. Only the `L - k` letters still to come can tell those apart, and they have `2^(L-k)` patterns.

    That many suffice. Seat everyone on a ring, and let `d` be the number of seats from a person forward to the parent. Each keeps an interval `[lo, hi)` that holds their `d`: `[0, 1)` for the parent and `[1, N)` for the rest. The turns have widths 1, 2, 4, ... for `k` turns, and then halve from `2^(L-k-1)` to 1. In a turn of width `w`, everyone writes whether `d < w`. Whoever's interval is longer than `w` reads the person `lo` seats ahead, whose distance is `d - lo`, and so learns whether `d < lo + w`.

    Everyone can always write: while the widths double, the intervals are cut at powers of two, so none straddles a later width. After `k` turns no interval is longer than `2^(L-k)`, and each later turn halves that, down to 1.

    ## The cost

    The table has `N × N × L` moves, about 21,000 for `N` = 48, and each takes constant time. The solutions here use the ring. Work out a move only from what that person has read: a program that looks at the true parent to choose a board prints an inconsistent table.

## Ducks

lesson_ducks_title = Ducks
lesson_ducks_source = BOJ 12933, which is TopCoder's Quacking. 2 seconds, 512 MB.
lesson_ducks_statement =
    A microphone was left by a pond. Each duck there said `{ $call }` one or more times, always finishing one call before starting its next. The ducks did not wait for each other, so on the recording their letters are interleaved. The letters of any one duck keep their order.

    Find the fewest ducks that could have made the recording. Every letter must belong to a complete call: a recording that leaves a call unfinished is impossible.

    ## Input

    One line with the recording: between { $least } and { $most } letters, each of them { $alphabet }.

    ## Output

    The fewest ducks, or `-1` if no number of ducks could have made the recording.
lesson_ducks_hint_1 = Listen from left to right. At any moment, what do you need to remember about one duck?
lesson_ducks_hint_2 = Two ducks that are waiting to say the same letter are interchangeable. So it does not matter which of them says it.
lesson_ducks_hint_3 = When is a new duck really needed? Think of which letter it must start with, and of the ducks that have just finished.
lesson_ducks_hint_4 = A recording can be impossible in two ways. One shows in the middle, and the other only when the recording ends.
lesson_ducks_editorial =
    ## The idea

    Keep five counters: how many ducks are waiting to say `q`, `u`, `a`, `c` and `k`. A duck that is waiting for `q` is between calls. For each letter, move one duck from that letter's counter to the next, and from `k` back to `q`.

    If that counter is empty and the letter is `q`, add a new duck. If it is empty for any other letter, print `-1`. At the end every duck must be waiting for `q`; otherwise a call is unfinished, and the answer is `-1` too. If all is well, print the number of ducks added.

    ## Why it is right

    The letters of `quack` all differ, so the recording itself fixes how many calls have reached each letter, whoever says what. If `a` comes when every `u` so far has had its `a`, no assignment can work; and likewise if the five letters are not equally many at the end.

    The number of calls that are open at any moment is the `q`s so far less the `k`s so far. Each open call needs a duck of its own, so the peak of that number is a lower bound. A duck is added only when all the others are in a call, so the method never goes above that peak.

    ## The cost

    One step for each letter, and five counters of memory.

    ## Where programs go wrong

    - Counting calls, and not ducks: `quackquack` is 1.
    - Not looking for unfinished calls: `quackqquac` is -1.
    - Checking only that the length is a multiple of five: `quackquacq` is -1.
    - Letting any letter wake a new duck: `uuack` is -1.
    - Taking out one duck at a time, and never looking at what is left: `quackuuuuu` is -1.
