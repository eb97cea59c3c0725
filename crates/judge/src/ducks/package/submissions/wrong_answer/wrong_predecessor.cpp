// Wrong: checks each c against the u's heard so far, and not against the a's.
#include <algorithm>
#include <iostream>
#include <map>

int main() {
    const std::map<char, char> before = {
        {'q', 'q'}, {'u', 'q'}, {'a', 'u'}, {'c', 'u'}, {'k', 'c'}};
    std::map<char, int> heard;
    int peak = 0;
    bool possible = true;
    for (char letter = 0; std::cin >> letter;) {
        ++heard[letter];
        possible = possible && heard[letter] <= heard[before.at(letter)];
        peak = std::max(peak, heard['q'] - heard['k']);
    }
    for (const auto &pair : before) {
        possible = possible && heard[pair.first] == heard['q'];
    }
    std::cout << (possible ? peak : -1) << '\n';
}
