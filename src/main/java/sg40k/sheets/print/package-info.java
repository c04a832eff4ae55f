/** The print kit: templates, the style sheet, fonts, dice shapes and the PDF engine. */
@NullMarked
package sg40k.sheets.print;

import org.jspecify.annotations.NullMarked;
