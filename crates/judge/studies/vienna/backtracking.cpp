// After each turn, deals the cards one by one in search of a deal with another gang.
#include <array>
#include <cstdio>

static int read_cards() {
    int cards = 0;
    int letter = std::getchar();
    while (letter < 'A') {
        letter = std::getchar();
    }
    for (; letter >= 'A'; letter = std::getchar()) {
        cards |= 1 << (letter - 'A');
    }
    return cards;
}

static int size(int cards) { return __builtin_popcount(cards); }

static std::array<int, 100> asked, question, answer;
static std::array<int, 4> truth, piles;

static bool is_possible(int heard, int left) {
    for (int turn = 0; turn < heard; ++turn) {
        const int held = size(piles[asked[turn] - 1] & question[turn]);
        if (held > answer[turn] || held + size(left & question[turn]) < answer[turn]) {
            return false;
        }
    }
    return true;
}

static bool has_rival(int heard, int left) {
    if (piles[3] == truth[3] || !is_possible(heard, left)) {
        return false;
    }
    if (left == 0) {
        return true;
    }
    const int card = left & -left;
    for (int pile = 0; pile < 4; ++pile) {
        if (size(piles[pile]) < (pile == 3 ? 3 : 5)) {
            piles[pile] ^= card;
            const bool is_found = has_rival(heard, left ^ card);
            piles[pile] ^= card;
            if (is_found) {
                return true;
            }
        }
    }
    return false;
}

int main() {
    for (int count = 0; std::scanf("%d", &count) == 1 && count > 0;) {
        truth = {read_cards(), read_cards(), read_cards(), read_cards()};
        int known = 0;
        for (int turn = 0; turn < count; ++turn) {
            std::scanf("%d", &asked[turn]);
            question[turn] = read_cards();
            std::scanf("%d", &answer[turn]);
            for (int me = 0; me < 3 && known == 0; ++me) {
                piles = {};
                piles[me] = truth[me];
                if (!has_rival(turn + 1, ((1 << 18) - 1) ^ truth[me])) {
                    known = turn + 1;
                }
            }
        }
        if (known > 0) {
            std::printf("%d\n", known);
        } else {
            std::puts("?");
        }
    }
}
