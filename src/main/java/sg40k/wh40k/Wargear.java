package sg40k.wh40k;

/** Anything that a figure or vehicle carries, under its usual full name. */
public sealed interface Wargear permits Weapon, Armour, Equipment {
    String name();
}
