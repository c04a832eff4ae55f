package sg40k.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sg40k.app.Armies;
import sg40k.app.CodexBrowser;
import sg40k.app.CodexBrowser.Listing;
import sg40k.app.CodexPage;
import sg40k.explain.Refusal;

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
final class CodexCommand implements Runnable {
    private final Console console;

    @Parameters(
            paramLabel = "NAME",
            description = "A unit, weapon or faction, or part of a name. Without one, an overview.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--explain", description = "Show the working of every value.")
    private boolean explain;

    @Mixin
    private final ListOptions lists;

    @Mixin
    final HelpOption help = new HelpOption();

    CodexCommand(Console console) {
        this.console = console;
        lists = new ListOptions(console);
    }

    @Override
    public void run() {
        Armies armies = lists.armies();
        console.report(armies.codexNotices());
        String name = String.join(" ", words).strip();
        console.out().print(name.isEmpty() ? CodexText.contents(armies.browser()) : answer(name, armies.browser()));
    }

    /** A faction's own name means its shelf, but "Space Marines" or "Grey Knights" means the unit. */
    private String answer(String name, CodexBrowser browser) {
        Optional<CodexBrowser> shelf = browser.forFaction(name);
        List<CodexPage> pages = browser.lookUp(name);
        boolean byOwnName = shelf.flatMap(CodexBrowser::faction)
                .filter(name::equalsIgnoreCase)
                .isPresent();
        if (shelf.isPresent() && (pages.isEmpty() || byOwnName)) {
            return CodexText.contents(shelf.get());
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
