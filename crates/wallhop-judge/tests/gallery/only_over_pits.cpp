// programmers-121690. Fault: the jump is allowed only over a pit.
#include <array>
#include <queue>
#include <vector>
using namespace std;

const int DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};
bool pit[1002][1002], seen[2][1002][1002];

int solution(int n, int m, vector<vector<int>> hole) {
    for (auto& place : hole) pit[place[0]][place[1]] = true;
    queue<array<int, 4>> waiting;
    for (waiting.push({1, 1, 0, 0}); !waiting.empty(); waiting.pop()) {
        auto [fromX, fromY, spent, moves] = waiting.front();
        if (fromX == n && fromY == m) return moves;
        for (int d = 0; d < 4; d++) {
            int jump = pit[fromX + DX[d]][fromY + DY[d]], s = spent + jump;
            int x = fromX + DX[d] * (1 + jump), y = fromY + DY[d] * (1 + jump);
            if (s > 1 || x < 1 || x > n || y < 1 || y > m || pit[x][y] || seen[s][x][y]) continue;
            seen[s][x][y] = true;
            waiting.push({x, y, s, moves + 1});
        }
    }
    return -1;
}
