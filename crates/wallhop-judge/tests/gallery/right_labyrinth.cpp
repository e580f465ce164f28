// cses-1193, right. It prints its path by a recursion that is deeper than a default stack allows, and ends
// its lines with a blank and CRLF.
#include <cstdio>
#include <cstring>
#include <queue>

const int DOWN[] = {0, -1, 0, 1}, RIGHT[] = {-1, 0, 1, 0};
char map[1000 * 1000 + 1];
int rows, cols, start, cameBy[1000 * 1000];

void print(int cell, int moves) {
    if (cell == start) {
        std::printf("YES \r\n%d \r\n", moves);
        return;
    }
    volatile char letter[64] = {"LURD"[cameBy[cell]]};
    print(cell - DOWN[cameBy[cell]] * cols - RIGHT[cameBy[cell]], moves + 1);
    std::putchar(letter[0]);
}

int main() {
    std::scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) std::scanf("%s", map + r * cols);
    start = std::strchr(map, 'A') - map;
    int goal = std::strchr(map, 'B') - map;
    std::queue<int> queue;
    for (queue.push(start); !queue.empty(); queue.pop()) {
        for (int d = 0; d < 4; d++) {
            int r = queue.front() / cols + DOWN[d], c = queue.front() % cols + RIGHT[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || map[r * cols + c] == '#') continue;
            map[r * cols + c] = '#';
            cameBy[r * cols + c] = d;
            queue.push(r * cols + c);
        }
    }
    if (map[goal] == '#') print(goal, 0);
    else std::puts("NO");
}
