// boj-1261. Fault: the height is read first.
#include <array>
#include <cstdio>
#include <deque>

const int DOWN[] = {1, 0, -1, 0}, RIGHT[] = {0, 1, 0, -1};
int wall[100][100];
bool settled[100][100];

int main() {
    int rows, cols;
    std::scanf("%d %d", &rows, &cols);
    for (int cell = 0; cell < rows * cols; cell++) std::scanf("%1d", &wall[cell / cols][cell % cols]);
    std::deque<std::array<int, 3>> queue = {{0, 0, 0}};
    while (queue[0][0] != rows - 1 || queue[0][1] != cols - 1) {
        auto [row, col, breaks] = queue.front();
        queue.pop_front();
        for (int d = 0; d < 4; d++) {
            int r = row + DOWN[d], c = col + RIGHT[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || settled[r][c]) continue;
            settled[r][c] = true;
            wall[r][c] ? queue.push_back({r, c, breaks + 1}) : queue.push_front({r, c, breaks});
        }
    }
    std::printf("%d\n", queue[0][2]);
}
