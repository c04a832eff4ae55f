package sg40k.cli;

import picocli.CommandLine.Option;
import sg40k.stargrunt.fire.Cover;

/** How a target or defender stands. */
final class StanceOptions {
    @Option(names = "--cover", paramLabel = "KIND", description = "open, soft or hard (default: open).")
    Cover cover = Cover.OPEN;

    @Option(names = "--in-position", description = "The troops attacked are in position.")
    boolean inPosition;
}
