@import java.util.Locale
@import sg40k.sheets.card.Value
@import sg40k.sheets.card.WeaponRow
@import sg40k.stargrunt.WeaponClass
@param WeaponRow row
@param boolean live
<%-- How a weapon is used: its class or its volleys, then whatever else applies. --%>
!{var firing = row.firing();}
@if(firing.isEmpty() || !row.mode().is(WeaponClass.SMALL_ARM))
    @template.sheets.value(value = row.kind(), live = live)
@endif
@if(row.loneDie().isPresent())
    <span class="quiet">rolls</span> @template.print.die(die = row.loneDie().get())
@elseif(!firing.isEmpty())
    <span class="quiet">firing</span>
    @for(WeaponRow.Firing some : firing)<span class="firing">${some.figures()}@template.print.die(die = some.die())</span> @endfor
@endif
@for(Value detail : row.details())<span class="detail">· ${detail.label().toLowerCase(Locale.ROOT)} @template.sheets.value(value = detail, live = live)</span> @endfor
@if(row.weapon().crewServed().value() && !row.isOneOfSeveralModes())<span class="detail">· crew-served</span>@endif
@for(String tag : row.tags())·&#160;${tag} @endfor
@if(row.recharges())@template.print.boxes(count = row.carried())@endif
@if(row.missiles().isPresent())
    <span class="detail">· @template.sheets.value(value = row.missiles().get(), live = live)@if(row.carried() > 1) each@endif</span>
    @for(int launcher = 0; launcher < row.carried(); launcher++)@template.print.boxes(count = row.mode().missiles().orElseThrow().value())@endfor
@endif
