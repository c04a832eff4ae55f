package sg40k.lists.definitions;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import sg40k.wh40k.Amount;
import sg40k.wh40k.Weapon;
import sg40k.wh40k.Weapon.Kind;
import sg40k.wh40k.Weapon.Mode;
import sg40k.wh40k.Weapon.Tag;

/** Reads a Weapon line. "mode" starts another line of its profile, and "like" borrows another weapon's. */
final class WeaponClauses {
    private static final int MOST_MODES = 100;

    private final String name;
    private final Cursor line;
    private final References references;
    private final List<ModeClauses> modes = new ArrayList<>();
    private Optional<Kind> kind = Optional.empty();
    private Optional<BigDecimal> points = Optional.empty();
    private boolean extension;
    private boolean withoutProfile;

    private WeaponClauses(String name, Cursor line, References references) {
        this.name = name;
        this.line = line;
        this.references = references;
    }

    static Weapon weapon(String name, Cursor line, References references) {
        WeaponClauses clauses = new WeaponClauses(name, line, references);
        while (line.hasClause()) {
            clauses.take();
            if (clauses.modes.size() > MOST_MODES) {
                throw line.refuse("a weapon may have " + MOST_MODES + " modes at most");
            }
        }
        return clauses.weapon();
    }

    private void take() {
        Optional<Kind> stated = line.takeOneOf(Vocabulary.WEAPON_KINDS);
        if (stated.isPresent()) {
            kind = stated;
        } else if (line.take("extension")) {
            extension = true;
        } else if (line.take("no profile")) {
            withoutProfile = true;
        } else if (line.take("mode")) {
            modes.add(new ModeClauses(line.name(), line));
        } else if (line.take("like")) {
            references.weapon(line).modes().forEach(mode -> modes.add(new ModeClauses(mode, line)));
        } else {
            Optional<String> cost = line.value("cost", "points");
            if (cost.isPresent()) {
                points = Optional.of(decimal(line, cost.get(), "cost"));
            } else if (!current().take()) {
                throw line.notUnderstood(
                        "a weapon is written like: range 24, S5, damage D3, sustained 1, blast 2, heavy, move or fire, slug");
            }
        }
    }

    private ModeClauses current() {
        if (modes.isEmpty()) {
            modes.add(new ModeClauses(name, line));
        }
        return modes.get(modes.size() - 1);
    }

    private Weapon weapon() {
        if (!withoutProfile) {
            current();
        }
        if (modes.size() == 1 && modes.get(0).borrowed) {
            modes.get(0).name = name;
        }
        Kind settled = kind.orElseGet(() ->
                Weapon.likelyKind(modes.stream().map(mode -> mode.mode(false)).toList()));
        boolean fights = fightsInCloseCombat(settled);
        return new Weapon(
                name, settled, modes.stream().map(mode -> mode.mode(fights)).toList(), extension, points);
    }

    /** These kinds need not say "close combat". */
    static boolean fightsInCloseCombat(Kind kind) {
        return kind == Kind.CLOSE_COMBAT || kind == Kind.PISTOL;
    }

    private static BigDecimal decimal(Cursor line, String value, String what) {
        if (!value.matches("\\d{0,4}\\.?\\d{1,4}")) {
            throw line.refuse(what + " needs a number, not \"" + Cursor.shortened(value) + "\"");
        }
        return new BigDecimal(value);
    }

    private static final class ModeClauses {
        private final Cursor line;
        private final Set<Tag> tags = EnumSet.noneOf(Tag.class);
        private String name;
        private OptionalInt range = OptionalInt.empty();
        private Optional<Amount> strength = Optional.empty();
        private Optional<Amount> damage = Optional.empty();
        private Optional<BigDecimal> blast = Optional.empty();
        private int sustainedFire;
        private boolean shootsOnly;
        private boolean borrowed;

        ModeClauses(String name, Cursor line) {
            this.name = name;
            this.line = line;
        }

        ModeClauses(Mode like, Cursor line) {
            this(like.name(), line);
            tags.addAll(like.tags());
            range = like.range();
            strength = like.strength();
            damage = like.damage();
            blast = like.blast();
            sustainedFire = like.sustainedFire();
            borrowed = true;
        }

        boolean take() {
            if (line.take("no close combat")) {
                shootsOnly = true;
                return true;
            }
            Optional<Tag> tag = line.takeOneOf(Vocabulary.TAGS);
            tag.ifPresent(tags::add);
            return tag.isPresent() || takeNumber();
        }

        private boolean takeNumber() {
            return given(line.value("range", "long range", "rng"), value -> range = OptionalInt.of(longest(value)))
                    || given(line.value("S", "strength", "str"), this::strike)
                    || given(line.value("damage", "dam", "dmg"), value -> damage = amount(value, "damage"))
                    || given(line.value("sustained", "sustained fire", "sf"), this::sustain)
                    || given(line.value("blast", "radius"), value -> blast = Optional.of(decimal(line, value, "blast")))
                    // The conversion has no use for the rest of a Warhammer profile.
                    || line.value(
                                    "save",
                                    "save modifier",
                                    "save mod",
                                    "armour penetration",
                                    "ap",
                                    "to hit",
                                    "short range")
                            .isPresent();
        }

        Mode mode(boolean fights) {
            Set<Tag> all = EnumSet.copyOf(tags);
            if (fights && !shootsOnly) {
                all.add(Tag.CLOSE_COMBAT);
            }
            return new Mode(name, range, strength, damage, sustainedFire, blast, all);
        }

        /** "S+2" is a bonus on the wielder's Strength. */
        private void strike(String value) {
            boolean bonus = value.startsWith("+");
            strength = amount(bonus ? value.substring(1) : value, "Strength");
            if (bonus) {
                tags.add(Tag.WIELDER_STRENGTH);
            }
        }

        private void sustain(String value) {
            sustainedFire = line.whole(value, "sustained");
            line.take("dice", "die");
        }

        /** Of "12/24" or "0-24", the last. */
        private int longest(String value) {
            return line.whole(value.substring(Math.max(value.lastIndexOf('/'), value.lastIndexOf('-')) + 1), "range");
        }

        private Optional<Amount> amount(String value, String what) {
            Optional<Amount> amount = Amount.parse(value);
            if (amount.isEmpty() && !value.equals("-")) {
                throw line.refuse(
                        what + " needs a number or dice such as 2D6, not \"" + Cursor.shortened(value) + "\"");
            }
            return amount;
        }

        private static boolean given(Optional<String> value, Consumer<String> use) {
            value.ifPresent(use);
            return value.isPresent();
        }
    }
}
