/** Plain text that fits 100 columns: wrapping and aligned tables. */
@NullMarked
package sg40k.sheets.text;

import org.jspecify.annotations.NullMarked;
