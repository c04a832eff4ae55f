/** What changes in a unit during a game, and the outcome that every rule of play returns. */
@NullMarked
package sg40k.stargrunt.state;

import org.jspecify.annotations.NullMarked;
