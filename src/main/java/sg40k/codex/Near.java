package sg40k.codex;

/**
 * A known name that is close to what was typed.
 *
 * @param name the usual full name
 * @param spelling the name or other name that came close
 * @param distance letters added, dropped, changed or swapped
 */
public record Near(String name, String spelling, Definition.Kind kind, int distance) {}
