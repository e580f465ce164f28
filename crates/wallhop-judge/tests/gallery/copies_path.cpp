// cses-1193. Fault: each entry of the queue holds a copy of its whole path.
#include <cstdio>
#include <cstring>
#include <queue>
#include <string>

const int DOWN[] = {1, 0, -1, 0}, RIGHT[] = {0, 1, 0, -1};
char map[1000 * 1000 + 1];

int main() {
    int rows, cols;
    std::scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) std::scanf("%s", map + r * cols);
    int start = std::strchr(map, 'A') - map, goal = std::strchr(map, 'B') - map;
    std::queue<std::pair<int, std::string>> queue;
    for (queue.push({start, ""}); !queue.empty(); queue.pop()) {
        auto [cell, path] = queue.front();
        if (cell == goal) {
            std::printf("YES\n%zu\n%s\n", path.size(), path.c_str());
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int r = cell / cols + DOWN[d], c = cell % cols + RIGHT[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || map[r * cols + c] == '#') continue;
            map[r * cols + c] = '#';
            queue.push({r * cols + c, path + "DRUL"[d]});
        }
    }
    std::puts("NO");
}
