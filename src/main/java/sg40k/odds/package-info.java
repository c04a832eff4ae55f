/** Exact odds, summed over the stages that play rolls; match-ups; and Stargrunt points. */
@NullMarked
package sg40k.odds;

import org.jspecify.annotations.NullMarked;
