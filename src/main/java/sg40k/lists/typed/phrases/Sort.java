package sg40k.lists.typed.phrases;

import java.util.List;
import sg40k.wh40k.Rule;

/**
 * The sorts of phrase, each with the ways of typing it; {@code #} stands for a number. To teach the reader another
 * way of saying one of these, add it here. Names of units and wargear belong in the codex.
 */
public enum Sort {
    NAME(""),
    QUOTED(""),
    UNKNOWN(""),
    REMARK(""),
    END(""),

    COUNT("#"),
    ONE("a; an; a single; single; another"),
    TIMES("# x; # off"),
    TIMES_AFTER("x #; times #"),
    MEN("# man; # men; # model; # models; # strong; # figure; # figures; # figs; # minis; # miniatures; # bodies;"
            + " # woman; # women; # x man; # x men; # x models; # bases; # base; size #; size : #; models : #;"
            + " qty #; qty : #; number : #; # in total; # of them; # of them in all"),
    POINTS("# pts; # pt; # points; # point; # p; # pnts; pts : #; points : #; cost : #; cost #"),
    PRICE("# pts each; # points each; # pts . each; # each; # ea; # pts ea; # ppm; # pts per model;"
            + " # points per model; # pts / model; # pts a model; @ #; @ # pts; @ # points; @ # pts each; @ # each;"
            + " @ # points each; at # pts each; at # points each"),
    SHARE("# %; # . # %"),
    LEVEL("level #; lvl #; lv #; lvl . #; ml #; mastery #; mastery level #; mastery level : #; mastery : #;"
            + " psyker level #; psyker #; level # psyker; lvl # psyker; psychic level #; psychic mastery #"),
    SETS("# extra set; # extra sets"),
    BRING("bring #; bringing #"),

    COMMA(",; |; •"),
    SLASH("/"),
    STOP(".; !; ?"),
    COLON(":; ="),
    DASH("-"),
    OPEN("(; [; {"),
    CLOSE("); ]; }"),
    PLUS("+; plus"),
    AND("and; &; n; as well as; along with; leading"),

    WITH("with; w; w .; armed with; equipped with; is armed with; are armed with; is equipped with; are equipped with;"
            + " carrying; wielding; wearing; toting; mounting; using; containing; comprising; consisting of;"
            + " consists of; made up of; upgraded with; kitted out with; armed"),
    HAS("has; have; had; having; gets; get; takes; carries; carry; wields; wears; of which has; of which have;"
            + " of which had; of which with; of them with; of them have; of them has; of whom have; of whom has;"
            + " who has; who have; who carries; which has; has got; he has; they have; it has"),
    INCLUDING("including; inc; incl; inc .; incl .; includes; included; of which; of whom; upgraded to;"
            + " upgrade to; upgrade; promoted to"),
    LED_BY("led by; lead by; commanded by; joined by; accompanied by"),
    IN("in; inside; mounted in; riding in; transported in; transported by; carried in; embarked in; transport;"
            + " dedicated transport"),
    ON("on; riding; rides; mounted on; riding on; astride"),
    AS("as; counts as; count as; counting as"),
    ALL(
            "all; each; per squad; per mob; per unit; in each; everyone; everybody; both; every model; all models; whole squad; the whole squad; all of them"),
    FOR_ALL("for all; for the squad; for squad; for everyone; for the unit; for the mob; all round; all around;"
            + " throughout; apiece; for the whole squad; on all"),
    REST("rest; the rest; remainder; the remainder; others; the others; everyone else"),
    NO("no; not; without; minus; lacking"),
    INSTEAD_OF("instead of; in place of; replacing; replaces; rather than"),
    ONLY("only; nothing but"),
    NOTHING("nothing"),

    TWIN("twin linked; twinlinked; twin; tl; linked; t / l"),
    PAIR("pair of; dual; paired; brace of"),
    TURRET("turret; turret mounted; in turret; in the turret"),
    HULL("hull; hull mounted; in hull; in the hull; on the hull"),
    SPONSON("sponson; sponsons; sponson mounted; side sponsons; in sponsons; in the sponsons; on the sponsons"),
    PINTLE("pintle; pintle mounted; pintle mount"),
    ARM("arm; arms; arm mounted; left arm; right arm"),
    FIRING("firing; loaded with"),

