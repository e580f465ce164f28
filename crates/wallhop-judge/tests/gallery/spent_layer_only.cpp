// boj-14442. Fault: the answer is read only from the layer where every break is spent.
#include <array>
#include <cstdio>
#include <queue>

const int DOWN[] = {1, 0, -1, 0}, RIGHT[] = {0, 1, 0, -1};
char map[1000][1002];
int cells[11][1000][1000];

int main() {
    int rows, cols, budget;
    std::scanf("%d %d %d", &rows, &cols, &budget);
    for (int r = 0; r < rows; r++) std::scanf("%s", map[r]);
    cells[0][0][0] = 1;
    std::queue<std::array<int, 3>> queue;
    for (queue.push({0, 0, 0}); !queue.empty(); queue.pop()) {
        auto [row, col, spent] = queue.front();
        for (int d = 0; d < 4; d++) {
            int r = row + DOWN[d], c = col + RIGHT[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            int s = spent + map[r][c] - '0';
            if (s > budget || cells[s][r][c]) continue;
            cells[s][r][c] = cells[spent][row][col] + 1;
            queue.push({r, c, s});
        }
    }
    int answer = cells[budget][rows - 1][cols - 1];
    std::printf("%d\n", answer ? answer : -1);
}
