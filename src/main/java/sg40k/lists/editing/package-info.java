/** Changes a typed list in place, so that the player's layout and remarks survive. */
@NullMarked
package sg40k.lists.editing;

import org.jspecify.annotations.NullMarked;
