package sg40k.convert;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import sg40k.stargrunt.Unit;
import sg40k.wh40k.Choices;
import sg40k.wh40k.Group;
import sg40k.wh40k.ListUnit;

/** A converted unit as the rules of organisation see it. */
record Member(ListUnit listed, Unit unit, Worksheet sheet) {
    /** The best Ld first, then the most points. A stable sort leaves the rest in list order. */
    static final Comparator<Member> SENIOR_FIRST = Comparator.comparingInt(Member::characterLd)
            .thenComparing(member -> member.unit().points().orElse(BigDecimal.ZERO))
            .reversed();

    String id() {
        return unit.id();
    }

    String label() {
        return unit.label();
    }

    Choices choices() {
        return listed.choices();
    }

    boolean isSniper() {
        return unit.kind() == Unit.Kind.SNIPER;
    }

    /** Alone, with a retinue or command squad, or on a bike. */
    boolean hasCharacter() {
        return character().isPresent();
    }

    boolean mayLead() {
        return hasCharacter() && !isSniper() && unit.offTable().isEmpty();
    }

    /** Whether it counts towards a platoon's three squads. */
    boolean isLineSquad() {
        return unit.kind() == Unit.Kind.SQUAD && !hasCharacter() && !ArtilleryRule.isArtillery(unit);
    }

    boolean needsPlatoon() {
        return isLineSquad() && !choices().companyLevel();
    }

    private int characterLd() {
        return character().map(group -> group.profile().leadership()).orElse(0);
    }

    private Optional<Group> character() {
        Stream<Group> riders = listed.vehicles().stream().flatMap(vehicle -> vehicle.crew().stream());
        return LeadershipRule.seniorCharacter(
                Stream.concat(listed.groups().stream(), riders).toList());
    }
}
