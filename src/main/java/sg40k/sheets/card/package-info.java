/** What a record card says, whether it is set as text or as a page. */
@NullMarked
package sg40k.sheets.card;

import org.jspecify.annotations.NullMarked;
