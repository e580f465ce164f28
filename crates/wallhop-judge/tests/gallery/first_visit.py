"""leetcode-2290. Fault: a plain queue settles a cell on its first visit, though steps cost 0 or 1."""


class Solution:
    def minimumObstacles(self, grid):
        rows, cols = len(grid), len(grid[0])
        breaks = {(0, 0): 0}
        queue = [(0, 0)]
        for row, col in queue:
            for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
                if 0 <= r < rows and 0 <= c < cols and (r, c) not in breaks:
                    breaks[r, c] = breaks[row, col] + grid[r][c]
                    queue.append((r, c))
        return breaks[rows - 1, cols - 1]
