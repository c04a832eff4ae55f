/** Typed lists: a forgiving grammar of tokens, phrases and units, the plain form's writer, and an editor. */
@NullMarked
package sg40k.lists.typed;

import org.jspecify.annotations.NullMarked;
