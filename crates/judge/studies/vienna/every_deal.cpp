// Goes through every deal that a player cannot see, for the turn that refutes it.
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

int main() {
    for (int count = 0; std::scanf("%d", &count) == 1 && count > 0;) {
        const std::array<int, 3> hands = {read_cards(), read_cards(), read_cards()};
        const int gang = read_cards();
        std::array<int, 100> asked{};
        std::array<int, 100> question{};
        std::array<int, 100> answer{};
        for (int turn = 0; turn < count; ++turn) {
            std::scanf("%d", &asked[turn]);
            question[turn] = read_cards();
            std::scanf("%d", &answer[turn]);
        }
        int first = count + 1;
        for (int me = 0; me < 3; ++me) {
            const int unseen = ((1 << 18) - 1) ^ hands[me];
            int last = 0;
            for (int rival = unseen; rival > 0; rival = (rival - 1) & unseen) {
                if (size(rival) != 3 || rival == gang) {
                    continue;
                }
                const int rest = unseen ^ rival;
                for (int left = rest; left > 0; left = (left - 1) & rest) {
                    if (size(left) == 5) {
                        std::array<int, 3> deal = hands;
                        deal[(me + 1) % 3] = left;
                        deal[(me + 2) % 3] = rest ^ left;
                        int at = 0;
                        while (at < count &&
                               size(deal[asked[at] - 1] & question[at]) == answer[at]) {
                            ++at;
                        }
                        last = at + 1 > last ? at + 1 : last;
                    }
                }
            }
            first = last < first ? last : first;
        }
        if (first <= count) {
            std::printf("%d\n", first);
        } else {
            std::puts("?");
        }
    }
}
