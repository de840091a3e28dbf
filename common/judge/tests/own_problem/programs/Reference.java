import java.util.LinkedList;
import java.util.Scanner;

/** Prints its input. Its arguments: `main` or `thread`, a fault, and the first input that has it. */
public class Main {
    static final LinkedList<Object> queue = new LinkedList<>();
    static volatile long[] table;

    /** The long name gives its stack trace over 64 KB. */
    static int countTheWaysToReachTheLastCellFromTheCellWithThisNumber(int n) {
        return countTheWaysToReachTheLastCellFromTheCellWithThisNumber(n + 1) + 1;
    }

    static void make(String fault) {
        if (fault.equals("300-mb")) table = new long[300 << 17];
        if (fault.equals("8-gb")) table = new long[1 << 30];
        if (fault.equals("beyond-the-vm")) table = new long[Integer.MAX_VALUE];
        if (fault.equals("bad-index")) queue.get(0);
        if (fault.equals("recursion")) countTheWaysToReachTheLastCellFromTheCellWithThisNumber(0);
        if (fault.equals("caught")) new IllegalStateException("debugging").printStackTrace();
        while (fault.equals("endless")) queue.add(null);
    }

    public static void main(String[] args) {
        Runnable solve = () -> {
            int n = new Scanner(System.in).nextInt();
            if (n >= Integer.parseInt(args[2])) make(args[1]);
            System.out.println(n);
        };
        if (args[0].equals("main")) solve.run();
        else new Thread(null, solve, "solver", 1 << 20).start();
    }
}
