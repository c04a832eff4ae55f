/** A force as Stargrunt II has it, and its house rules. The rules of play are in the packages below. */
@NullMarked
package sg40k.stargrunt;

import org.jspecify.annotations.NullMarked;
