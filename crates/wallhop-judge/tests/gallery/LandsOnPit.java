// programmers-121690. Fault: the jump may land on a pit.
import java.util.ArrayDeque;

class Solution {
    public int solution(int n, int m, int[][] hole) {
        boolean[][] pit = new boolean[n + 1][m + 1];
        for (int[] place : hole) pit[place[0]][place[1]] = true;
        boolean[][][] seen = new boolean[2][n + 1][m + 1];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 1, 0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == n && at[1] == m) return at[3];
            for (int[] step : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
                for (int jump = 0; at[2] + jump <= 1; jump++) {
                    int x = at[0] + step[0] * (1 + jump), y = at[1] + step[1] * (1 + jump);
                    if (x < 1 || x > n || y < 1 || y > m || seen[at[2] + jump][x][y]) continue;
                    if (jump == 0 && pit[x][y]) continue;
                    seen[at[2] + jump][x][y] = true;
                    queue.add(new int[] {x, y, at[2] + jump, at[3] + 1});
                }
            }
        }
        return -1;
    }
}
