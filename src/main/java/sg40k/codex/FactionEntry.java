package sg40k.codex;

import java.util.Optional;
import sg40k.wh40k.Faction;

/**
 * An army book.
 *
 * @param trooper the name of the profile that crews its vehicles when no crew is given
 */
public record FactionEntry(Faction faction, Optional<String> trooper) implements Entry {}
