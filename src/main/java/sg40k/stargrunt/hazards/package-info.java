/** Bursts, grenades, clouds, mines, traps and fires. */
@NullMarked
package sg40k.stargrunt.hazards;

import org.jspecify.annotations.NullMarked;
