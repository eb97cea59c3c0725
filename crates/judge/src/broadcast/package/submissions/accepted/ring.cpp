// Everyone sits on a ring and narrows down d, their distance forward to the parent. In a turn of
// width w everyone writes whether d < w, so the person `low` seats ahead tells whether d < low + w.
// The widths double and then halve.
#include <iostream>
#include <vector>

int main() {
    int people = 0;
    std::cin >> people;
    int turns = 0;
    while ((1 << (turns / 2)) + (1 << (turns - turns / 2)) < people) {
        ++turns;
    }
    std::vector<int> widths(turns);
    for (int turn = 0; turn < turns; ++turn) {
        widths[turn] = 1 << (turn < turns / 2 ? turn : turns - 1 - turn);
    }

    std::cout << turns << '\n';
    for (int parent = 0; parent < people; ++parent) {
        std::cout << parent + 1 << '\n';
        for (int person = 0; person < people; ++person) {
            const int distance = (parent - person + people) % people;
            int low = distance == 0 ? 0 : 1;
            int high = distance == 0 ? 1 : people;
            const char *gap = "";
            for (const int width : widths) {
                std::cout << gap << (distance < width ? 'T' : 'F') << ' '
                          << (person + low) % people + 1;
                gap = " ";
                if (high - low > width) {
                    const int middle = low + width;
                    (distance < middle ? high : low) = middle;
                }
            }
            std::cout << '\n';
        }
    }
}
