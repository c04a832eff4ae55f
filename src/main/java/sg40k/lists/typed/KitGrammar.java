package sg40k.lists.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import sg40k.codex.Definition;
import sg40k.codex.Member;
import sg40k.codex.Names;
import sg40k.explain.Refusal;
import sg40k.lists.muster.Gear;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Phrase;
import sg40k.lists.typed.phrases.Reading;
import sg40k.lists.typed.phrases.Sort;
import sg40k.lists.typed.phrases.Variants;
import sg40k.lists.typed.tokens.Statement;
import sg40k.wh40k.Equipment;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/** Reads the kit, rules and mounts on one line into an outfit. It is told whose outfit that is. */
final class KitGrammar {
    private static final int MOST_ITEMS = 1000;

    private final Context context;
    private final Reading reading;
    private final Entry entry;
    private Outfit outfit;
    private @Nullable Wanted last;
    private @Nullable Wanted launcher;
    private OptionalInt count = OptionalInt.empty();
    private Optional<String> mount = Optional.empty();
    private boolean twin;
    private boolean forAll;
    private boolean removing;
    private boolean firing;

    /** How many brackets have opened since the last weapon, whose mount, aids and ammunition they may hold. */
    private int brackets;

    KitGrammar(Context context, Reading reading, Entry entry, Outfit outfit) {
        this.context = context;
        this.reading = reading;
        this.entry = entry;
        this.outfit = outfit;
    }

    Outfit outfit() {
        return outfit;
    }

    void giveTo(Outfit other) {
        outfit = other;
        forAll = false;
    }

    void giveToAll() {
        giveTo(entry.shared);
        forAll = true;
    }

    void count(int number) {
        count = OptionalInt.of(context.checked(reading.line, entry.name(), number));
    }

    /** "Flamer x2". Says whether there was anything to count. */
    boolean countLast(int number) {
        if (last == null || last.count.isPresent()) {
            return false;
        }
        last.count = OptionalInt.of(context.checked(reading.line, entry.name(), number));
        return true;
    }

    Optional<Kit> last() {
        return Optional.ofNullable(last).map(wanted -> wanted.kit);
    }

    boolean hasKit() {
        return last != null;
    }

    /** Takes the phrase that was just read, if it is about kit. */
    boolean take(Phrase phrase) {
        switch (phrase.sort()) {
            case NO -> removing = true;
            case INSTEAD_OF -> insteadOf();
            case ONLY -> outfit.only |= !reading.peek(0).sort().isMark() && reading.hasNext();
            case NOTHING -> outfit.only = true;
            case FIRING -> firing = true;
            case PAIR -> count(2);
            case FOR_ALL -> markLastForAll();
            case TWIN -> twin();
            case SETS -> changeLoad(phrase, load -> new Kit.Load(load.type(), phrase.count(), load.chosen()));
            case BRING ->
                changeLoad(phrase, load -> new Kit.Load(load.type(), load.extraSets(), OptionalInt.of(phrase.count())));
            case TURRET, HULL, SPONSON, PINTLE, ARM -> mount(phrase.sort().words());
            default -> {
                return traits().take(phrase, removing);
            }
        }
        return true;
    }

    /** Punctuation ends whatever was being said of the next item. */
    void mark(Phrase phrase) {
        if (phrase.is(Sort.OPEN) && (brackets > 0 || followsKit(-2))) {
            brackets++;
        } else if (phrase.is(Sort.CLOSE)) {
            brackets = Math.max(0, brackets - 1);
        }
        if (!phrase.is(Sort.COLON, Sort.DASH, Sort.OPEN)) {
            removing &= phrase.is(Sort.AND, Sort.SLASH);
            firing &= phrase.is(Sort.AND, Sort.PLUS);
            forAll &= !phrase.is(Sort.STOP, Sort.CLOSE);
            mount = Optional.empty();
        }
    }

    boolean isInsideWeapon() {
        return brackets > 0;
    }

    void gear(Phrase typed) {
        Phrase phrase = mountable(typed);
        List<Kit> kit = context.codex.kit(completed(phrase), entry.faction());
        if (kit.isEmpty()) {
            unknown(phrase);
            return;
        }
        context.correction(reading.line, phrase, kit.get(0).item().name()).ifPresent(entry.notices::add);
        context.rivalKit(reading.line, phrase, entry.faction()).ifPresent(entry.notices::add);
        boolean asNamed = kit.size() > 1
                || kit.get(0).count() > 1
                || kit.get(0).item().name().endsWith("s");
        for (Kit one : kit) {
            boolean plain = outfit.only && Names.same(one.item().name(), phrase.name());
            add(Variants.plain(plain ? Kit.of(one.item()) : one), phrase.isPlural() && !asNamed);
        }
        settle();
    }

    /** Of the guns that go by a short form such as "AC", a vehicle takes the one that its datafax has. */
    private Phrase mountable(Phrase name) {
        if (name.typed().length() > 2) {
            return name;
        }
        List<String> guns = entry.ordinary().flatMap(Member::vehicle).stream()
                .flatMap(vehicle ->
                        context.codex.find(Set.of(Definition.Kind.WARGEAR), name.name(), entry.faction()).stream()
                                .map(Definition::name)
                                .filter(gun -> !vehicle.mountings(gun).isEmpty()))
                .distinct()
                .toList();
        return guns.size() == 1 ? context.named(name, guns.get(0)) : name;
    }

