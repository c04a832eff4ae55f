/** The grammar's second layer: tokens joined into keywords, numbers and the codex's names. */
@NullMarked
package sg40k.lists.typed.phrases;

import org.jspecify.annotations.NullMarked;
