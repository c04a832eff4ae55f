/** What a list says for Stargrunt's sake: orders for its units, and the army's purchases. */
@NullMarked
package sg40k.lists.typed.orders;

import org.jspecify.annotations.NullMarked;
