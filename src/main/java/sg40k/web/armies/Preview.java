package sg40k.web.armies;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import sg40k.app.ListDraft;
import sg40k.app.arrange.Arrangement;
import sg40k.explain.Notice;
import sg40k.explain.Refusal;
import sg40k.sheets.ForceSheets;

/**
 * What the editor shows beside a text.
 *
 * @param cards HTML; absent when the text makes no army, and then a notice says why unless it is blank
 */
public record Preview(
        String text, String name, List<Notice> notices, Optional<String> cards, List<Arrangement.Section> sections) {
    private static final int MOST_NOTICES = 200;

    static Preview of(String text) {
        if (text.isBlank()) {
            return new Preview(text, "", List.of(), Optional.empty(), List.of());
        }
        try {
            ListDraft draft = ListDraft.of(text);
            return new Preview(
                    text,
                    draft.force().name(),
                    draft.notices(),
                    Optional.of(ForceSheets.preview(draft.force())),
                    Arrangement.of(draft));
        } catch (Refusal refusal) {
            return new Preview(text, "", List.of(ListDraft.notice(refusal)), Optional.empty(), List.of());
        }
    }

    /** An id that stays the same from one preview to the next, so that a control keeps the focus. */
    public static String id(String section, String group, String label) {
        return "c"
                + UUID.nameUUIDFromBytes(
                        String.join("\n", section, group, label).getBytes(StandardCharsets.UTF_8));
    }

    public boolean isRefused() {
        return cards.isEmpty() && !notices.isEmpty();
    }

    public long warnings() {
        return notices.stream().filter(Notice::isWarning).count();
    }

    public List<Notice> firstNotices() {
        return notices.subList(0, Math.min(notices.size(), MOST_NOTICES));
    }
}
