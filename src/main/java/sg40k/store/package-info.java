/** Armies, scenarios and games in one SQLite file. */
@NullMarked
package sg40k.store;

import org.jspecify.annotations.NullMarked;
