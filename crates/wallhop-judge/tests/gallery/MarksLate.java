// boj-2178. Fault: a cell is marked when it leaves the queue, which so fills with copies of it.
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class MarksLate {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        char[][] map = new char[rows][];
        for (int r = 0; r < rows; r++) map[r] = in.next().toCharArray();

        int[][] steps = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        Queue<int[]> queue = new LinkedList<>();
        int[] at = {0, 0, 1};
        while (at[0] != rows - 1 || at[1] != cols - 1) {
            map[at[0]][at[1]] = '0';
            for (int[] step : steps) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || map[r][c] == '0') continue;
                queue.add(new int[] {r, c, at[2] + 1});
            }
            at = queue.poll();
        }
        System.out.println(at[2]);
    }
}
