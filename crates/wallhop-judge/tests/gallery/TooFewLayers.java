// leetcode-1293. Fault: k layers, for 0 to k - 1 breaks. As on that site, java.util and Pair need no import.
class Solution {
    public int shortestPath(int[][] grid, int k) {
        int rows = grid.length, cols = grid[0].length;
        Set<Pair<Integer, Integer>> seen = new HashSet<>();
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == rows - 1 && at[1] == cols - 1) return at[3];
            for (int[] step : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                int spent = at[2] + grid[r][c];
                if (spent < k && seen.add(new Pair<>(r * cols + c, spent))) {
                    queue.add(new int[] {r, c, spent, at[3] + 1});
                }
            }
        }
        return -1;
    }
}