    /** It stays on the sheet under the words that were typed. */
    void unknown(Phrase phrase) {
        if (removing && Statement.isAmong(phrase.typed(), "armour; armor")) {
            outfit.unarmoured = true;
            return;
        }
        String outcome = removing ? "nothing was removed" : "it is carried over by name";
        entry.notices.add(context.unknown(reading.line, phrase, Set.of(Definition.Kind.WARGEAR), outcome));
        add(Kit.of(new Equipment(phrase.typed(), Equipment.Use.UNKNOWN)), false);
        settle();
    }

    private void add(Kit kit, boolean plural) {
        entry.named
                .computeIfAbsent(reading.line.number(), any -> new ArrayList<>())
                .add((removing ? "no " : "") + kit.item().name());
        if (removing) {
            outfit.removed.add(kit.item().name());
        } else if (!isFitted(kit)) {
            Wanted wanted = new Wanted(kit, count, plural && !twin, entry.slashes);
            wanted.forAll = forAll && (count.isEmpty() || !Gear.isSpecialOrHeavy(kit));
            mount.ifPresent(wanted::mountOn);
            if (twin) {
                wanted.link(true);
            }
            entry.shared.wanted.removeIf(
                    other -> other.implied && other.kit.item().equals(kit.item()));
            outfit.wanted.add(wanted);
            if (++entry.items > MOST_ITEMS) {
                throw Refusal.at(
                        context.place(reading.line),
                        entry.name() + " has more than the limit of 1,000 pieces of kit named for one unit");
            }
            last = wanted;
            launcher = wanted.firesMissiles() ? wanted : launcher;
        }
    }

    /** Puts ammunition or an aid on the weapon that it follows, if it belongs there. */
    private boolean isFitted(Kit kit) {
        if (last == null || !(last.kit.item() instanceof Weapon)) {
            return false;
        }
        boolean tied = brackets > 0
                || (reading.peek(-2).is(Sort.WITH) && reading.peek(-3).namesGear());
        if (tied && Gear.isAid(kit)) {
            last.kit = Gear.aimedBy(last.kit, (Equipment) kit.item());
            return true;
        }
        if (kit.item() instanceof Weapon ammunition) {
            boolean shot = ammunition.kind() == Weapon.Kind.AMMUNITION;
            boolean grenade = ammunition.kind() == Weapon.Kind.GRENADE
                    && last.kit.item().name().endsWith("Launcher");
            if (firing || (tied && shot) || (tied && grenade && !last.firesMissiles())) {
                last.load(ammunition);
                firing |= grenade && brackets == 0;
                return true;
            }
            if (shot && launcher != null && ammunition.name().endsWith("Missile")) {
                launcher.load(ammunition);
                last = launcher;
                return true;
            }
        }
        return false;
    }

    private String completed(Phrase phrase) {
        boolean loads = last != null && last.firesMissiles() && (brackets > 0 || Missiles.followsWith(reading));
        String missile = phrase.name() + " missile";
        return (loads || Missiles.sharesTheWord(reading))
                        && !context.codex.kit(missile, entry.faction()).isEmpty()
                ? missile
                : phrase.name();
    }

    /** One gunner's "lascannon instead of bolter" must not take the whole squad's bolters. */
    private void insteadOf() {
        boolean forSome = last != null
                && outfit.equals(entry.shared)
                && !entry.isCharacter()
                && !entry.isVehicle()
                && !last.plural
                && !last.forAll;
        removing = !forSome || !reading.take(Sort.NAME);
    }

    private void settle() {
        count = OptionalInt.empty();
        twin = false;
        mount = Optional.empty();
    }

    private void twin() {
        if (isAboutLast() && last != null) {
            last.link(last.count.isEmpty());
        } else {
            twin = true;
        }
    }

    private void mount(String where) {
        if (removing) {
            outfit.removedMounts.add(where);
        } else if (isAboutLast() && last != null) {
            last.mountOn(where);
        } else {
            mount = Optional.of(where);
        }
    }

    /** "Heavy bolter sponsons" and "lascannon (hull)", but not "hull lascannon" or "sponsons: heavy bolters". */
    private boolean isAboutLast() {
        return brackets > 0
                || ((followsKit(-2) || (reading.peek(-2).is(Sort.IN, Sort.ON) && followsKit(-3)))
                        && !reading.peek(0).is(Sort.NAME));
    }

    private boolean followsKit(int back) {
        return last != null
                && (reading.peek(back).namesGear() || reading.peek(back).is(Sort.QUOTED, Sort.UNKNOWN));
    }

    private void markLastForAll() {
        if (last != null) {
            last.forAll = true;
        }
    }

    private void changeLoad(Phrase phrase, UnaryOperator<Kit.Load> change) {
        context.checked(reading.line, entry.name(), phrase.count());
        if (last == null || !last.changeLoad(change)) {
            entry.notices.add(context.warning(
                    reading.line, Context.quoted(phrase.typed()) + " follows no kind of missile, so it does nothing"));
        }
    }

    Traits traits() {
        return new Traits(context, reading.line, entry, outfit);
    }
}
