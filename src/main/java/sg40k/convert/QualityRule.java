package sg40k.convert;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import sg40k.dice.Die;
import sg40k.dice.Ladder;
import sg40k.explain.Derived;
import sg40k.stargrunt.HouseRule;
import sg40k.wh40k.Profile;

/** Quality, from Weapon Skill, Ballistic Skill and Initiative. Skills are counted in halves, to keep averages exact. */
final class QualityRule {
    private static final int UNTRAINED_SKILL = 2;

    private QualityRule() {}

    /** A unit has the quality of its most numerous profile, and on a tie the lower. */
    static Derived<Die> of(Map<Profile, Integer> numbers, Worksheet sheet) {
        Derived<Die> standard = ofMostNumerous(numbers, QualityRule::roundedOnce);
        for (HouseRule rule : List.of(HouseRule.QUALITY_ROUNDED_TWICE, HouseRule.QUALITY_AS_PRINTED)) {
            if (sheet.plays(rule)) {
                Derived<Die> changed = ofMostNumerous(numbers, profile -> unrounded(profile, rule));
                return changed.value() == standard.value()
                        ? standard
                        : changed.then(changed.value(), sheet.changedBy(rule));
            }
        }
        return standard;
    }

    private static Derived<Die> ofMostNumerous(Map<Profile, Integer> numbers, Function<Profile, Derived<Die>> formula) {
        int most = Collections.max(numbers.values());
        List<Profile> tied = numbers.keySet().stream()
                .filter(profile -> Objects.equals(numbers.get(profile), most))
                .toList();
        Profile chosen = Collections.min(
                tied, Comparator.comparing(profile -> formula.apply(profile).value()));
        Derived<Die> quality = formula.apply(chosen);
        if (numbers.size() == 1) {
            return quality;
        }
        String why = tied.size() == 1 ? "the most numerous profile" : "the lowest of the most numerous profiles";
        return quality.then(quality.value(), "from " + why + " (" + chosen.name() + ")");
    }

    private static Derived<Die> roundedOnce(Profile profile) {
        int skill = Math.max(UNTRAINED_SKILL, Halves.roundUp(skillHalves(profile)));
        return shifted(
                profile,
                Integer.toString(skill),
                skill - UNTRAINED_SKILL,
                Halves.roundUp(profile.initiative() - skill));
    }

    private static Derived<Die> unrounded(Profile profile, HouseRule rule) {
        int halves = skillHalves(profile);
        // In quarters: (I - skill) / 2, or as printed, I - skill / 2.
        int quarters = (rule == HouseRule.QUALITY_AS_PRINTED ? 4 : 2) * profile.initiative() - halves;
        return shifted(
                profile,
                Halves.words(halves),
                Halves.roundUp(halves) - UNTRAINED_SKILL,
                Halves.roundUp(Halves.roundUp(quarters)));
    }

    private static int skillHalves(Profile profile) {
        int sum = profile.weaponSkill() + profile.ballisticSkill();
        return profile.weaponSkill() == 0 || profile.ballisticSkill() == 0 ? 2 * sum : sum;
    }

    private static Derived<Die> shifted(Profile profile, String skill, int forSkill, int forInitiative) {
        String skills = "WS " + profile.weaponSkill() + " and BS " + profile.ballisticSkill();
        boolean averaged = profile.weaponSkill() != profile.ballisticSkill()
                && profile.weaponSkill() * profile.ballisticSkill() > 0;
        return Ladder.start(Die.D4, forSkill > 0 ? "Untrained" : skills + " give Untrained")
                .up(forSkill, averaged ? "an average of " + skill + " from " + skills : skills)
                .up(forInitiative, "Initiative " + profile.initiative())
                .done();
    }
}
