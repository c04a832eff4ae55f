/** The codex pages. */
@NullMarked
package sg40k.web.codex;

import org.jspecify.annotations.NullMarked;
