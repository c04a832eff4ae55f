/** The chain of command: messages, rallies, and forming and splitting units. */
@NullMarked
package sg40k.stargrunt.command;

import org.jspecify.annotations.NullMarked;
