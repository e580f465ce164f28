"""boj-6087. Fault: one count of mirrors a cell, whichever way the beam points."""

cols, rows = map(int, input().split())
room = {(r, c): symbol for r in range(rows) for c, symbol in enumerate(input())}
start, goal = (cell for cell in room if room[cell] == "C")
best = {start: 0}
queue = [(*start, None, 0)]
for row, col, heading, mirrors in queue:
    for way, to in enumerate([(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]):
        after = mirrors + (heading not in (None, way))
        if room.get(to, "*") != "*" and after < best.get(to, after + 1):
            best[to] = after
            queue.append((*to, way, after))
print(best[goal])
