/** Odds and match-ups as text and CSV. */
@NullMarked
package sg40k.sheets.odds;

import org.jspecify.annotations.NullMarked;
