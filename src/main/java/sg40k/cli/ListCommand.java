package sg40k.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sg40k.app.ReadList;

/** {@code sg40k list}: the army as it was understood, in the plain form that players edit. */
@Command(
        name = "list",
        description = "Write an army back as a plain typed list, to check how it was read or to edit it.",
        sortOptions = false,
        footer = {"", "Example:", "  sg40k list army.rosz -o army.txt"})
final class ListCommand implements Runnable {
    private final Console console;

    @Mixin
    final ListOptions lists;

    @Mixin
    final Output output;

    @Parameters(paramLabel = "LIST", description = "A roster, typed list or spreadsheet; - is standard input.")
    private String list = "";

    @Mixin
    final HelpOption help = new HelpOption();

    ListCommand(Console console) {
        this.console = console;
        lists = new ListOptions(console);
        output = new Output(console, Output.Format.TEXT);
    }

    @Override
    public void run() {
        output.format();
        ReadList read = lists.list(list);
        console.report(read.notices());
        output.write(read.typed());
    }
}
