/** Writes an army in the plain form of a typed list. */
@NullMarked
package sg40k.lists.writing;

import org.jspecify.annotations.NullMarked;
