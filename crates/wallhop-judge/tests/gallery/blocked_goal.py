"""leetcode-1091. Fault: the goal is tested before the cell is known to be open."""


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        side = len(grid)
        queue = [(0, 0, 1)]
        for row, col, cells in queue:
            if row == col == side - 1:
                return cells
            if 0 <= row < side and 0 <= col < side and not grid[row][col]:
                grid[row][col] = 1
                queue += [(row + r, col + c, cells + 1) for r in (-1, 0, 1) for c in (-1, 0, 1)]
        return -1
