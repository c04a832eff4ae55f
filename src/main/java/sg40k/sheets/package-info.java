/** Text, HTML and PDF. It computes no rule. */
@NullMarked
package sg40k.sheets;

import org.jspecify.annotations.NullMarked;
