package sg40k.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sg40k.app.Armies;
import sg40k.app.CodexBrowser;
import sg40k.app.CodexBrowser.Listing;
import sg40k.app.CodexPage;
import sg40k.explain.Refusal;
import sg40k.wh40k.Faction;

/** {@code sg40k codex}. */
@Command(
        name = "codex",
        description = "Look up or search units and weapons, with their conversion.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  sg40k codex heavy bolter",
            "  sg40k codex dreadnought --faction orks --explain",
            "  sg40k codex eldar"
        })
final class CodexCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(
            paramLabel = "NAME",
            description = "A unit, weapon or faction, or part of a name. Without one, an overview.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--explain", description = "Show the working of every value.")
    private boolean explain;

    @Mixin
    private final ListOptions lists;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public CodexCommand(Console console) {
        this.console = console;
        lists = new ListOptions(console);
    }

    @Override
    public Integer call() {
        Armies armies = lists.armies();
        console.report(armies.codexNotices());
        String name = String.join(" ", words).strip();
        console.out().print(name.isEmpty() ? overview(armies.browser()) : answer(name, armies));
        return 0;
    }

    private static String overview(CodexBrowser browser) {
        return browser.faction().equals(Faction.UNKNOWN)
                ? CodexText.overview(browser)
                : CodexText.shelf(browser.faction(), browser);
    }

    /** A faction's own name means its shelf, but "Space Marines" or "Grey Knights" means the unit. */
    private String answer(String name, Armies armies) {
        CodexBrowser browser = armies.browser();
        Optional<Faction> faction = armies.codex().faction(name);
        List<CodexPage> pages = browser.lookUp(name);
        if (faction.isPresent() && (pages.isEmpty() || faction.get().name().equalsIgnoreCase(name))) {
            return CodexText.shelf(faction.get(), browser);
        }
        List<Listing> found = browser.search(name);
        if (pages.isEmpty() && found.size() == 1) {
            pages = browser.lookUp(found.get(0).name());
        }
        if (pages.isEmpty() && found.isEmpty()) {
            throw new Refusal(browser.unknown(name));
        }
        return pages.isEmpty() ? CodexText.found(name, found) : CodexText.pages(pages, found, explain);
    }
}
