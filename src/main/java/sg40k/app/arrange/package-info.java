/** Controls that edit a typed list for a player who does not know its syntax. */
@NullMarked
package sg40k.app.arrange;

import org.jspecify.annotations.NullMarked;
