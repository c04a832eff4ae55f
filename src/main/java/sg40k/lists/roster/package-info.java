/** BattleScribe and New Recruit rosters: parsed into one plain tree first, and interpreted second. */
@NullMarked
package sg40k.lists.roster;

import org.jspecify.annotations.NullMarked;
