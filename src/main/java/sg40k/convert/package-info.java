/** Turns a Warhammer army list into a Stargrunt force, with one class for each chapter of the conversion. */
@NullMarked
package sg40k.convert;

import org.jspecify.annotations.NullMarked;
