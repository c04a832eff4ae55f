/** The odds page. */
@NullMarked
package sg40k.web.odds;

import org.jspecify.annotations.NullMarked;
