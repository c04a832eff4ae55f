/** A game as a log of events, replayed from their outcomes and never from the rules. */
@NullMarked
package sg40k.game;

import org.jspecify.annotations.NullMarked;
