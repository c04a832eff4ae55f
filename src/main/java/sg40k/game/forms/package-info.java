/** How an action describes itself to a page, and how a player's answers are read. */
@NullMarked
package sg40k.game.forms;

import org.jspecify.annotations.NullMarked;
