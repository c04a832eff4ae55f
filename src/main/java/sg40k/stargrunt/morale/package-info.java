/** Confidence, reaction, panic, suppression and the loss of leaders. */
@NullMarked
package sg40k.stargrunt.morale;

import org.jspecify.annotations.NullMarked;
