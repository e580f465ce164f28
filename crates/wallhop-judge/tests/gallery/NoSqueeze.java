// leetcode-1091. Fault: a diagonal step may not pass between two blocked cells.
class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int side = grid.length;
        if (grid[0][0] == 1) return -1;
        int[][] cells = new int[side][side];
        cells[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int r = Math.max(at[0] - 1, 0); r <= at[0] + 1 && r < side; r++) {
                for (int c = Math.max(at[1] - 1, 0); c <= at[1] + 1 && c < side; c++) {
                    if (grid[r][c] == 1 || cells[r][c] > 0) continue;
                    if (grid[r][at[1]] == 1 && grid[at[0]][c] == 1) continue;
                    cells[r][c] = cells[at[0]][at[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return cells[side - 1][side - 1] > 0 ? cells[side - 1][side - 1] : -1;
    }
}
