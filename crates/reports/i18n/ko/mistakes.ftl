## Limits

limit_cards = 덱의 카드는 { $most }장까지만 가능합니다.
limit_short_hands = 카드 수에, 여분의 카드를 받지 않는 `?` 패마다 1을 더한 값은 { $most } 이하여야 합니다.
limit_short_hands_fix = 몇 명이라도 패의 장수를 적으세요.
limit_players = 플레이어는 { $most }명까지만 가능합니다.
limit_name = 이름은 { $most }자까지만 가능합니다.
limit_name_fix = 이름과 이름 사이에 쉼표를 넣으세요.
limit_events = 노트에는 기록을 { $most }개까지만 적을 수 있습니다.
limit_line = 한 줄은 { $most }바이트까지만 가능합니다.
limit_notebook = 노트는 { $most }바이트까지만 가능합니다.
limit_words = 여기에는 단어를 { $most }개까지만 쓸 수 있습니다.

## A name that is looked up

name_missing = 여기에 { $kind ->
    [player] 플레이어가
    [card] 카드가
    [trait] 속성이
    [game] 게임이
   *[answers] 답하는 방식이
} 빠졌습니다.
choose_from = { $choices } 중에서 고르세요.
name_unknown = `{ $typed }`에 해당하는 { $kind ->
    [player] 플레이어가
    [card] 카드가
    [trait] 속성이
    [game] 게임이
   *[answers] 답하는 방식이
} 없습니다.
did_you_mean = 혹시 { $choices }인가요?
name_ambiguous = `{ $typed }`에 해당하는 { $kind ->
    [player] 플레이어가
    [card] 카드가
    [trait] 속성이
    [game] 게임이
   *[answers] 답하는 방식이
} 둘 이상입니다.
name_ambiguous_fix = { JOSA($choices, "으로") } 적으세요.
letter_unknown = `{ $letter }`에 해당하는 카드가 없습니다.
letter_unknown_fix = 카드는 { $letters }입니다.
both_editions = 이 노트에는 { JOSA($old, "과") } { JOSA($new, "이") } 모두 나옵니다.
both_editions_fix = 한 판본에는 { JOSA($old, "과") } { $new } 중 하나만 들어 있습니다.
named_twice = { JOSA($card, "이") } 두 번 나옵니다.
named_twice_fix = { $by_trait ->
    [yes] 두 속성을 모두 가진 카드를 뜻한다면 쉼표를 빼세요.
   *[no] 카드마다 한 번씩만 적으세요.
}
not_in_list = 카드 목록에는 { JOSA($typed, "을", "`") } 쓸 수 없습니다.
negation_fix = 누군가에게 없는 카드는 `Bob lacks CARDS`처럼 적으세요.
choice_fix = 카드 사이에는 쉼표를 넣으세요. 그중 일부를 뜻한다면 `Bob has at least 1 of CARDS`처럼 적으세요.
no_such_traits = 이 속성을 모두 가진 카드는 없습니다.
no_such_traits_fix = 카드와 카드 사이에 쉼표를 넣으세요.

## A new name

name_empty = 이름이 빠졌습니다.
name_empty_fix = 이름을 입력하세요.
name_control = 이름에 제어 문자가 들어 있습니다.
name_control_fix = 다시 입력하세요.
name_mark = 이름에는 `{ $mark }` 문자를 쓸 수 없습니다.
name_mark_fix = 그 문자를 지우세요.
name_reserved = { JOSA($name, "은", "`") } 노트에서 다른 뜻으로 쓰입니다.
name_reserved_fix = 이 플레이어에게 다른 이름을 붙이세요.
group_twice = 이름이 { $name }인 분류가 둘입니다.
group_twice_fix = 둘 중 하나의 이름을 바꾸세요.
card_twice = 덱에 이미 { $name } 카드가 있습니다.
card_twice_fix = 카드마다 다른 이름을 붙이세요.
player_twice = 이름이 { $name }인 플레이어가 둘입니다.
player_twice_fix = 한 명의 이름에 성이나 머리글자를 붙이세요.
header_misread = 이 이름들을 쓰면 머리말이 잘못 읽힙니다.
header_misread_fix = 평범한 단어로 된 이름을 쓰세요.
line_misread = 이 이름들을 쓰면 `{ $line }` 줄이 잘못 읽힙니다.
line_misread_fix = 다른 이름을 쓰세요.

## The rules and the deck

