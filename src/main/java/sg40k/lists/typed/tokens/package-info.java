/** The grammar's first layer: a line's layout and tokens, and what can be told from them without the codex. */
@NullMarked
package sg40k.lists.typed.tokens;

import org.jspecify.annotations.NullMarked;
