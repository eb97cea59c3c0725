// Wrong: waits until a player knows where every card is, though only the gang matters.
#include <algorithm>
#include <bitset>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

using Deal = std::pair<unsigned, unsigned>;

static unsigned mask(const std::string &word) {
    unsigned cards = 0;
    for (const char letter : word) {
        cards |= 1U << (letter - 'A');
    }
    return cards;
}

static std::size_t size(unsigned cards) { return std::bitset<18>(cards).count(); }

// The hands of the next player and of the one after.
static std::vector<Deal> every_deal(unsigned unseen) {
    std::vector<Deal> deals;
    for (unsigned next = unseen; next != 0; next = (next - 1) & unseen) {
        const unsigned rest = size(next) == 5 ? unseen & ~next : 0;
        for (unsigned after = rest; after != 0; after = (after - 1) & rest) {
            if (size(after) == 5) {
                deals.emplace_back(next, after);
            }
        }
    }
    return deals;
}

int main() {
    for (int turns = 0; std::cin >> turns && turns > 0;) {
        std::string word;
        std::vector<std::vector<Deal>> views;
        while (std::cin >> word && word.size() == 5) {
            views.push_back(every_deal(mask("ABCDEFGHIJKLMNOPQR") & ~mask(word)));
        }
        std::string known = "?";
        for (int turn = 1; turn <= turns; ++turn) {
            int asked = 0;
            std::size_t answer = 0;
            std::cin >> asked >> word >> answer;
            const unsigned question = mask(word);
            for (int ahead = 1; ahead <= 2; ++ahead) {
                std::vector<Deal> &deals = views[(asked + 2 - ahead) % 3];
                const auto refuted = [&](const Deal &deal) {
                    return size((ahead == 1 ? deal.first : deal.second) & question) != answer;
                };
                deals.erase(std::remove_if(deals.begin(), deals.end(), refuted), deals.end());
                if (deals.size() == 1 && known == "?") {
                    known = std::to_string(turn);
                }
            }
        }
        std::cout << known << '\n';
    }
}