suggestion_size = 추리에는 카드를 1장부터 { $most }장까지 부를 수 있습니다.
suggestion_size_fix = `any 2`처럼 적으세요.
needs_suggestions = { $game }에서는 모두를 상대로 추리합니다.
needs_suggestions_fix = 다른 게임을 바탕으로 시작하세요.
has_no_suggestions = { $game }에서는 추리 없이 한 명에게 질문합니다.
has_no_suggestions_fix = 이 규칙을 빼세요.
dice_count = 주사위는 한 개 또는 두 개를 굴립니다.
dice_count_fix = `dice: 1` 또는 `dice: 2`로 적으세요.
hidden_is_fixed = 이 게임에는 카드를 더 숨기는 변형 규칙이 없습니다.
hidden_is_fixed_fix = 이 줄을 지우세요. 직접 만든 덱은 `deck` 줄에 숨길 장수를 적습니다.
hidden_count = 이 게임은 카드를 { $least }장부터 { $most }장까지 숨깁니다.
hidden_count_fix = `hidden: 2`처럼 장수를 적으세요.
unclear_subject = 추리할 때 어떤 카드를 부르는지 알 수 없습니다.
unclear_subject_fix = `one of each`나 `any 2`로 적으세요. 2 대신 다른 수를 써도 됩니다.
unclear_group = 이 분류에서 몇 장을 숨기는지 알 수 없습니다.
unclear_group_fix = `deck suspects (1 hidden):`처럼 적으세요.
too_few_to_hide = { $hidden }장을 숨겨야 하는데 카드가 { $cards }장뿐입니다.
too_few_to_hide_fix = 카드를 쉼표로 구분해서 나열하세요.
nothing_hidden = 이 덱에는 숨기는 카드가 없습니다.
nothing_hidden_fix = 적어도 한 분류에 `(1 hidden)`을 적으세요.

## The deal

header_no_game = { $is_empty ->
    [yes] 노트가 비어 있습니다.
   *[no] 머리말에 게임이 적혀 있지 않습니다.
}
header_no_game_fix = `game: clue` 같은 줄로 시작하세요.
header_no_players = 머리말에 플레이어가 적혀 있지 않습니다.
header_no_players_fix = `players: Ann, Bob, Cy`처럼 자리 순서대로 적은 줄을 넣으세요.
header_no_hand = 머리말에 { $name }의 카드가 적혀 있지 않습니다.
header_no_hand_fix = `hand:` 줄을 넣으세요. 관전하려면 `me:` 줄을 지우세요.
heading_twice = `{ $heading }:` 항목은 { $first }번 줄에 이미 있습니다.
heading_twice_fix = 둘 중 하나만 남기세요. 노트 하나에는 게임 하나만 적습니다.
one_seat_or_two = 한 자리인지 두 자리인지 알 수 없습니다.
one_seat_or_two_fix = 두 명이면 사이에 쉼표를 넣고, 한 팀이면 패의 장수를 적으세요.
comma_missing = 쉼표가 빠졌습니다.
comma_missing_fix = 플레이어 사이에 쉼표를 넣으세요.
sizes_or_names = 이 숫자들이 패의 장수인지 이름의 일부인지 알 수 없습니다.
sizes_or_names_fix = 패의 장수는 `Ann 5`처럼 한 칸 띄고 적으세요.
count_missing = 여기에는 장수를 적어야 합니다.
face_down_fix = `face down: 4`처럼 적으세요. 직접 본 카드는 `face down has CARD`로 적습니다.
other_deck = 다른 덱의 카드입니다.
in_hand_and_face_up = { JOSA($card, "이") } 내 패에도 있고 공개 카드에도 있습니다.
in_hand_and_face_up_fix = 둘 중 한 곳에서 지우세요.
none_left_to_hide = 이대로는 정답 더미에 넣을 { $group } 카드가 모자랍니다.
none_left_to_hide_fix = 내 패와 공개 카드를 확인하세요.
too_few_players = 플레이어가 두 명 이상 필요합니다.
too_few_players_fix = 자리 순서대로 쉼표로 구분해서 나열하세요.
too_many_face_down = 나누어 줄 카드가 { $dealt }장인데 뒷면 더미가 { $face_down }장일 수는 없습니다.
too_many_face_down_fix = 실제 장수를 적으세요.
none_left_for = 이대로는 나누어 줄 카드 { $dealt }장 중 { $player }의 몫이 남지 않습니다.
wrong_sum = { $face_down ->
    [0] 패를 모두 합치면 { $stated }장인데
   *[other] 패를 모두 합치면 { $stated }장이고 뒷면 더미가 { $face_down }장인데
}, 나누어 줄 카드는 { $dealt }장입니다.
uneven_deal = 카드 { $cards }장은 { $players }명에게 똑같이 나누어지지 않습니다.
whose_hand = 누구의 패인지 머리말에 적혀 있지 않습니다.
whose_hand_fix = `me: { $example }` 같은 줄을 넣으세요.
table_has_no_seat = { $seat }번 자리는 없습니다.
hand_size = { $owner }의 카드는 { $size }장인데 { $named }장이 적혀 있습니다.
hand_size_fix = 패를 빠짐없이 적거나 장수를 고치세요.
player_gone = 이제는 게임에 없는 플레이어가 적혀 있습니다.
player_gone_fix = 그 플레이어를 그대로 두거나, 먼저 그 턴을 고치세요.

