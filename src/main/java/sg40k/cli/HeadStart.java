package sg40k.cli;

import java.util.List;
import sg40k.app.Armies;
import sg40k.app.CodexPage;
import sg40k.sheets.ForceSheets;
import sg40k.sheets.SheetOptions;

/**
 * Most of a cold run goes on loading the codex and linking code. A second core can do that while the first is still
 * reading the arguments and the list, by converting one unit and throwing the result away.
 */
public final class HeadStart extends Thread {
    // Not "odds": with bare dice it needs no codex, and is slowed by this.
    private static final List<String> READ_LISTS = List.of("convert", "list", "fit");

    private HeadStart() {
        super("head start");
        setDaemon(true);
    }

    public static void begin(String[] args) {
        if (args.length > 1
                && READ_LISTS.contains(args[0])
                && Runtime.getRuntime().availableProcessors() > 1) {
            new HeadStart().start();
        }
    }

    @Override
    public void run() {
        try {
            for (CodexPage page : Armies.standard().browser().lookUp("Tactical Squad")) {
                ForceSheets.text(page.force(), SheetOptions.STANDARD);
            }
        } catch (RuntimeException | Error ignored) {
            // The command does the same work, and is the one to report a failure.
        }
    }
}
