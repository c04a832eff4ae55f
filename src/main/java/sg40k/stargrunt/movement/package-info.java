/** Moving, going in position and riding in vehicles. */
@NullMarked
package sg40k.stargrunt.movement;

import org.jspecify.annotations.NullMarked;
