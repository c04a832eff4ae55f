/** The scenario pages. */
@NullMarked
package sg40k.web.scenario;

import org.jspecify.annotations.NullMarked;
