/** The catalogue of everything that a player can do, on top of the rules of play. */
@NullMarked
package sg40k.game.actions;

import org.jspecify.annotations.NullMarked;
