/** Artillery, orbital and air support: calling it, and what it does. */
@NullMarked
package sg40k.stargrunt.support;

import org.jspecify.annotations.NullMarked;
