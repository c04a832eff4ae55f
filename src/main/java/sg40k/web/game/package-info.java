/** The game pages. */
@NullMarked
package sg40k.web.game;

import org.jspecify.annotations.NullMarked;
