/** The plain-text exports of BattleScribe and New Recruit, read into the same tree as their rosters. */
@NullMarked
package sg40k.lists.export;

import org.jspecify.annotations.NullMarked;
