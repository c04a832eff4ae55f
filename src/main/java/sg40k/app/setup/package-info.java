/** Guided set-ups, as the host and the holder of each private link may see and change them. */
@NullMarked
package sg40k.app.setup;

import org.jspecify.annotations.NullMarked;
