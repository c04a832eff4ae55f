package sg40k.lists.writing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import sg40k.codex.Codex;
import sg40k.explain.Words;
import sg40k.lists.typed.phrases.Lexicon;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Phrases;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Quotes;
import sg40k.lists.typed.tokens.Tokens;
import sg40k.wh40k.Faction;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Rule;
import sg40k.wh40k.Wargear;
import sg40k.wh40k.Weapon;

/** Puts kit and rules into the plain form's words. */
public final class Wording {
    private final Labels labels;
    private final Lexicon lexicon;

    Wording(Labels labels, Codex codex) {
        this.labels = labels;
        lexicon = new Lexicon(codex);
    }

    /** A figure's or vehicle's name, in quotes unless it is plain words. */
    public static String name(String name) {
        Line line = Line.of(1, name);
        boolean plain = !name.isEmpty()
                && name.equals(line.words(0, line.text().length()))
                && name.chars().allMatch(letter -> Character.isLetter(letter) || " -'".indexOf(letter) >= 0)
                && Character.isLetter(name.charAt(0))
                && Character.isLetter(name.charAt(name.length() - 1))
                && Tokens.of(line).stream()
                        .allMatch(token -> token.isWord() && !token.is("as") && !token.is("with") && !token.is("x"));
        return plain ? name : Quotes.around(name);
    }

    String label(Object value) {
        return labels.of(value);
    }

    /** In lower case, if the grammar would take those words for this one name. */
    String item(Wargear item) {
        String label = labels.of(item);
        Line line = Line.of(1, label.toLowerCase(Locale.ROOT));
        List<Phrase> read = Phrases.of(line, Tokens.of(line), lexicon, Faction.UNKNOWN, List.of());
        boolean plain = read.size() == 1
                && read.get(0).namesGear()
                && read.get(0).name().equals(line.raw())
                && !label.contains("#");
        return plain ? line.raw() : Quotes.around(label);
    }

    /** Such as "2 heavy bolter (sponson, targeter)" or "missile launcher, frag missiles". */
    String kit(Kit kit) {
        boolean pairs = kit.twinLinked() && kit.count() % 2 == 0;
        int count = pairs ? kit.count() / 2 : kit.count();
        List<String> details = new ArrayList<>();
        kit.mount().ifPresent(details::add);
        if (kit.twinLinked() && !pairs) {
            details.add("linked");
        }
        kit.aids().forEach(aid -> details.add(item(aid)));
        boolean missiles = kit.item() instanceof Weapon launcher
                && launcher.is(Weapon.Tag.MISSILES)
                && kit.ammunition().stream().allMatch(load -> isMissile(load.type()));
        List<String> after = new ArrayList<>();
        for (Kit.Load load : kit.ammunition()) {
            List<String> counters = counters(load);
            if (missiles) {
                after.add(item(load.type()) + "s" + bracketed(counters));
            } else {
                details.add("firing " + item(load.type()));
                details.addAll(counters);
            }
        }
        after.add(
                0,
                (count == 1 && pairs == kit.twinLinked() ? "" : count + " ")
                        + (pairs ? "twin-linked " : "")
                        + item(kit.item())
                        + bracketed(details));
        return String.join(", ", after);
    }

    /** What must be said of a figure, beyond its kit, when unsaid it would be like the other. */
    List<String> traits(Group figure, Group unsaid) {
        List<String> traits = new ArrayList<>();
        flag(traits, Sort.LEADER, figure.leader(), unsaid.leader(), "not ");
        flag(traits, Sort.CHARACTER, figure.character(), unsaid.character(), "not ");
        if (figure.mastery() != unsaid.mastery()) {
            traits.add(figure.mastery() == 0 ? "not psyker" : "level " + figure.mastery() + " psyker");
        }
        if (!figure.mount().equals(unsaid.mount())) {
            traits.add(figure.mount()
                    .map(mount -> "riding " + Quotes.around(labels.of(mount)))
                    .orElse("not riding"));
        }
        for (Rule rule : Rule.values()) {
            flag(
                    traits,
                    Sort.of(rule),
                    figure.rules().contains(rule),
                    unsaid.rules().contains(rule),
                    "without ");
        }
        return traits;
    }

    static String bracketed(List<String> details) {
        return details.isEmpty() ? "" : " (" + String.join(", ", details) + ")";
    }

    private boolean isMissile(Weapon type) {
        return type.kind() == Weapon.Kind.AMMUNITION
                && item(type).endsWith(" missile")
                && type.name().endsWith("Missile");
    }

    private static List<String> counters(Kit.Load load) {
        List<String> counters = new ArrayList<>();
        if (load.extraSets() > 0) {
            counters.add(Words.count(load.extraSets(), "extra set"));
        }
        load.chosen().ifPresent(chosen -> counters.add("bring " + chosen));
        return counters;
    }

    private static void flag(List<String> traits, Sort sort, boolean wanted, boolean unsaid, String denial) {
        if (wanted != unsaid) {
            traits.add((wanted ? "" : denial) + sort.words());
        }
    }

    public static String houseRule(String key, String value) {
        return ("House rule: " + key + ": " + value).replaceAll("\\R", " ");
    }
}
