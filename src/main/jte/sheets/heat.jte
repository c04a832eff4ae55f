@import sg40k.odds.Matchup
@import sg40k.odds.Numbers
@import sg40k.sheets.HeatMap
@import sg40k.stargrunt.HouseRule
@import sg40k.stargrunt.Unit
@param Matchup matchup
@for(var each : gg.jte.support.ForSupport.of(matchup.sides()))
    !{Matchup.Side side = each.get();}
    <div class="${each.isFirst() ? "side" : "side new-page"}">
    @template.print.masthead(kicker = "Match-up", title = side.firers().name(), about = "firing at " + side.targets().name() + ", " + matchup.setting().words() + "; vehicles from the " + matchup.setting().face().words())
    <p class="legend">Each square is a fresh unit's best single fire action. The large number is the harm, and the small one the chance to suppress. A dash means no shot. <span class="hint">Tap a square for the weapon.</span></p>
    @template.sheets.shades(name = "Average casualties", colour = "fire", shades = HeatMap.CASUALTY_SHADES, unit = "")
    @template.sheets.shades(name = "Chance to knock out", colour = "steel", shades = HeatMap.KNOCK_OUT_SHADES, unit = "%")
    @for(HouseRule rule : matchup.setting().rules().on())<p class="legend"><b>House rule (${rule.words()}).</b> ${rule.rule()}</p>@endfor
    @if(!side.unhurt().isEmpty())
        <h2>What nothing can really hurt</h2>
        <table class="list">
        @for(Matchup.Unhurt unhurt : side.unhurt())<tr><th class="term">${unhurt.unit().label()}</th><td>${HeatMap.bestTry(unhurt)}</td></tr>@endfor
        </table>
    @endif
    @for(double inches : matchup.ranges())
        @for(HeatMap map : HeatMap.of(side, inches))
            <div class="scroll"><table class="heat">
            <thead><tr>
                <td class="corner"><h2>At ${Numbers.inches(inches)}"</h2><p class="quiet">Firers down, targets across</p></td>
                @for(Unit target : map.targets())<th scope="col"><span>${target.label()}</span></th>@endfor
            </tr></thead>
            <tbody>
            @for(HeatMap.Row row : map.rows())
                <tr><th scope="row">@template.print.die(die = row.firer().quality().value(), quality = true) ${row.firer().label()}</th>
                @for(HeatMap.Square square : row.squares())<td class="${square.shade()}" tabindex="0" data-working="${square.words()}"><b>${square.harm()}</b> <span>${square.suppressed()}</span></td>@endfor
                </tr>
            @endfor
            </tbody>
            </table></div>
        @endfor
    @endfor
    </div>
@endfor
