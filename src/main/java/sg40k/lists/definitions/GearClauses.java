package sg40k.lists.definitions;

import java.util.Optional;
import sg40k.explain.Words;
import sg40k.wh40k.Armour;
import sg40k.wh40k.Equipment;

/** Reads Armour and Wargear lines. */
final class GearClauses {
    private GearClauses() {}

    static Armour armour(String name, Cursor line) {
        Armour.Kind kind = Armour.Kind.OTHER;
        int save = -1;
        int dice = 1;
        while (line.hasClause()) {
            Optional<Armour.Kind> stated = line.takeOneOf(Vocabulary.ARMOUR_KINDS);
            if (stated.isPresent()) {
                kind = stated.get();
            } else if (line.take("on")) {
                String rolled = line.value().replaceFirst("[dD]6$", "");
                dice = rolled.isEmpty() ? 1 : line.whole(rolled, "\"on 2D6\"");
            } else {
                save = save(line);
            }
        }
        if (save < 0) {
            throw line.refuse(Cursor.shortened(name) + " needs a save, such as: save 4+");
        }
        return new Armour(name, kind, save, dice);
    }

    static Equipment equipment(String name, Cursor line) {
        Equipment.Use use =
                line.hasClause() ? line.takeOneOf(Vocabulary.USES).orElse(Equipment.Use.OTHER) : Equipment.Use.OTHER;
        if (line.hasClause()) {
            throw line.notUnderstood("wargear is " + Words.any(Vocabulary.words(Vocabulary.USES)));
        }
        return new Equipment(name, use);
    }

    /** Of two saves, as in "3+/4+", the worse counts. */
    private static int save(Cursor line) {
        String value = line.value("save").orElseGet(line::value);
        if (value.isEmpty()) {
            throw line.notUnderstood("armour is written like: save 3+ on 2D6, and may be "
                    + Words.any(Vocabulary.words(Vocabulary.ARMOUR_KINDS)));
        }
        line.take("save");
        int worst = 0;
        for (String save : value.replace("+", "").split("/", -1)) {
            worst = Math.max(worst, line.whole(save, "save"));
        }
        return worst;
    }
}
