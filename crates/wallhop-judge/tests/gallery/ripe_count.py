"""boj-7576. Fault: "all were ripe at first" is tested against the area, empty slots included."""

cols, rows = map(int, input().split())
box = {(r, c): int(word) for r in range(rows) for c, word in enumerate(input().split())}
today = {cell for cell, state in box.items() if state == 1}
unripe = {cell for cell, state in box.items() if state == 0}
all_ripe = len(today) == rows * cols
days = 0
while today and not all_ripe:
    today = {(r + dr, c + dc) for r, c in today for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1))} & unripe
    unripe -= today
    days += 1
    all_ripe = not unripe
print(days if all_ripe else -1)
