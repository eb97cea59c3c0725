## One cell of my own grid

paper_false_tick = { JOSA($card, "이") } { $role ->
    [you] 내 패
    [hidden] 정답 더미
    [face_down] 뒷면 더미
   *[player] { $name }의 패
}에 있다고 표시했지만, 실제로는 없습니다.
paper_false_cross = { JOSA($card, "이") } { $role ->
    [you] 내 패
    [hidden] 정답 더미
    [face_down] 뒷면 더미
   *[player] { $name }의 패
}에 없다고 표시했지만, 실제로는 있습니다.
paper_unfounded_tick = { JOSA($card, "이") } { $role ->
    [you] 내 패
    [hidden] 정답 더미
    [face_down] 뒷면 더미
   *[player] { $name }의 패
}에 있다는 근거가 없습니다. { $places }에 있을 수도 있습니다.
paper_unfounded_cross = { JOSA($card, "이") } { $role ->
    [you] 내 패
    [hidden] 정답 더미
    [face_down] 뒷면 더미
   *[player] { $name }의 패
}에 없다는 근거가 없습니다. { $places }에 있을 수도 있습니다.
paper_place = { $role ->
    [you] 내 패
    [hidden] 정답 더미
    [face_down] 뒷면 더미
   *[player] { $name }의 패
}
paper_missed_tick = { JOSA($card, "이") } { $role ->
    [you] 내 패
    [hidden] 정답 더미
    [face_down] 뒷면 더미
   *[player] { $name }의 패
}에 있다는 것을 증명할 수 있습니다.
paper_missed_cross = { JOSA($card, "이") } { $role ->
    [you] 내 패
    [hidden] 정답 더미
    [face_down] 뒷면 더미
   *[player] { $name }의 패
}에 없다는 것을 증명할 수 있습니다.

## All of it

paper_sound = 근거 없는 표시는 없습니다.
paper_false = 틀린 표시가 { $wrong }개 있습니다.
paper_unfounded = 근거 없는 표시가 { $unfounded }개 있습니다.
paper_both = 틀린 표시가 { $wrong }개, 근거 없는 표시가 { $unfounded }개 있습니다.
paper_missed = { $missed ->
    [0] 놓친 것은 없습니다.
   *[other] 증명할 수 있는 사실이 { $missed }개 더 있습니다.
}

## At the terminal

paper_legend = ✓ 있음   × 없음
paper_erased = 표시를 지웠습니다: { $cards }
paper_proofs = `check 1`부터 `check { $last }`까지 입력하면 증명을 볼 수 있습니다.
paper_help_tick = 있다고 표시하기. `has`도 되고, 이름 자리에 `hidden`도 가능
paper_help_cross = 없다고 표시하기. `lacks`도 가능
paper_help_erase = 그 카드의 표시 지우기. 한 열만 지우려면 `NAME ? CARDS`
paper_help_grid = 내 표시 보기
paper_help_check = 근거 없는 표시와 놓친 사실 보기. 증명은 `check N`
