/** Army lists in CSV, TSV and xlsx: columns are found by their headers, and cells are read as a typed list. */
@NullMarked
package sg40k.lists.spreadsheet;

import org.jspecify.annotations.NullMarked;
