/** The documents of odds. Every chance and mean is an exact fraction in a string. */
@NullMarked
package sg40k.json.odds;

import org.jspecify.annotations.NullMarked;
