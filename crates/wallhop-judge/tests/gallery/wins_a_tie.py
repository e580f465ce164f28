"""boj-4179. Fault: the mover goes before the fire, and so wins a tie."""

rows, cols = map(int, input().split())
maze = {(r, c): symbol for r in range(rows) for c, symbol in enumerate(input())}


def spread(queue, may_enter):
    minutes = dict.fromkeys(queue, 0)
    for row, col in queue:
        for to in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
            if maze.get(to, "#") != "#" and to not in minutes and may_enter(to, minutes[row, col] + 1):
                minutes[to] = minutes[row, col] + 1
                queue.append(to)
    return minutes


burns = spread([cell for cell in maze if maze[cell] == "F"], lambda *_: True)
reached = spread(
    [cell for cell in maze if maze[cell] == "J"], lambda to, minute: to not in burns or minute <= burns[to]
)
exits = [minute for (r, c), minute in reached.items() if r in (0, rows - 1) or c in (0, cols - 1)]
print(min(exits) + 1 if exits else "IMPOSSIBLE")
