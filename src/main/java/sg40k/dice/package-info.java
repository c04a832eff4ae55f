/** The die ladder, shifts, exact distributions and seeded rolling. */
@NullMarked
package sg40k.dice;

import org.jspecify.annotations.NullMarked;
