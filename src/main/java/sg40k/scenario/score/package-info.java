/** Victory points, in exact arithmetic and with their working. */
@NullMarked
package sg40k.scenario.score;

import org.jspecify.annotations.NullMarked;
