/** Hidden units, spotting, drones and snipers' hides. */
@NullMarked
package sg40k.stargrunt.hidden;

import org.jspecify.annotations.NullMarked;
