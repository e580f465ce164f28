"""leetcode-1091. Fault: the step up and to the left is missing."""

STEPS = [(1, 1), (1, 0), (0, 1), (1, -1), (-1, 1), (0, -1), (-1, 0)]


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        side = len(grid)
        queue = [(0, 0, 1)]
        for row, col, cells in queue:
            if 0 <= row < side and 0 <= col < side and not grid[row][col]:
                if row == col == side - 1:
                    return cells
                grid[row][col] = 1
                queue += [(row + r, col + c, cells + 1) for r, c in STEPS]
        return -1
