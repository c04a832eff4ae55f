package sg40k.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static sg40k.sheets.SheetOptions.STANDARD;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import sg40k.stargrunt.Force;
import sg40k.testing.Browser;
import sg40k.testing.PdfText;

class ForceHtmlTest {
    @TempDir
    Path folder;

    private String saved(Force force, SheetOptions options) throws IOException {
        return Files.writeString(folder.resolve("force.html"), ForceSheets.html(force, options))
                .toUri()
                .toString();
    }

    @Test
    void isOneFileThatAsksForNoOther() {
        assertThat(ForceSheets.html(Samples.awkward(), STANDARD))
                .startsWith("<!DOCTYPE html>")
                .doesNotContain("<script", "<link", "src=", "href=", "@import", "http")
                .doesNotContainPattern("url\\((?!data:)");
    }

    @Test
    void thePreviewCarriesItsWorkingAndNoStyles() {
        assertThat(ForceSheets.preview(Samples.company()))
                .contains("tabindex=\"0\" data-working=\"Armour D12: as given\"")
                .doesNotContain("<style", "style=", "<script");
    }

    @Test
    void tappingAValueInThePreviewShowsItsWorking() throws IOException {
        String page = "<!DOCTYPE html><html lang=en><meta charset=utf-8><title>Preview</title><style>"
                + ForceSheets.css() + "</style>" + ForceSheets.preview(Samples.company());
        String shown = "return getComputedStyle(document.activeElement, '::after').content";
        try (Browser phone = new Browser(Browser.PHONE)) {
            phone.open(Files.writeString(folder.resolve("preview.html"), page)
                    .toUri()
                    .toString());
            phone.driver()
                    .findElement(By.cssSelector("[data-working^=Sensors]"))
                    .click();

            assertThat(phone.run(shown)).isEqualTo("\"Sensors D4: as given\"");
            phone.audit("preview-working");
        }
    }

    @Test
    void fitsAPhoneWithItsOwnFontsAndNamesAsTyped() throws IOException {
        try (Browser phone = new Browser(Browser.PHONE)) {
            phone.open(saved(Samples.awkward(), STANDARD.explained(List.of()))).audit("awkward-sheets");

            assertThat(phone.text()).contains(Samples.MARKUP, Samples.SCRIPTS, Samples.LONG);
            assertThat(phone.run("return document.fonts.ready.then(all => [...all].map(font => font.status))"))
                    .isEqualTo(List.of("loaded", "loaded", "loaded"));
        }
    }

    @Test
    void aBrowserPrintsItAsThePdfIs() throws IOException {
        PdfText ours = PdfText.of(ForceSheets.pdf(Samples.company(), STANDARD).bytes());
        try (Browser browser = new Browser(Browser.DESKTOP)) {
            browser.open(saved(Samples.company(), STANDARD));
            Object pdf = browser.driver()
                    .executeCdpCommand("Page.printToPDF", Map.of("preferCSSPageSize", true))
                    .get("data");
            PdfText printed = PdfText.of(Base64.getDecoder().decode((String) pdf));

            assertThat(printed.pages()).hasSameSizeAs(ours.pages());
            for (String words : List.of("Hates Orks", "Mystery Gun", "Quick reference")) {
                assertThat(printed.pagesWith(words)).isNotEmpty().isEqualTo(ours.pagesWith(words));
            }
        }
    }
}
