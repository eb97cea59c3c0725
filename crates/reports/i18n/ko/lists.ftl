# `JOSA($name, "이")` is the name with 이 or 가, and likewise for 은, 을, 과 and 으로. A third argument
# is a mark to put round the name. `STEM($clause)` drops 습니다, so that another ending can follow.
#
# Messages are in 합니다체, and ask with -세요. The reader is 나. One term for one thing:
#
#   notebook 노트       header 머리말       line 줄             turn 턴
#   deal 배분           hand 패             deck 덱             group 분류         trait 속성
#   solution 정답       one of several 정답 후보                hidden pile 정답 더미
#   face up 공개 카드   face-down pile 뒷면 더미                rival 상대         seat 자리
#   suggest 추리        accuse 고발         ask 질문            deduce 추론        pass 패스
#   grid 추리표         mark 표시           proof 증명          estimate 추정      tells 행동 단서
#   review 복기         advice 조언         practice 연습       seed 시드
#   gang 일당           parent 부모         protocol 전략       table 표
#   call 울음           recording 녹음      grade 채점          verdict 결과

list_and = { $rest }, { $last }
list_or = { $rest } 또는 { $last }
