/** Whether a force is within its allowance and support cap, and which whole units to take when it is not. */
@NullMarked
package sg40k.scenario.fit;

import org.jspecify.annotations.NullMarked;
