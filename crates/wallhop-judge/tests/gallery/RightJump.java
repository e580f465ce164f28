// programmers-121690, right. It has a package, Korean names, a main of its own and a debug print.
package 연습.격자;

import java.util.Arrays;

public class 보물지도 {
    public static void main(String[] args) {
        System.out.println(new 보물지도().solution(3, 1, new int[][] {{2, 1}}));
    }

    public int solution(int n, int m, int[][] hole) {
        System.out.println("함정 " + hole.length);
        int 칸수 = n * m;
        // 점프 전과 후, 두 층
        int[] 거리 = new int[2 * 칸수], 큐 = new int[2 * 칸수];
        Arrays.fill(거리, -1);
        for (int[] 함정 : hole) {
            int 칸 = (함정[0] - 1) * m + 함정[1] - 1;
            거리[칸] = 거리[칸수 + 칸] = 0;
        }
        거리[0] = 0;
        int[][] 방향 = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        for (int 앞 = 0, 뒤 = 1; 앞 < 뒤; 앞++) {
            int 층 = 큐[앞] / 칸수, 칸 = 큐[앞] % 칸수;
            if (칸 == 칸수 - 1) return 거리[큐[앞]];
            for (int[] 걸음 : 방향) {
                for (int 점프 = 0; 층 + 점프 <= 1; 점프++) {
                    int x = 칸 / m + 걸음[0] * (1 + 점프), y = 칸 % m + 걸음[1] * (1 + 점프);
                    int 다음 = (층 + 점프) * 칸수 + x * m + y;
                    if (x < 0 || x >= n || y < 0 || y >= m || 거리[다음] >= 0) continue;
                    거리[다음] = 거리[큐[앞]] + 1;
                    큐[뒤++] = 다음;
                }
            }
        }
        return -1;
    }
}
