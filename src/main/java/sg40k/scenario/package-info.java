/** The set-up of a pick-up game: size, draw, intelligence, allowances, and what each player may know. */
@NullMarked
package sg40k.scenario;

import org.jspecify.annotations.NullMarked;
