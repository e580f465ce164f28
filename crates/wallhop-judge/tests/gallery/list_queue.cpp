// boj-7576. Fault: the queue is a list whose front is removed.
#include <cstdio>
#include <vector>

const int DOWN[] = {1, 0, -1, 0}, RIGHT[] = {0, 1, 0, -1};
int box[1000 * 1000];

int main() {
    int cols, rows, unripe = 0, days = 0;
    std::scanf("%d %d", &cols, &rows);
    std::vector<int> queue;
    for (int cell = 0; cell < rows * cols; cell++) {
        std::scanf("%d", &box[cell]);
        unripe += box[cell] == 0;
        if (box[cell] == 1) queue.push_back(cell);
    }
    while (!queue.empty()) {
        int cell = queue.front();
        queue.erase(queue.begin());
        days = box[cell] - 1;
        for (int d = 0; d < 4; d++) {
            int r = cell / cols + DOWN[d], c = cell % cols + RIGHT[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || box[r * cols + c] != 0) continue;
            box[r * cols + c] = box[cell] + 1;
            unripe--;
            queue.push_back(r * cols + c);
        }
    }
    std::printf("%d\n", unripe ? -1 : days);
}
