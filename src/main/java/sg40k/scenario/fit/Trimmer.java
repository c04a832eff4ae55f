package sg40k.scenario.fit;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sg40k.scenario.SupportRule;
import sg40k.stargrunt.Unit;

/**
 * Finds a few different legal forces within a list. Each has a leader and a squad if the list has them, takes what its
 * aim favours, and fills the room that is left as closely as it can.
 */
final class Trimmer {
    static final String CHEAPEST_LEADER = "With the cheapest leader";

    /** The parties that an aim takes before any others, for as long as they fit. */
    private record Aim(String words, Optional<Party> leader, List<Party> first) {}

    private final Prices prices;
    private final Budget budget;
    private final List<Party> onTable;
    private final List<Party> support;
    private final List<Party> squads;
    private final List<Party> leaders;

    Trimmer(Prices prices, Budget budget) {
        this.prices = prices;
        this.budget = budget;
        Comparator<Party> cheapest = Comparator.comparing(party -> prices.cost(party.leanest()));
        List<Party> parties = Party.of(prices.force());
        onTable = parties.stream().filter(party -> !party.isSupport()).toList();
        support = parties.stream()
                .filter(party -> party.isSupport() && party.units().stream().allMatch(budget::allows))
                .sorted(cheapest.reversed())
                .toList();
        leaders = onTable.stream()
                .filter(party -> party.hasCharacter() || commands(party))
                .sorted(cheapest)
                .toList();
        squads = onTable.stream()
                .filter(party -> party.isSquad() && !commands(party))
                .sorted(cheapest)
                .toList();
    }

    BigDecimal smallest() {
        List<Party> least = Stream.concat(
                        leaders.stream().limit(1), squads.stream().limit(1))
                .toList();
        return least.isEmpty()
                ? prices.overhead()
                        .add(onTable.stream()
                                .map(party -> prices.cost(party.leanest()))
                                .min(BigDecimal::compareTo)
                                .orElse(BigDecimal.ZERO))
                : prices.total(least.stream()
                        .flatMap(party -> party.leanest().stream())
                        .toList());
    }

    List<Choice> choices() {
        if (onTable.isEmpty() || smallest().compareTo(BigDecimal.valueOf(budget.allowance())) > 0) {
            return List.of();
        }
        Map<List<String>, Choice> different = new LinkedHashMap<>();
        for (Aim aim : aims()) {
            Choice choice = best(aim);
            different.putIfAbsent(choice.kept().stream().map(Unit::id).toList(), choice);
        }
        return List.copyOf(different.values());
    }

    private List<Aim> aims() {
        BigDecimal forLeader = room(List.of())
                .subtract(
                        squads.isEmpty()
                                ? BigDecimal.ZERO
                                : prices.cost(squads.get(0).leanest()));
        Optional<Party> cheapest = leaders.stream().findFirst();
        Optional<Party> leader = leaders.stream()
                .filter(party -> commands(party) && prices.cost(party.leanest()).compareTo(forLeader) <= 0)
                .findFirst()
                .or(() -> cheapest);
        Comparator<Party> byCost = Comparator.comparing(party -> prices.cost(party.units()));
        List<Aim> aims = new ArrayList<>();
        aims.add(new Aim("A close fit", leader, List.of()));
        aims.add(new Aim("Squads first", leader, squads));
        List<Party> vehicles = onTable.stream()
                .filter(party -> party.head().kind() == Unit.Kind.VEHICLE)
                .sorted(byCost)
                .toList();
        aims.add(new Aim("Vehicles first", leader, vehicles));
        aims.add(new Aim(
                "Costliest units first",
                leader,
                onTable.stream().sorted(byCost.reversed()).toList()));
        aims.add(new Aim(CHEAPEST_LEADER, cheapest, List.of()));
        aims.add(new Aim("In list order", leader, onTable));
        return aims;
    }

    /** Support is capped by the force that it ends up in, so less of it is tried until the whole is legal. */
    private Choice best(Aim aim) {
        Choice without = build(aim, List.of());
        BigDecimal forceValue = prices.total().min(BigDecimal.valueOf(budget.allowance()));
        List<Unit> guns = supportFor(forceValue, aim);
        while (!guns.isEmpty()) {
            Choice with = build(aim, guns);
            if (budget.faults(prices, with.kept()).isEmpty()) {
                return with.total().compareTo(without.total()) >= 0 ? with : without;
            }
            guns = supportFor(with.total(), aim);
        }
        return without;
    }

    private List<Unit> supportFor(BigDecimal forceValue, Aim aim) {
        BigDecimal cap = budget.support()
                .map(most -> SupportRule.of(most).cap(forceValue))
                .orElse(BigDecimal.ZERO);
        List<Unit> core = Stream.concat(aim.leader().stream(), squads.stream().limit(1))
                .flatMap(party -> party.leanest().stream())
                .toList();
        return Knapsack.fill(support, prices, cap.min(room(core)));
    }

    private Choice build(Aim aim, List<Unit> guns) {
        List<Party> first = new ArrayList<>(aim.first());
        List<Unit> kept = assemble(aim.leader(), first, guns);
        Set<String> ids = ids(kept);
        if (!squads.isEmpty()
                && squads.stream().noneMatch(squad -> ids.contains(squad.head().id()))) {
            first.add(0, squads.get(0));
            return choice(aim, assemble(aim.leader(), first, guns));
        }
        return choice(aim, kept);
    }

    private List<Unit> assemble(Optional<Party> leader, List<Party> first, List<Unit> guns) {
        List<Unit> kept = new ArrayList<>(guns);
        BigDecimal room = room(kept);
        Set<String> heads = new HashSet<>();
        List<Party> rest = new ArrayList<>();
        for (Party party : Stream.concat(leader.stream(), first.stream()).toList()) {
            BigDecimal cost = prices.cost(party.leanest());
            if (cost.compareTo(room) <= 0 && heads.add(party.head().id())) {
                kept.addAll(party.leanest());
                room = room.subtract(cost);
                party.leftBehind().ifPresent(rest::add);
            }
        }
        onTable.stream().filter(party -> !heads.contains(party.head().id())).forEach(rest::add);
        rest.sort(Comparator.comparing(party -> !party.isSquad()));
        kept.addAll(Knapsack.fill(rest, prices, room));
        return kept;
    }

    private Choice choice(Aim aim, List<Unit> kept) {
        Set<String> ids = ids(kept);
        List<Unit> all = prices.force().units();
        return new Choice(
                aim.words(),
                all.stream().filter(unit -> ids.contains(unit.id())).toList(),
                all.stream().filter(unit -> !ids.contains(unit.id())).toList(),
                prices);
    }

    private BigDecimal room(List<Unit> kept) {
        return BigDecimal.valueOf(budget.allowance()).subtract(prices.total(kept));
    }

    private boolean commands(Party party) {
        return party.units().stream()
                .anyMatch(unit -> prices.force().command().commander().equals(Optional.of(unit.id())));
    }

    private static Set<String> ids(List<Unit> units) {
        return units.stream().map(Unit::id).collect(Collectors.toSet());
    }
}
