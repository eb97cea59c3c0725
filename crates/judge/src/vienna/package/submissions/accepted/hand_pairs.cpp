// Lists each opponent's possible hands with the number of turns that each survives. A player is
// in doubt for as long as some disjoint pair that leaves a false gang survives.
#include <algorithm>
#include <array>
#include <bitset>
#include <iostream>
#include <string>
#include <vector>

using Cards = std::bitset<18>;

struct Turn {
    int player = 0;
    Cards question;
    std::size_t answer = 0;
};

struct Hand {
    Cards cards;
    int survives = 0;
};

static Cards read_cards() {
    std::string word;
    std::cin >> word;
    Cards cards;
    for (const char letter : word) {
        cards.set(letter - 'A');
    }
    return cards;
}

static std::vector<Hand> possible_hands(int player, Cards unseen, const std::vector<Turn> &turns) {
    std::vector<Hand> hands;
    const unsigned long all = unseen.to_ulong();
    for (unsigned long subset = all; subset != 0; subset = (subset - 1) & all) {
        const Cards cards(subset);
        if (cards.count() == 5) {
            const auto refuted = std::find_if(turns.begin(), turns.end(), [&](const Turn &turn) {
                return turn.player == player && (cards & turn.question).count() != turn.answer;
            });
            hands.push_back({cards, static_cast<int>(refuted - turns.begin())});
        }
    }
    return hands;
}

static int turns_in_doubt(int player, Cards own, Cards gang, const std::vector<Turn> &turns) {
    const std::vector<Hand> lefts = possible_hands((player + 1) % 3, ~own, turns);
    const std::vector<Hand> rights = possible_hands((player + 2) % 3, ~own, turns);
    int longest = 0;
    for (const Hand &left : lefts) {
        if (left.survives <= longest) {
            continue;
        }
        for (const Hand &right : rights) {
            if ((left.cards & right.cards).none() && ((left.cards | right.cards) & gang).any()) {
                longest = std::max(longest, std::min(left.survives, right.survives));
            }
        }
    }
    return longest;
}

int main() {
    for (int count = 0; std::cin >> count && count > 0;) {
        const std::array<Cards, 3> hands = {read_cards(), read_cards(), read_cards()};
        const Cards gang = read_cards();
        std::vector<Turn> turns(count);
        for (Turn &turn : turns) {
            std::cin >> turn.player;
            turn.player -= 1;
            turn.question = read_cards();
            std::cin >> turn.answer;
        }
        int doubt = count;
        for (int player = 0; player < 3; ++player) {
            doubt = std::min(doubt, turns_in_doubt(player, hands.at(player), gang, turns));
        }
        std::cout << (doubt < count ? std::to_string(doubt + 1) : "?") << '\n';
    }
}
