package sg40k.app;

import java.util.List;
import java.util.function.Consumer;
import sg40k.explain.Notice;
import sg40k.lists.writing.ListWriter;
import sg40k.wh40k.ArmyList;

/** Gives any army back as a typed list, the one form in which armies are stored and edited. */
public final class TypedLists {
    private TypedLists() {}

    /** Writes it, and hands over what was noticed in reading it. */
    public static String write(ArmyList army, Consumer<List<Notice>> notices) {
        notices.accept(army.notices());
        return write(army);
    }

    public static String write(ArmyList army) {
        return ListWriter.write(army);
    }
}
