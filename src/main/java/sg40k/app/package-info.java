/** What a user can ask for: read, convert, price, trim, deal, play. */
@NullMarked
package sg40k.app;

import org.jspecify.annotations.NullMarked;
