/** The armies pages. */
@NullMarked
package sg40k.web.armies;

import org.jspecify.annotations.NullMarked;
