package sg40k.lists.typed.orders;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import sg40k.codex.Names;
import sg40k.lists.typed.phrases.Context;
import sg40k.lists.typed.phrases.Keywords;
import sg40k.lists.typed.tokens.Line;
import sg40k.lists.typed.tokens.Statement;
import sg40k.lists.typed.tokens.Tokens;
import sg40k.wh40k.Choices;
import sg40k.wh40k.Group;
import sg40k.wh40k.ListUnit;

/** Carries out a list's orders on its finished units. */
public final class Orders {
    private final Context context;
    private final List<ListUnit> units;
    private final Set<String> led = new HashSet<>();

    private Orders(Context context, List<ListUnit> units) {
        this.context = context;
        this.units = units;
    }

    public static List<ListUnit> carryOut(List<Placed> placed, Context context) {
        Orders orders = new Orders(context, placed.stream().map(Placed::unit).toList());
        placed.forEach(one -> one.order(Order.Kind.LEADS).ifPresent(order -> orders.led.add(order.value())));
        return IntStream.range(0, placed.size())
                .mapToObj(at -> orders.carryOut(placed.get(at), at))
                .toList();
    }

    public static Optional<Choices.GrenadeUse> grenadeUse(String words) {
        return Arrays.stream(Choices.GrenadeUse.values())
                .filter(use -> Names.same(words(use), words))
                .findFirst();
    }

    public static String words(Choices.GrenadeUse use) {
        return use == Choices.GrenadeUse.FIREPOWER ? "firepower" : "close combat";
    }

    /** What follows the colon in the order that makes this choice, if it is made. */
    public static Optional<String> value(Order.Kind kind, Choices choices, List<ListUnit> units) {
        Optional<String> yes = Optional.of("");
        return switch (kind) {
            case ARMY_LEADER -> yes.filter(any -> choices.armyLeader());
            case PLATOON -> choices.platoon().map(Statement::written);
            case LEADS -> choices.leads().map(Statement::written);
            case COMPANY_LEVEL -> yes.filter(any -> choices.companyLevel());
            case ATTACHED_TO ->
                choices.attachedTo().stream()
                        .mapToObj(squad -> Statement.written(UnitNames.of(squad, units)))
                        .findFirst();
            case SNIPER -> yes.filter(any -> choices.sniper());
            case OFF_TABLE -> yes.filter(any -> choices.offTable());
            case GRENADES -> choices.grenades().map(Orders::words);
            case STARGRUNT_POINTS ->
                choices.stargruntPoints().stream().mapToObj(Integer::toString).findFirst();
            case EXTRA_MISSILES, MISSILE_LOAD, DECOY_LAUNCHER, LEFT_OUT -> Optional.empty();
        };
    }

    private ListUnit carryOut(Placed placed, int position) {
        ListUnit unit = placed.unit();
        for (Order order : placed.lastOrders()) {
            unit = Supplies.apply(order, unit, context, notice -> context.notices.add(notice.about(position)));
        }
        return new ListUnit(
                unit.name(),
                unit.title(),
                unit.faction(),
                unit.points(),
                unit.groups(),
                unit.vehicles(),
                choices(placed, position),
                unit.notes(),
                unit.place());
    }

    private Choices choices(Placed placed, int position) {
        boolean armyLeader = placed.order(Order.Kind.ARMY_LEADER).isPresent();
        Optional<String> under = placed.platoon().filter(any -> !placed.hasOrder(Order.Kind.PLATOON));
        Optional<String> platoon = placed.order(Order.Kind.PLATOON).map(Order::value);
        Optional<String> leads = placed.order(Order.Kind.LEADS)
                .flatMap(order -> order.value().isEmpty() ? platoon.or(() -> under) : Optional.of(order.value()));
        boolean officer = placed.unit().groups().stream().anyMatch(Group::character);
        if (officer
                && !placed.hasOrder(Order.Kind.LEADS)
                && under.filter(led::add).isPresent()) {
            leads = under;
        }
        boolean outside =
                leads.isPresent() || placed.order(Order.Kind.COMPANY_LEVEL).isPresent();
        return new Choices(
                armyLeader,
                platoon.or(() -> outside ? Optional.empty() : under),
                leads,
                placed.order(Order.Kind.COMPANY_LEVEL).isPresent(),
                placed.order(Order.Kind.ATTACHED_TO)
                        .map(order -> attachment(order, position))
                        .orElse(OptionalInt.empty()),
                placed.order(Order.Kind.SNIPER).isPresent(),
                placed.order(Order.Kind.OFF_TABLE).isPresent(),
                placed.order(Order.Kind.GRENADES)
                        .flatMap(order -> checked(
                                grenadeUse(order.value()), order, position, "\"firepower\" or \"close combat\"")),
                placed.order(Order.Kind.STARGRUNT_POINTS)
                        .flatMap(order -> checked(number(order), order, position, "a number"))
                        .map(OptionalInt::of)
                        .orElse(OptionalInt.empty()));
    }

    private OptionalInt attachment(Order order, int position) {
        Optional<Integer> squad = UnitNames.find(order.value(), units, context.codex);
        return checked(squad, order, position, "the name or title of a unit in this list")
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    private static Optional<Integer> number(Order order) {
        return Tokens.of(Line.of(1, order.value())).stream()
                .findFirst()
                .flatMap(Keywords::number)
                .map(BigDecimal::intValue);
    }

    private <T> Optional<T> checked(Optional<T> value, Order order, int position, String wanted) {
        if (value.isEmpty()) {
            context.notices.add(context.warning(
                            order.line(),
                            Context.quoted(order.kind().line(order.value())) + " does nothing; after the colon, give "
                                    + wanted)
                    .about(position));
        }
        return value;
    }
}