    LEADER("leader; squad leader"),
    CHARACTER("character"),
    PSYKER("psyker; psycher; psychic"),
    IMMUNE_TO_PSYCHOLOGY("immune to psychology"),
    NO_BREAK_TESTS("no break tests"),
    SHAKEN_RULE("shaken rule"),
    FEAR("fear; causes fear; cause fear"),
    TERROR("terror; causes terror; cause terror"),
    INFILTRATE("infiltrate; infiltrates; infiltrating; infiltration"),
    SNIPER_RULE("sniper rule"),
    HEAVY_TARGETERS("heavy weapon targeters"),
    UNLIVING("unliving"),

    ARMY_LEADER("army leader; army commander; army general; general; c in c"),
    SNIPER("sniper"),
    OFF_TABLE("off table; off board; offtable"),
    COMPANY_LEVEL("company level"),

    DITTO(
            "ditto; as above; same as above; same again; the same again; same as before; as before; identical to above; same as first; same as the first; as the first; same loadout; same kit; same as last"),
    CREW("crew; crewmen; crewman; crewed by; gunners"),
    SQUAD("squad; mob; brood; pack; unit; team; squadron; section; coven; band; retinue; sqd"),
    SQUADS("squads; mobs; mobz; broods; packs; units; teams; squadrons; sections; covens"),
    TOTAL("total; totals; subtotal; sub total; grand total; army total; total points; total cost; points total;"
            + " squad total; unit total; total pts; in total; altogether"),

    /** Says that units follow, in a list that is written as sentences. */
    LEAD_IN(
            "i have; i took; i take; i run; i field; i fielded; i brought; i am taking; im taking; ive got; i have got;"
                    + " we have; i also have; i also took; there is; theres; there are; then; next; next up; next up is; first up is; next is; finally;"
                    + " lastly; first up; backed up by; backed by; supported by; followed by; im also taking; i am also taking; im running; i am running; im bringing; im fielding; im using"),
    FILLER(
            "the; da; of; for; at; also; some; his; her; their; its; both of; x; extra; additional; usual; normal; basic;"
                    + " regular; ordinary; plain; full; wargear; wargear card; wargear cards; vehicle card; vehicle cards; card;"
                    + " cards; weapons; weapon; equipment; gear; options; upgrades; biomorph; biomorphs; powers; psychic powers;"
                    + " warrior powers; exarch powers; special weapon; special weapons; heavy weapon; heavy weapons; mounted;"
                    + " built in; inbuilt; looted; allied; ally; first; free; pts; points; models; men; standard kit; standard equipment;"
                    + " standard gear; standard wargear; standard weapons; as standard; no upgrades; no extras; stock; naked;"
                    + " bare bones; barebones; vanilla; on foot; attached; ammo; ammunition; side; sides;"
                    + " special :; in combat squads; in # combat squads; split into combat squads; split into # combat squads"),

    /** Marks a clause as talk about the list rather than part of it. */
    PROSE("i; im; ive; id; ill; me; we; you; your; he; hes; she; they; theyre; them; him; it; this; that; thats; these;"
            + " those; is; are; was; were; be; been; am; will; would; could; should; can; cant; might; may; must; do;"
            + " does; did; dont; doesnt; didnt; wont; isnt; if; when; because; but; so; though; although; while;"
            + " until; what; why; how; where; which; who; here; heres; there; very; really; just; too; probably; maybe;"
            + " always; never; usually; still; yet; think; thinking; thanks; cheers; please; hi; hello; hey; any;"
            + " against; vs; versus; to; from; about; than; need; needs; want; like; love; hope; remember; forgot;"
            + " painted; unpainted; converted; proxied; wip; lol; thoughts; comments; welcome; edit; posted; wrote; created; generated; exported;"
            + " dropped; ditched; sold");

    private final String spellings;

    Sort(String spellings) {
        this.spellings = spellings;
    }

    /** The phrase that gives a figure this rule. */
    public static Sort of(Rule rule) {
        return rule == Rule.SNIPER ? SNIPER_RULE : valueOf(rule.name());
    }

    /** The spelling that is written. */
    public String words() {
        return spellings.split(";", 2)[0];
    }

    public boolean isMark() {
        return compareTo(COMMA) >= 0 && compareTo(PLUS) <= 0;
    }

    public boolean isCount() {
        return compareTo(COUNT) >= 0 && compareTo(MEN) <= 0;
    }

    List<String> spellings() {
        return List.of(spellings.split("; "));
    }
}
