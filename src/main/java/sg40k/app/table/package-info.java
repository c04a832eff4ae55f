/** Games at the table: keeping them, taking steps in them, and what each player may see of them. */
@NullMarked
package sg40k.app.table;

import org.jspecify.annotations.NullMarked;
