"""leetcode-994. Fault: a box with no orange gives -1."""


class Solution:
    def orangesRotting(self, grid):
        box = {(r, c): state for r, line in enumerate(grid) for c, state in enumerate(line)}
        rotten = {cell for cell in box if box[cell] == 2}
        fresh = {cell for cell in box if box[cell] == 1}
        minutes = -1
        while rotten:
            rotten = fresh & {
                to
                for row, col in rotten
                for to in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1))
            }
            fresh -= rotten
            minutes += 1
        return -1 if fresh else minutes
