/** The definition lines of codex files and typed lists: reading them, writing them, and the built-in codex. */
@NullMarked
package sg40k.lists.definitions;

import org.jspecify.annotations.NullMarked;
