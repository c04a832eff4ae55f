package sg40k.lists.roster;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sg40k.explain.Memo;

/** What a catalogue writes into a selection's name besides the name of the thing. */
public final class Labels {
    private static final Pattern FOR_ALL = Pattern.compile(
            "(?i)\\s*\\(?\\b(for (the )?(entire |whole )?(squad|squadron|mob|pack|brood|unit)|for all|per \\w+|entire squad)\\b\\)?");
    private static final Pattern REMARK = Pattern.compile("\\s*\\([^()]*\\)$| - \\d+ ?pts.*");
    private static final Pattern COUNT = Pattern.compile("(?i)(\\d{1,2})x? +(.+)");
    private static final Pattern TWIN = Pattern.compile("(?i)(?:mk ?\\w+ )?twin(?:[- ]linked)? (.+)");
    private static final Pattern HEADS = Pattern.compile("(?i)\\b(?:(\\d{1,2})[- ]man|only (\\d{1,2}))\\b");
    private static final Pattern MOUNT_ALL = Pattern.compile("(?i)\\W*mount(?:ed)?(?: on (.+))?");
    private static final Pattern MASTERY = Pattern.compile("(?i)(?:psyker|psychic|mastery|level| )+(\\d)?");
    private static final Memo<String, String> PLAIN = new Memo<>(Labels::stripped);
    private static final String UPGRADE = "Upgrade to ";

    /** A name without its count and its "twin-linked". */
    record Multiple(String name, int count, boolean twinLinked) {}

    private Labels() {}

    /** One line of printable text, with single spaces. */
    public static String tidy(String text) {
        if (isTidy(text)) {
            return text;
        }
        StringBuilder tidy = new StringBuilder(text.length());
        boolean gap = false;
        for (int at = 0; at < text.length(); at++) {
            char one = text.charAt(at);
            if (Character.isSpaceChar(one) || Character.isISOControl(one)) {
                gap = !tidy.isEmpty();
            } else {
                tidy.append(gap ? " " : "").append(one);
                gap = false;
            }
        }
        return tidy.toString();
    }

    /** Without "for squad", "(Khorne Only)" and their like. */
    static String plain(String name) {
        return PLAIN.of(name);
    }

    private static String stripped(String name) {
        String plain = REMARK.matcher(FOR_ALL.matcher(name).replaceAll(""))
                .replaceFirst("")
                .replace(" Dedicated Transport", "")
                .strip();
        return plain.isEmpty() ? name : plain;
    }

    static boolean isForAll(String name) {
        return FOR_ALL.matcher(name).find() || MOUNT_ALL.matcher(name).matches();
    }

    static Multiple multiple(String name) {
        Matcher counted = COUNT.matcher(name);
        int count = counted.matches() ? Math.max(1, Integer.parseInt(counted.group(1))) : 1;
        String rest = counted.matches() ? counted.group(2) : name;
        Matcher twin = TWIN.matcher(rest);
        return twin.matches() ? new Multiple(twin.group(1), count * 2, true) : new Multiple(rest, count, false);
    }

    /** The 5 of "5 Man Battle Pack": how many of the squad get what is under it. */
    static OptionalInt heads(String name) {
        Matcher heads = HEADS.matcher(name);
        return heads.find()
                ? OptionalInt.of(Math.max(1, Integer.parseInt(heads.group(heads.group(1) == null ? 2 : 1))))
                : OptionalInt.empty();
    }

    /** The "Jetbikes" of "Mount on Jetbikes". */
    static Optional<String> ridden(String name) {
        Matcher mount = MOUNT_ALL.matcher(plain(name));
        return mount.matches() ? Optional.ofNullable(mount.group(1)) : Optional.empty();
    }

    /** The level of "Psyker Mastery Level 2"; 0 for a bare "Psyker"; nothing for any other name. */
    static OptionalInt mastery(String name) {
        Matcher level = MASTERY.matcher(name);
        return level.matches()
                ? OptionalInt.of(level.group(1) == null ? 0 : Integer.parseInt(level.group(1)))
                : OptionalInt.empty();
    }

    static Optional<String> upgrade(String name) {
        return name.startsWith(UPGRADE) ? Optional.of(name.substring(UPGRADE.length())) : Optional.empty();
    }

    static boolean isCommander(String name) {
        return name.equalsIgnoreCase("Army Commander");
    }

    private static boolean isTidy(String text) {
        char before = ' ';
        for (int at = 0; at < text.length(); at++) {
            char one = text.charAt(at);
            if (one < ' ' || one > '~' || (one == ' ' && before == ' ')) {
                return false;
            }
            before = one;
        }
        return before != ' ';
    }
}
