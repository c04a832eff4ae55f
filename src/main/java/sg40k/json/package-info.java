/** The versioned JSON documents, as records of their own. */
@NullMarked
package sg40k.json;

import org.jspecify.annotations.NullMarked;
