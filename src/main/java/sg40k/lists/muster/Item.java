package sg40k.lists.muster;

import sg40k.wh40k.Kit;

/**
 * Kit as a list gives it to several figures or vehicles.
 *
 * @param kit what one carrier gets
 * @param carriers how many get it; only for {@link Share#COUNTED}
 */
public record Item(Kit kit, Share share, int carriers) {
    public enum Share {
        /** "All with", "for the squad", or a figure's own. */
        EACH,
        /** What a roster's squad comes with. A leader who comes with a firearm of their own takes no weapons of it. */
        STANDARD,
        COUNTED,
        /** Named once, with no number: for everyone or for one, by what kind of thing it is. */
        UNSTATED
    }

    public static Item each(Kit kit) {
        return new Item(kit, Share.EACH, 0);
    }

    public static Item standard(Kit kit) {
        return new Item(kit, Share.STANDARD, 0);
    }

    public static Item counted(Kit kit, int carriers) {
        return new Item(kit, Share.COUNTED, carriers);
    }

    public static Item unstated(Kit kit) {
        return new Item(kit, Share.UNSTATED, 0);
    }

    String name() {
        return kit.item().name();
    }
}
