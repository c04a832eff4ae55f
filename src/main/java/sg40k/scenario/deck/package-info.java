/** Scenario cards, and the file that holds a deck of them. */
@NullMarked
package sg40k.scenario.deck;

import org.jspecify.annotations.NullMarked;
