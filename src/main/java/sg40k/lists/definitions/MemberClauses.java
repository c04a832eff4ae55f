package sg40k.lists.definitions;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import sg40k.codex.Member;
import sg40k.codex.VehicleEntry;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Profile;
import sg40k.wh40k.Rule;

/** What a unit says of one kind of member. A member starts as a copy of what the unit says of all. */
final class MemberClauses {
    record Size(int least, int most) {}

    private final References references;
    private final Set<Rule> rules = EnumSet.noneOf(Rule.class);
    private final List<Kit> kit = new ArrayList<>();
    private Optional<Profile> profile = Optional.empty();
    private Optional<Profile> mount = Optional.empty();
    private Optional<VehicleEntry> vehicle = Optional.empty();
    private OptionalInt usual = OptionalInt.empty();
    private boolean leader;
    private boolean character;
    private int mastery;

    MemberClauses(References references) {
        this.references = references;
    }

    /** Everything but the profile and the count. */
    MemberClauses copy() {
        MemberClauses copy = new MemberClauses(references);
        copy.rules.addAll(rules);
        copy.kit.addAll(kit);
        copy.mount = mount;
        copy.vehicle = vehicle;
        copy.leader = leader;
        copy.character = character;
        copy.mastery = mastery;
        return copy;
    }

    /** Takes the next clause. One that is nothing else is standard kit. */
    void take(Cursor line) {
        Optional<Rule> rule = rule(line);
        rule.ifPresent(rules::add);
        if (rule.isPresent() || takeNumber(line)) {
            return;
        }
        if (line.takeClause("leader")) {
            leader = true;
        } else if (line.takeClause("character")) {
            character = true;
        } else if (line.take("as")) {
            profile = Optional.of(references.profile(line.name(), line));
        } else if (line.take("rides")) {
            mount = Optional.of(references.profile(line.name(), line));
        } else if (line.take("on")) {
            vehicle = Optional.of(references.vehicle(line));
        } else if (line.take("without")) {
            remove(line);
        } else {
            kit.addAll(references.kit(line));
        }
    }

    Member member(List<String> names, Size size, Optional<String> insteadOf, Cursor line) {
        String name = names.get(0);
        int count = usual.orElse(size.least());
        if (count < size.least() || count > size.most() || size.most() == 0) {
            throw line.refuse("the counts of " + Cursor.shortened(name)
                    + " are out of order; write them like: 4-9 Trooper: usually 9");
        }
        Optional<VehicleEntry> itself = profile.isPresent()
                        || vehicle.isPresent()
                        || references
                                .codex()
                                .profile(name, references.faction())
                                .isPresent()
                ? Optional.empty()
                : references.codex().vehicle(name, references.faction());
        Optional<Group> figure = itself.isPresent()
                ? Optional.empty()
                : Optional.of(new Group(
                        name,
                        1,
                        profile.orElseGet(() -> references.profile(name, line)),
                        leader,
                        character,
                        mastery,
                        mount,
                        rules,
                        kit));
        return new Member(
                name,
                names.subList(1, names.size()),
                size.least(),
                count,
                size.most(),
                insteadOf,
                figure,
                itself.map(this::fitted).or(() -> vehicle));
    }

    /** Takes a special rule if one comes next. */
    static Optional<Rule> rule(Cursor line) {
        for (Rule rule : Rule.values()) {
            if (line.takeClause(rule.words())) {
                return Optional.of(rule);
            }
        }
        return Optional.empty();
    }

    private VehicleEntry fitted(VehicleEntry plain) {
        List<Kit> all = new ArrayList<>(plain.kit());
        all.addAll(kit);
        return new VehicleEntry(plain.profile(), plain.crew(), all, plain.options());
    }

    private boolean takeNumber(Cursor line) {
        OptionalInt level = line.number("psyker");
        mastery = level.orElse(mastery);
        OptionalInt count = level.isPresent() ? OptionalInt.empty() : line.number("usually");
        usual = count.isPresent() ? count : usual;
        return level.isPresent() || count.isPresent();
    }

    private void remove(Cursor line) {
        Optional<Rule> rule = rule(line);
        if (rule.isPresent()) {
            rules.remove(rule.get());
            return;
        }
        for (Kit unwanted : references.kit(line)) {
            if (!kit.removeIf(had -> had.item().name().equals(unwanted.item().name()))) {
                throw line.refuse("there is no " + unwanted.item().name() + " to go without");
            }
        }
    }
}
