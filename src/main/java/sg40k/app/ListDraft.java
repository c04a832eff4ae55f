package sg40k.app;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sg40k.explain.Notice;
import sg40k.explain.Place;
import sg40k.explain.Refusal;
import sg40k.lists.TextFile;
import sg40k.lists.editing.ListEditor;
import sg40k.sheets.ForceSheets;
import sg40k.sheets.SheetOptions;
import sg40k.sheets.print.Paper;
import sg40k.sheets.print.Pdf;
import sg40k.stargrunt.Force;
import sg40k.wh40k.ArmyList;

/** The text in the editor, and the army that it makes. */
public record ListDraft(String text, ArmyList list, Force force) {
    /** Refuses text that makes no army. */
    public static ListDraft of(String text) {
        ArmyList read = Armies.standard().read(ListImport.LIST, text);
        ArmyList list = read.withNotices(Stream.concat(read.notices().stream(), ListImport.kept(text).stream())
                .toList());
        return new ListDraft(text, list, Armies.convert(list));
    }

    /** A refusal by {@link #of}, as a warning that points at its line. */
    public static Notice notice(Refusal refusal) {
        return refusal.beside(ListImport.LIST);
    }

    /** The text with a suggested name in place of the words on that line. */
    public static String accept(String text, int line, Notice.Suggestion suggestion) {
        String asRead = TextFile.decode(ListImport.LIST, text.getBytes(StandardCharsets.UTF_8));
        String changed = ListEditor.accept(asRead, line, suggestion);
        if (changed.equals(asRead)) {
            throw new Refusal(
                    "\"" + suggestion.typed() + "\" was not found on line " + line + ", so nothing was changed.");
        }
        return changed;
    }

    /** Works on an unfinished list too. */
    public static String renamed(String text, String name) {
        return editor(ListImport.pastedToEdit(text)).armyName(name.replaceAll("\\R", " "));
    }

    public static ListEditor editor(String text) {
        return new ListEditor(text, Armies.standard().codex(), Optional.empty());
    }

    /** Each once: warnings first, then those that one tap mends, and then by line. */
    public List<Notice> notices() {
        Set<String> said = new HashSet<>();
        return force.notices().stream()
                .filter(notice -> said.add(notice.words()))
                .sorted(Comparator.comparing(Notice::level)
                        .thenComparing(notice -> notice.suggestions().isEmpty())
                        .thenComparing(notice -> notice.place().map(Place::line).orElse(0)))
                .toList();
    }

    public Pdf pdf(Paper paper, boolean withWorking) {
        SheetOptions options = SheetOptions.STANDARD.on(paper);
        return ForceSheets.pdf(force, withWorking ? options.explained(list.readings()) : options);
    }
}
