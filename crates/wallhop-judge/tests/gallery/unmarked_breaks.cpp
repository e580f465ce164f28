// boj-14442. Fault: a step into a wall tests no mark, so the queue fills with copies.
#include <array>
#include <cstdio>
#include <queue>

const int DOWN[] = {1, 0, -1, 0}, RIGHT[] = {0, 1, 0, -1};
char map[1000][1002];
bool seen[11][1000][1000];

int main() {
    int rows, cols, budget;
    std::scanf("%d %d %d", &rows, &cols, &budget);
    for (int r = 0; r < rows; r++) std::scanf("%s", map[r]);
    std::queue<std::array<int, 4>> queue;
    for (queue.push({0, 0, 0, 1}); !queue.empty(); queue.pop()) {
        auto [row, col, spent, cells] = queue.front();
        if (row == rows - 1 && col == cols - 1) break;
        for (int d = 0; d < 4; d++) {
            int r = row + DOWN[d], c = col + RIGHT[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (map[r][c] == '1') {
                if (spent < budget) queue.push({r, c, spent + 1, cells + 1});
            } else if (!seen[spent][r][c]) {
                seen[spent][r][c] = true;
                queue.push({r, c, spent, cells + 1});
            }
        }
    }
    std::printf("%d\n", queue.empty() ? -1 : queue.front()[3]);
}
