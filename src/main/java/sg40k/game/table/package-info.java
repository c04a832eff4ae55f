/** Everything about a game at one moment, and what it started from. */
@NullMarked
package sg40k.game.table;

import org.jspecify.annotations.NullMarked;
