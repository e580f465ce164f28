"""leetcode-864. Fault: marks count the keys held, and do not say which."""


class Solution:
    def shortestPathAllKeys(self, grid):
        maze = {(r, c): symbol for r, line in enumerate(grid) for c, symbol in enumerate(line)}
        wanted = {symbol for symbol in maze.values() if symbol.islower()}
        queue = [(cell, frozenset(), 0) for cell in maze if maze[cell] == "@"]
        seen = set()
        for (row, col), keys, moves in queue:
            if keys == wanted:
                return moves
            for to in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
                symbol = maze.get(to, "#")
                held = keys | (wanted & {symbol})
                is_locked = symbol.isupper() and symbol.lower() not in keys
                if symbol != "#" and not is_locked and (to, len(held)) not in seen:
                    seen.add((to, len(held)))
                    queue.append((to, held, moves + 1))
        return -1
