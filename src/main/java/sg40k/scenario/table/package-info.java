/** The table: its sectors, roads, water and markers, in inches from the north-west corner. */
@NullMarked
package sg40k.scenario.table;

import org.jspecify.annotations.NullMarked;
