/** Treating, moving and leaving the wounded. */
@NullMarked
package sg40k.stargrunt.casualties;

import org.jspecify.annotations.NullMarked;
