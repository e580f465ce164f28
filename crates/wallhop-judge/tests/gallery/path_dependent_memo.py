"""leetcode-1293. Fault: a cell's result is remembered, though it depends on the path that led there."""

from math import inf


class Solution:
    def shortestPath(self, grid, k):
        rows, cols = len(grid), len(grid[0])
        on_path, memo = set(), {}

        def moves_from(row, col, left):
            if not (0 <= row < rows and 0 <= col < cols) or (row, col) in on_path or left < grid[row][col]:
                return inf
            if (row, col) == (rows - 1, cols - 1):
                return 0
            if (row, col, left) not in memo:
                on_path.add((row, col))
                around = (row - 1, col), (row, col - 1), (row + 1, col), (row, col + 1)
                memo[row, col, left] = 1 + min(moves_from(r, c, left - grid[row][col]) for r, c in around)
                on_path.remove((row, col))
            return memo[row, col, left]

        moves = moves_from(0, 0, min(k, rows + cols))
        return -1 if moves == inf else moves
