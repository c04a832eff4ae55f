/** An army as Warhammer 40,000 (2nd edition) has it. */
@NullMarked
package sg40k.wh40k;

import org.jspecify.annotations.NullMarked;
