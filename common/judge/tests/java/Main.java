/** Runs the task that its argument names, and prints the result. */
public class Main {
    static final int DEPTH = 1_000_000;
    static final Integer[] sums = new Integer[DEPTH + 1];
    static volatile long[] garbage;

    /** Each call allocates an object, so a small heap is collected while the stack is deep. */
    static int sumUpTo(int n) {
        sums[n] = n == 0 ? 0 : (sumUpTo(n - 1) + n) % 999_983;
        return sums[n];
    }

    static Object runTask(String task) {
        switch (task) {
            case "recursion":
                return sumUpTo(DEPTH);
            case "garbage":
                for (int round = 0; round < 250_000; round++) garbage = new long[500];
                return garbage.length;
            case "table":
                return new int[7500][7500].length;
            case "has-small-heap":
                return Runtime.getRuntime().maxMemory() <= 64 << 20;
            case "properties":
                return "온라인 " + System.getProperty("ONLINE_JUDGE") + System.getProperty("BOJ");
            default:
                if (new java.io.File(task).mkdir()) throw new Error("the first run");
                return "again";
        }
    }

    public static void main(String[] args) {
        System.out.println(runTask(args[0]));
    }
}
