// boj-14442. Fault: a cell has one mark, however many breaks it was reached with.
import java.util.ArrayDeque;
import java.util.Scanner;

public class OneMark {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt(), budget = in.nextInt();
        String[] map = new String[rows];
        for (int r = 0; r < rows; r++) map[r] = in.next();

        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0, 1});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == rows - 1 && at[1] == cols - 1) {
                System.out.println(at[3]);
                return;
            }
            for (int[] step : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || seen[r][c]) continue;
                int spent = at[2] + map[r].charAt(c) - '0';
                if (spent > budget) continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c, spent, at[3] + 1});
            }
        }
        System.out.println(-1);
    }
}
