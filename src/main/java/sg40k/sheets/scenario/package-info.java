/** A scenario as text, pages and a map, each made from one view so that it can show no more than that view holds. */
@NullMarked
package sg40k.sheets.scenario;

import org.jspecify.annotations.NullMarked;
