package sg40k.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static sg40k.sheets.SheetOptions.STANDARD;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sg40k.explain.LineReading;
import sg40k.sheets.print.Paper;
import sg40k.sheets.print.Pdf;
import sg40k.stargrunt.Force;
import sg40k.testing.Forces;
import sg40k.testing.PdfText;

class ForcePdfTest {
    private static PdfText read(Force force, SheetOptions options) {
        PdfText pdf = PdfText.of(ForceSheets.pdf(force, options).bytes());
        assertThat(pdf.faults()).isEmpty();
        return pdf;
    }

    @Test
    void hasTheForcePageThenCardsThenTheReferenceThenTheWorking() {
        PdfText pdf = read(Samples.company(), STANDARD.explained(List.of(new LineReading(3, "HQ", "a heading"))));

        for (String words : List.of("915 pts", "1st Platoon has no leader.", "Frag mine counter", "heavy-kills")) {
            assertThat(pdf.pagesWith(words)).as(words).contains(1);
        }
        assertThat(pdf.pagesWith("Quick reference")).hasSize(1);
        int reference = pdf.pagesWith("Quick reference").get(0);
        assertThat(pdf.pagesWith("The working")).containsExactly(reference + 1);
        assertThat(pdf.pagesWith("Armour D12, Wounds 1: as given")).isNotEmpty();
        assertThat(pdf.pagesWith("3 HQ a heading")).hasSize(1);
        assertThat(pdf.pagesWith("Robin Powell")).hasSameSizeAs(pdf.pages());
        assertThat(pdf.width()).isCloseTo(595.3f, within(0.5f));
    }

    @Test
    void theReferenceHasOnlyThisArmysSpecialRules() {
        PdfText pdf = read(Forces.force("Few", Samples.rifles("Rifles")).build(), STANDARD);

        assertThat(pdf.pages().get(1))
                .contains("Shakenrule.", "Flame.", "Missiles.", "Leaderisacasualty432")
                .doesNotContain("Snipers.", "Walkers.", "Recharge.", "Terror.");
    }

    @Test
    void awkwardNamesAppearAsTypedInsideTheMarginsOfLetterPaper() {
        PdfText pdf = read(Samples.awkward(), STANDARD.on(Paper.LETTER).explained(List.of()));

        for (String words : List.of(Samples.MARKUP, Samples.SCRIPTS, Samples.LONG + Samples.LONG, "Relic number 12")) {
            assertThat(pdf.pagesWith(words)).as(words).isNotEmpty();
        }
        assertThat(List.of(pdf.width(), pdf.height())).containsExactly(612f, 792f);
    }

    @Test
    void aNameTooLongForTheTopOfACardIsGivenWholeBelow() {
        Force force = Forces.force("Wordy", Samples.rifles("Name of many words ".repeat(200) + "Finis"))
                .build();

        assertThat(read(force, STANDARD.onlyUnit("u1")).pagesWith("words Finis"))
                .containsExactly(1);
    }

    @Test
    void aCardNeverSplitsAcrossPages() {
        Forces.UnitBuilder[] squads = IntStream.range(0, 12)
                .mapToObj(at -> Samples.rifles("Squad" + at).points(100 + at).notes("Last line " + at + "."))
                .toArray(Forces.UnitBuilder[]::new);
        PdfText pdf = read(Forces.force("Many", squads).build(), STANDARD);

        assertThat(pdf.pages()).hasSizeGreaterThan(3);
        for (int at = 0; at < squads.length; at++) {
            assertThat(pdf.pagesWith("· " + (100 + at) + " pts"))
                    .hasSize(1)
                    .isEqualTo(pdf.pagesWith("Last line " + at + "."));
        }
    }

    @Test
    void eighteenOrdinarySquadsFitFourPages() {
        Forces.UnitBuilder[] squads = IntStream.range(0, 18)
                .mapToObj(at -> Samples.conscripts("Squad " + at))
                .toArray(Forces.UnitBuilder[]::new);

        assertThat(read(Forces.force("Levy", squads).build(), STANDARD).pagesWith("Quick reference"))
                .singleElement()
                .matches(page -> page <= 5);
    }

    @Test
    void aCardTooTallForAPageContinuesUnderItsName() {
        PdfText pdf = read(Samples.tall(), STANDARD.onlyUnit("u1"));

        assertThat(pdf.pagesWith("Endless Host")).hasSizeGreaterThan(1).hasSameSizeAs(pdf.pages());
        for (int kind = 1; kind <= 60; kind++) {
            assertThat(pdf.pagesWith("Kind" + kind + "x")).isNotEmpty();
        }
        assertThat(pdf.pagesWith("Rearguard")).isEmpty();
    }

    @Test
    void theChainOfCommandAloneGivesNothingElseAway() {
        PdfText pdf = read(Samples.company(), STANDARD.onlyCommand());

        assertThat(pdf.pages())
                .singleElement()
                .asString()
                .contains("SecondRifles")
                .doesNotContain("mine", "Flamer");
    }

    @Test
    void warnsOfWritingThatRunsRightToLeft() {
        Force force = Forces.force("גדוד", Samples.rifles("Rifles")).build();

        assertThat(ForceSheets.pdf(force, STANDARD.onlyCommand()).notices())
                .anyMatch(notice -> notice.text().contains("right to left"));
    }

    @Test
    void namesTheCharactersThatTheFontLacks() {
        Pdf pdf =
                ForceSheets.pdf(Forces.force("A戦士\u0001Z", Samples.rifles("Ωé")).build(), STANDARD.onlyCommand());

        assertThat(pdf.notices()).singleElement().satisfies(notice -> {
            assertThat(notice.isWarning()).isTrue();
            assertThat(notice.text()).contains("lacks 戦 士,");
        });
        assertThat(PdfText.of(pdf.bytes()).pagesWith("A\uFFFD\uFFFD\uFFFDZ")).hasSize(1);
    }

    @Test
    void aListOfMoreThanThreeHundredCardsIsRefusedButOneOfThemPrints() {
        Force horde = Forces.force(
                        "Horde",
                        IntStream.range(0, 301)
                                .mapToObj(at -> Samples.conscripts("Mob " + at))
                                .toArray(Forces.UnitBuilder[]::new))
                .build();
        assertThatThrownBy(() -> ForceSheets.pdf(horde, STANDARD))
                .hasMessageContainingAll("300 cards at most", "301 units", "HTML");
        assertThat(read(horde, STANDARD.onlyUnit("u301")).pagesWith("Mob 300")).containsExactly(1);
    }
}
