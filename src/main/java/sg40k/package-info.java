/** The entry point, which is the only Java API that the project offers. */
@NullMarked
package sg40k;

import org.jspecify.annotations.NullMarked;
