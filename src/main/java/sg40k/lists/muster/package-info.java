/** Decides who carries what: every reader's draft of a unit becomes finished units here. */
@NullMarked
package sg40k.lists.muster;

import org.jspecify.annotations.NullMarked;
