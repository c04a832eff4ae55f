/** Tells an army list's format from its content, and hands it to the reader for that format. */
@NullMarked
package sg40k.lists;

import org.jspecify.annotations.NullMarked;
