/** A value with its working, notices, places in a file, and refusals. */
@NullMarked
package sg40k.explain;

import org.jspecify.annotations.NullMarked;
