// boj-2206. Fault: a whole search is made for each wall.
#include <cstdio>
#include <vector>

const int DOWN[] = {1, 0, -1, 0}, RIGHT[] = {0, 1, 0, -1};
char map[1000 * 1000 + 1];
int rows, cols;

int search(int broken) {
    std::vector<int> cells(rows * cols, -1), queue = {0};
    cells[0] = 1;
    for (unsigned next = 0; next < queue.size(); next++) {
        for (int d = 0; d < 4; d++) {
            int r = queue[next] / cols + DOWN[d], c = queue[next] % cols + RIGHT[d], cell = r * cols + c;
            if (r < 0 || r >= rows || c < 0 || c >= cols || cells[cell] > 0) continue;
            if (map[cell] == '1' && cell != broken) continue;
            cells[cell] = cells[queue[next]] + 1;
            queue.push_back(cell);
        }
    }
    return cells.back();
}

int main() {
    std::scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) std::scanf("%s", map + r * cols);
    int best = search(-1);
    for (int wall = 0; wall < rows * cols; wall++) {
        int cells = map[wall] == '1' ? search(wall) : -1;
        if (cells > 0 && (best < 0 || cells < best)) best = cells;
    }
    std::printf("%d\n", best);
}
