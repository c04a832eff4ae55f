/** The built-in and the user's figures, found by name. */
@NullMarked
package sg40k.codex;

import org.jspecify.annotations.NullMarked;
