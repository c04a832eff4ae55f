/** Close assault: the charge, the fight and attacks on vehicles. */
@NullMarked
package sg40k.stargrunt.assault;

import org.jspecify.annotations.NullMarked;
