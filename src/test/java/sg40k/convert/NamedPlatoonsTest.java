package sg40k.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.convert.Lists.character;
import static sg40k.convert.Lists.convert;
import static sg40k.convert.Lists.squad;
import static sg40k.convert.OrganisationRuleTest.outline;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sg40k.stargrunt.Force;

/** Who leads a platoon that the list names but gives no leader. */
class NamedPlatoonsTest {
    @Test
    void theLeaderOfALoneSmallPlatoonLeadsTheArmy() {
        assertThat(outline(convert(
                        character("Captain", 10),
                        character("Ensign", 7).leads("Red"),
                        squad("A").in("Red"))))
                .isEqualTo("PLATOON under u2; Red under u2 [u3]; [u1]");
    }

    @Test
    void theOnlyCharacterLeadsAFullPlatoonHimself() {
        assertThat(outline(withFull(List.of("Red"), character("Captain", 9))))
                .isEqualTo("PLATOON under u1; Red under u1 [u2, u3, u4]; []");
        assertThat(outline(withFull(List.of("Red"), character("Captain", 9).leads("Red"))))
                .isEqualTo("PLATOON under u1; Red under u1 [u2, u3, u4]; []");
    }

    @Test
    void aCharacterInThePlatoonLeadsItBeforeASeniorOneOutside() {
        assertThat(outline(withFull(
                        List.of("Red"),
                        character("Colonel", 10),
                        character("Major", 9),
                        character("Ensign", 7).in("Red"))))
                .isEqualTo("COMPANY under u1; Red under u3 [u4, u5, u6]; [u2]");
    }

    @Test
    void theCommanderIsTheSeniorCharacterOutsideThePlatoons() {
        assertThat(outline(withFull(List.of("Red"), character("Hero", 10).in("Red"), character("Colonel", 8))))
                .isEqualTo("COMPANY under u2; Red under u1 [u3, u4, u5]; []");
    }

    @Test
    void eachSpareCharacterLeadsOnePlatoonUnlessKeptAtCompanyLevel() {
        Force force = withFull(
                List.of("Red", "Blue"),
                character("Colonel", 10),
                character("Medic", 9).companyLevel(),
                character("Major", 8),
                character("Ensign", 7));
        assertThat(outline(force))
                .isEqualTo("COMPANY under u1; Red under u3 [u5, u6, u7]; Blue under u4 [u8, u9, u10]; [u2]");
        assertThat(force.command().breaches()).isEmpty();
    }

    @Test
    void theArmyLeaderLeadsThePlatoonThatHeIsListedIn() {
        assertThat(outline(withFull(
                        List.of("Red", "Blue"),
                        character("Colonel", 10).armyLeader().in("Red"),
                        character("Major", 8))))
                .isEqualTo("COMPANY under u1; Red under u1 [u3, u4, u5]; Blue under u2 [u6, u7, u8]; []");
    }

    @Test
    void aCharacterOfAnotherPlatoonIsNotSpare() {
        Force force = withFull(
                List.of("Red", "Blue"),
                character("Colonel", 10),
                character("Major", 9).leads("Red"),
                character("Priest", 8).in("Red"));
        assertThat(outline(force))
                .isEqualTo("COMPANY under u1; Red under u2 [u3, u4, u5, u6]; Blue under nobody [u7, u8, u9]; []");
        assertThat(force.command().breaches()).singleElement().asString().contains("none is free to lead Blue");
    }

    @Test
    void aSecondLeaderIsABreach() {
        Force force = convert(
                character("Major", 8).leads("Red"),
                character("Priest", 9).leads("Red"),
                squad("A").in("Red"));
        assertThat(force.command().breaches())
                .singleElement()
                .asString()
                .startsWith("Priest: a platoon has one leader, and Major already leads Red");
    }

    /** These characters, then three squads in each of these platoons. */
    @Test
    void aSniperMarkedAsArmyLeaderIsABreachAboveAWellLedPlatoon() {
        Force force = withFull(
                List.of("Red"),
                character("Marksman", 9).sniper().armyLeader(),
                character("Major", 8).leads("Red"));
        assertThat(force.command().breaches()).singleElement().asString().startsWith("Marksman: a sniper may not lead");
    }

    private static Force withFull(List<String> platoons, Lists.Entry... characters) {
        Stream<Lists.Entry> squads = platoons.stream()
                .flatMap(name -> Stream.generate(() -> squad("Squad").in(name)).limit(3));
        return convert(Stream.concat(Stream.of(characters), squads).toArray(Lists.Entry[]::new));
    }
}
