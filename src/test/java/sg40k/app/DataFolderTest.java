package sg40k.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DataFolderTest {
    @Test
    void eachSystemHasItsUsualPlace() {
        assertThat(DataFolder.usual("Linux", Map.of(), "me")).isEqualTo(Path.of("me/.local/share/sg40k"));
        assertThat(DataFolder.usual("Linux", Map.of("XDG_DATA_HOME", "data"), "me"))
                .isEqualTo(Path.of("data/sg40k"));
        assertThat(DataFolder.usual("Mac OS X", Map.of("HOME", "mine"), "me"))
                .isEqualTo(Path.of("mine/Library/Application Support/sg40k"));
        assertThat(DataFolder.usual("Windows 11", Map.of("APPDATA", "roaming"), "me"))
                .isEqualTo(Path.of("roaming/sg40k"));
    }
}
