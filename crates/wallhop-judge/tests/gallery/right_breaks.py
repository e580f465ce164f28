"""leetcode-1293, right. As on that site, deque and List need no import."""


class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:  # noqa: F821
        rows, cols = len(grid), len(grid[0])
        most_left = {(0, 0): k}
        queue = deque([(0, 0, k, 0)])  # noqa: F821
        while queue:
            row, col, left, moves = queue.popleft()
            if (row, col) == (rows - 1, cols - 1):
                return moves
            for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
                if 0 <= r < rows and 0 <= c < cols and left - grid[r][c] > most_left.get((r, c), -1):
                    most_left[r, c] = left - grid[r][c]
                    queue.append((r, c, most_left[r, c], moves + 1))
        return -1
