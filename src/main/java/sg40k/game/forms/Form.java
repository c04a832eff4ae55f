package sg40k.game.forms;

import java.util.List;
import java.util.Optional;

/**
 * An action's questions, given the answers so far. Later fields depend on earlier answers, so ask again after each.
 *
 * @param notes what a player should know before going on
 * @param obstacle why it cannot be done as it stands
 */
public record Form(
        String title, List<Field> fields, List<String> notes, Optional<Preview> preview, Optional<String> obstacle) {}
