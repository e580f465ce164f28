// boj-1600. Fault: with no route, infinity is printed in place of -1.
#include <algorithm>
#include <array>
#include <cstdio>
#include <queue>

const int INF = 987654321;
const int DOWN[] = {1, 0, -1, 0, 1, 2, 2, 1, -1, -2, -2, -1};
const int RIGHT[] = {0, 1, 0, -1, 2, 1, -1, -2, -2, -1, 1, 2};
int blocked[200][200];
bool seen[200][200][31];

int main() {
    int budget, cols, rows, best = INF;
    std::scanf("%d %d %d", &budget, &cols, &rows);
    for (int cell = 0; cell < rows * cols; cell++) std::scanf("%d", &blocked[cell / cols][cell % cols]);
    std::queue<std::array<int, 4>> queue;
    for (queue.push({0, 0, 0, 0}); !queue.empty(); queue.pop()) {
        auto [row, col, spent, moves] = queue.front();
        if (row == rows - 1 && col == cols - 1) best = std::min(best, moves);
        for (int d = 0; d < (spent < budget ? 12 : 4); d++) {
            int r = row + DOWN[d], c = col + RIGHT[d], s = spent + (d >= 4);
            if (r < 0 || r >= rows || c < 0 || c >= cols || blocked[r][c] || seen[r][c][s]) continue;
            seen[r][c][s] = true;
            queue.push({r, c, s, moves + 1});
        }
    }
    std::printf("%d\n", best);
}
