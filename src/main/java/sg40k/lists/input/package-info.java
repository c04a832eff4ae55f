/** What every reader holds its input to: the limits, and how points are written. */
@NullMarked
package sg40k.lists.input;

import org.jspecify.annotations.NullMarked;
