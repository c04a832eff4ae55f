/** Reads typed lists: what each line is, the grammar of a unit, and what its counts and kit come to. */
@NullMarked
package sg40k.lists.typed;

import org.jspecify.annotations.NullMarked;