## An event that the rules forbid

hidden_shown = 정답 더미의 카드는 아무도 보여 주지 않습니다.
hidden_shown_fix = `hidden has CARDS`로 적으세요.
none_face_down = 이 게임에는 뒷면 더미가 없습니다.
face_up_owner = 공개 카드는 머리말에만 적을 수 있습니다.
cards_missing = 카드가 빠졌습니다.
cards_missing_fix = 카드를 쉼표로 구분해서 나열하세요.
count_too_large = 적힌 카드는 { $most }장뿐입니다.
count_fix = 0부터 { $most }까지의 수를 적으세요.
counts_reversed = 작은 수를 먼저 적어야 합니다.
counts_reversed_fix = `{ $most } to { $least }`처럼 적으세요.
group_share = { $group } 카드가 { $named }장 적혀 있습니다.
group_share_fix = { $due }장을 적으세요.
suggestion_cards = 추리에는 카드 { $due }장을 부르는데 { $named }장이 적혀 있습니다.
suggestion_cards_fix = 카드 { $due }장을 적으세요.
solution_cards = 정답은 { $due }장인데 { $named }장이 적혀 있습니다.
solution_cards_fix = 정답 카드를 모두 적으세요.
inquiry_cards = 질문에는 카드 { $due }장을 부르는데 { $named }장이 적혀 있습니다.
inquiry_cards_fix = 장수가 다르면 `Bob has 1 of CARDS`처럼 적으세요.
some_seen = 본 카드를 모두 적거나, 하나도 적지 마세요.
count_only = 이 게임에서는 장수로 대답합니다.
not_asked_about = 질문에 없던 카드가 들어 있습니다.
not_suggested = { JOSA($card, "은") } 이 추리에 없던 카드입니다.
not_suggested_fix = { $choices } 중 하나를 적으세요. 카드를 보지 못했다면 비워 두세요.
asker_answers = { JOSA($name, "은") } 추리한 사람이므로 답하지 않습니다.
check_names = 이름을 확인하세요.
answers_twice = { JOSA($name, "이") } 두 번 답합니다.
second_show = 이 게임에서는 카드를 가진 첫 사람만 보여 줍니다.
second_show_fix = 그 밖에 본 카드는 `has` 줄에 적거나, 머리말에 `answers: everyone`을 넣으세요.

## A line of no known form

colon_missing = 콜론(:)이 빠졌습니다.
form_heading = 줄의 맨 앞에 `{ $heading }:`처럼 적으세요.
form_reveal = `reveal Bob: Plum, Rope, Hall`처럼 적으세요.
form_accusation = 줄 끝에 `: wrong` 또는 `: right`를 적으세요.
form_inquiry = `Ann asks Bob about CARDS: 2`처럼 적으세요.
form_suggestion = 줄 끝을 `: Bob passes, Cy shows`나 `: nobody shows`처럼 적으세요.
misspelt = { JOSA($typed, "은", "`") } 노트에서 쓰는 단어가 아닙니다.
deck_line = `deck` 줄이 완전하지 않습니다.
deck_line_fix = `deck suspects (1 hidden): Plum, Green, White`처럼 적으세요.
denial = 노트에서 쓰는 단어가 아닙니다.
denial_fix = `Bob lacks CARDS`처럼 적으세요.
who_saw = 누가 카드를 보았는지 알 수 없습니다.
who_saw_fix = `Bob shows everyone CARDS`처럼 적으세요. 나만 보았다면 `Bob has CARDS`로 적습니다.
no_form = 머리말 줄도 아니고 게임 기록도 아닙니다.
no_form_fix = 플레이어 이름 뒤에 suggests, asks, accuses, has, lacks, shows everyone 중 하나를 적으세요. 주석은 #으로 시작합니다.
wrong_or_right = 고발의 결과는 `wrong` 또는 `right`입니다.
about_missing = `about`이 빠졌습니다.
nobody_and_somebody = 같은 줄에 누군가 보여 주었다고도 적혀 있습니다.
replies_missing = 대답이 빠졌습니다.
replies_missing_fix = 줄 끝을 `: Bob passes, Cy shows`나 `: nobody shows`처럼 적으세요. 대답을 놓쳤다면 콜론을 빼세요.
reply_verb = 이 플레이어가 무엇을 했는지 알 수 없습니다.
reply_verb_fix = `passes` 또는 `shows`를 붙이세요.
after_pass = 패스 뒤에는 아무것도 적지 않습니다.
after_pass_fix = 대답 사이에 쉼표를 넣으세요.
secret_pass = 패스는 모두가 듣습니다.
secret_pass_fix = 이 단어를 지우세요.

