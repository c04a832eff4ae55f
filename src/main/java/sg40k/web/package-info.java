/** The web page: a thin front on {@code app}. */
@NullMarked
package sg40k.web;

import org.jspecify.annotations.NullMarked;
