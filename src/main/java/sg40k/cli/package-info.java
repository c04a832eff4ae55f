/** The command line: a thin front on {@code app}. */
@NullMarked
package sg40k.cli;

import org.jspecify.annotations.NullMarked;