## A short form

short_whose_turn = 누구의 차례였나요?
short_whose_turn_fix = 그 사람의 이름으로 줄을 시작하세요.
short_who_was_asked = 누구에게 무엇을 물었는지 알 수 없습니다.
short_who_showed = 누가 카드를 보여 주었는지 알 수 없습니다.
short_who_showed_fix = 그 사람의 이름을 적으세요. 아무도 없으면 `-`, 모르면 `?`를 적습니다.
short_asks_self = { JOSA($name, "은") } 질문하는 사람입니다.
short_asks_self_fix = 질문을 받은 사람을 적으세요.
short_no_answer = 대답이 무엇이었는지 알 수 없습니다.
short_no_answer_fix = { $is_suggestion ->
    [yes] 카드 뒤에 보여 준 사람을 `: NAME`처럼 적으세요. 아무도 없으면 `: -`로 적습니다.
   *[no] 질문을 받은 사람, 카드, 장수를 적으세요.
}
short_too_many_show = 보여 준 사람이 추리한 카드보다 많습니다.
short_no_question = `{ $typed }`에 대한 질문은 없습니다.
short_no_search = 할 수 있는 질문이 아닙니다.
short_no_search_fix = 속성 하나, 또는 종류가 다른 속성 둘을 적으세요.
short_two_readings = `{ $one }`인지 `{ $other }`인지 알 수 없습니다.
short_two_readings_fix = 이름을 더 길게 입력하세요.
short_incomplete = 빠진 것이 있습니다.

## An edit

no_such_turn = 그런 턴은 없습니다. 노트에는 { $turns }턴까지 있습니다.
not_a_turn = { $line }번 줄은 턴이 아닙니다.

## A doubtful line

doubt_order = { $go_left ->
    [yes] 자리 순서대로
   *[no] 자리 순서의 반대로
} 답한다면 { JOSA($first, "이") } { $second }보다 먼저 답할 수 없습니다.
doubt_order_fix = 반대 방향으로 답하고 있다면 머리말에 `answers: { $go_left ->
    [yes] right
   *[no] left
}` 줄을 넣으세요. 아니라면 이름과 자리 순서를 확인하세요.
doubt_reveal = `reveal`은 복기에만 쓰이는데, 이 줄 뒤에도 게임이 이어집니다.
doubt_reveal_fix = 게임 중에 모두가 본 카드라면 `Bob shows everyone CARDS`처럼 적으세요. 아니라면 이 줄을 맨 끝으로 옮기세요.
doubt_word = { JOSA($typed, "은", "`") } 평범한 단어이지만 여기서는 { JOSA($name, "으로") } 읽힙니다.
doubt_word_fix = 그 뜻이 맞다면 { JOSA($name, "으로", "`") } 적으세요. 아니라면 원래 뜻한 이름을 적고, 아무도 답하지 않았다면 `nobody shows`로 적으세요.
doubt_accent = { JOSA($typed, "이", "`") } { $name }인지 { $accented }인지 알 수 없습니다.
doubt_accent_fix = 이름을 끝까지 적으세요.
doubt_one_of = `one of`는 적어도 한 장일 수도, 정확히 한 장일 수도 있습니다.
doubt_one_of_fix = 적어도 한 장이면 `has at least 1 of`, 정확히 한 장이면 `has 1 of`로 적으세요.
doubt_group = 이 추리에는 { $group } 카드가 없습니다.
doubt_group_fix = 빠진 카드를 넣거나, 머리말에 `suggestions: any { $named }` 줄을 넣으세요.
doubt_dots = { JOSA($typed, "은", "`") } 질문 카드 { $dotted }에서 점을 빼고 적은 것일 수도 있습니다.
doubt_dots_fix = `{ $dotted }` 또는 `{ $apart }`처럼 적으세요.
doubt_one_or_two = { JOSA($typed, "이", "`") } 카드 한 장인지 두 장인지 알 수 없습니다.
doubt_one_or_two_fix = `{ $one }` 또는 `{ $two }`처럼 적으세요.

## Hands that do not add up

sizes_any = `players: { $example }`처럼 패마다 장수를 적고, 모르면 `?`를 적으세요. 남는 카드는 `face up:` 또는 `face down:` 줄에 적습니다.
sizes_face_down = 남는 카드를 `face down: { $face_down }`처럼 적거나, `players: { $example }`처럼 패마다 장수를 적으세요.
sizes_face_up = 남는 카드 { $face_up }장을 `face up:` 줄에 나열하거나, `players: { $example }`처럼 패마다 장수를 적으세요.
