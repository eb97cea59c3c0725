// Judges and scores a table: validate input answer feedback_dir < output
#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

constexpr int ACCEPTED = 42;
constexpr int REJECTED = 43;
// Longer tables do not fit the output limit.
constexpr int MOST_TURNS = 1000000;

struct Rejection : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Move {
    bool writes_true = false;
    int reads = 0;
};

// Moves by person and turn, under one parent.
using Run = std::vector<std::vector<Move>>;

std::string read_word(const std::string &what) {
    std::string word;
    if (!(std::cin >> std::setw(20) >> word)) {
        throw Rejection("the table is cut short: expected " + what);
    }
    return word;
}

int read_number(const std::string &what, int least, int most) {
    const std::string word = read_word(what);
    const bool digits = word.size() <= 9 && word.find_first_not_of("0123456789") == word.npos;
    const int number = digits ? std::stoi(word) : -1;
    if (number < least || number > most) {
        throw Rejection("expected " + what);
    }
    return number;
}

Run read_run(int people, int turns, int parent) {
    const std::string name = "parent " + std::to_string(parent + 1);
    read_number("the line of " + name, parent + 1, parent + 1);
    Run run(people);
    for (int person = 0; person < people; ++person) {
        const std::string row = " in row " + std::to_string(person + 1) + " under " + name;
        for (int turn = 0; turn < turns; ++turn) {
            const std::string letter = read_word("T or F" + row);
            if (letter != "T" && letter != "F" && letter != "t" && letter != "f") {
                throw Rejection("expected T or F" + row);
            }
            const int reads = read_number("a person from 1 to N" + row, 1, people) - 1;
            run[person].push_back({letter == "T" || letter == "t", reads});
        }
    }
    return run;
}

// Follows one person through two runs for as long as they look alike.
void compare(const std::vector<Run> &runs, int person, int one, int other) {
    const std::string blind = "person " + std::to_string(person + 1) + " cannot tell parent " +
                              std::to_string(one + 1) + " from parent " + std::to_string(other + 1);
    for (std::size_t turn = 0; turn < runs[one][person].size(); ++turn) {
        const Move move = runs[one][person][turn];
        const Move twin = runs[other][person][turn];
        if (move.writes_true != twin.writes_true || move.reads != twin.reads) {
            throw Rejection("inconsistent: " + blind + " before turn " + std::to_string(turn + 1) +
                            ", yet acts differently");
        }
        if (runs[one][move.reads][turn].writes_true != runs[other][move.reads][turn].writes_true) {
            return;
        }
    }
    throw Rejection("ambiguous: " + blind + " at the end");
}

// The number of turns of a valid table.
int judge(int people) {
    const int turns = read_number("the number of turns", 0, MOST_TURNS);
    std::vector<Run> runs(people);
    for (int parent = 0; parent < people; ++parent) {
        runs[parent] = read_run(people, turns, parent);
    }
    if (char extra = 0; std::cin >> extra) {
        throw Rejection("text follows the table");
    }
    for (int one = 0; one < people; ++one) {
        for (int other = one + 1; other < people; ++other) {
            for (int person = 0; person < people; ++person) {
                // A parent's starting letter tells the two runs apart.
                if (person != one && person != other) {
                    compare(runs, person, one, other);
                }
            }
        }
    }
    return turns;
}

int score(int people, int turns) {
    if (people == 4) {
        return turns > 4 ? 0 : 16 - 7 * std::max(0, turns - 2);
    }
    if (people == 32) {
        return turns > 27 ? 0 : 60 - 3 * std::max(0, turns - 8);
    }
    return turns > 9 ? 0 : 24;
}

} // namespace

int main(int argc, char **argv) {
    int people = 0;
    if (argc < 4 || !(std::ifstream(argv[1]) >> people)) {
        std::cerr << "usage: validate input answer feedback_dir < output\n";
        return 1;
    }
    const std::string feedback = argv[3];
    std::ofstream message(feedback + "/judgemessage.txt");
    try {
        const int turns = judge(people);
        message << "a valid table with L = " << turns << '\n';
        std::ofstream(feedback + "/score.txt") << score(people, turns) << '\n';
        return ACCEPTED;
    } catch (const Rejection &rejection) {
        message << rejection.what() << '\n';
        return REJECTED;
    }
}
