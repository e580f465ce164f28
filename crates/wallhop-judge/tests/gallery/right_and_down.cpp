// leetcode-1293. Fault: only steps right and down are tried. As on that site, nothing is included.
class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int rows = grid.size(), cols = grid[0].size();
        vector<int> breaks(cols, INT_MAX / 2);
        breaks[0] = 0;
        for (auto& row : grid) {
            for (int c = 0; c < cols; c++) breaks[c] = row[c] + min(breaks[c], breaks[max(c - 1, 0)]);
        }
        return breaks.back() <= k ? rows + cols - 2 : -1;
    }
};
