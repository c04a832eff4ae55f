/** Fire at infantry and vehicles. Each stage is a pure function of die faces, which play rolls and the odds sum over. */
@NullMarked
package sg40k.stargrunt.fire;

import org.jspecify.annotations.NullMarked;
