package sg40k;

import sg40k.cli.Cli;
import sg40k.cli.HeadStart;

/** Runs {@code sg40k}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        HeadStart.begin(args);
        System.exit(Cli.run(args, System.in, System.out, System.err));
    }
}
