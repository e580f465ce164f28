// programmers-1844. Fault: a depth-first search tries every route.
#include <vector>
using namespace std;

int best = -1;

void explore(vector<vector<int>>& maps, int r, int c, int cells) {
    int rows = maps.size(), cols = maps[0].size();
    if (r < 0 || r >= rows || c < 0 || c >= cols || !maps[r][c]) return;
    if (r == rows - 1 && c == cols - 1 && (best < 0 || cells < best)) best = cells;
    maps[r][c] = 0;
    for (int side : {-1, 1}) {
        explore(maps, r + side, c, cells + 1);
        explore(maps, r, c + side, cells + 1);
    }
    maps[r][c] = 1;
}

int solution(vector<vector<int>> maps) {
    explore(maps, 0, 0, 1);
    return best;
}
