@import java.util.List
@import java.util.Locale
@import sg40k.sheets.card.Card
@import sg40k.sheets.card.Value
@import sg40k.sheets.card.WeaponRow
@import sg40k.stargrunt.CardSums
@import sg40k.stargrunt.WeaponClass
@param Card card
@param boolean live
!{List<WeaponRow> ranged = card.ranged(); List<WeaponRow> melee = card.melee();}
<table class="rows">
<tr><th class="weapon">Weapons</th><th class="mid slim">FP</th><th class="mid">Impact</th><th class="use">Use</th></tr>
@for(WeaponRow row : ranged)
    <tr class="gun">
        <td><b>${row.name()}</b></td>
        <td class="mid strong">@template.sheets.cell(value = row.firepower(), blank = row.mode().blank(), live = live)</td>
        <td class="mid">@template.sheets.cell(value = row.impact(), blank = row.mode().blank(), live = live)</td>
        <td class="use">
            @if(row.firing().isEmpty() || !row.mode().is(WeaponClass.SMALL_ARM))
                @template.sheets.value(value = row.kind(), live = live)
            @endif
            @if(!row.firing().isEmpty())
                <span class="quiet">firing</span>
                @for(WeaponRow.Firing some : row.firing())<span class="firing">${some.figures()}@template.print.die(die = some.die())</span> @endfor
            @endif
            @for(Value detail : row.details())<span class="value">· ${detail.label().toLowerCase(Locale.ROOT)} @template.sheets.value(value = detail, live = live)</span> @endfor
            @for(String tag : row.tags())·&#160;${tag} @endfor
            @if(row.recharges())@template.print.boxes(count = row.carried())@endif
            @if(row.missiles().isPresent())
                <span class="value">· @template.sheets.value(value = row.missiles().get(), live = live)@if(row.carried() > 1) each@endif</span>
                @for(int launcher = 0; launcher < row.carried(); launcher++)@template.print.boxes(count = row.mode().missiles().orElseThrow().value())@endfor
            @endif
        </td>
    </tr>
@endfor
@if(ranged.isEmpty())<tr><td colspan="4" class="quiet">Nothing to shoot with.</td></tr>@endif
</table>
@if(!melee.isEmpty())
    <p class="kit all"><b>Close combat:</b>
    @for(var each : gg.jte.support.ForSupport.of(melee))
        !{WeaponRow row = each.get();}
        ${row.ranged() ? row.weapon().name() : row.name()}@if(row.closeCombat().isPresent())&#160;@template.sheets.value(value = row.closeCombat().get(), live = live)@endif@if(!row.ranged() && row.impact().isPresent()) (@template.sheets.value(value = row.impact().get().inWords(), live = live) on&#160;vehicles)@endif${each.isLast() ? "" : ","}
    @endfor
    </p>
@endif
@for(Card.RangeRow range : card.ranges())
    <table class="range"><tr>
        <th>Range: ${range.name().toLowerCase(Locale.ROOT)}</th>
        @for(CardSums.Band band : range.bands())<td>${band.inches()}" @template.print.die(die = band.die())</td>@endfor
    </tr></table>
@endfor
