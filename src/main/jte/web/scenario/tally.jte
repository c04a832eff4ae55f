@import sg40k.app.setup.BroughtArmy
@import sg40k.app.setup.PlayerSeat
@import sg40k.scenario.Scale
@param PlayerSeat seat
@param BroughtArmy.Selection ticked
<p class="note ${ticked.faults().isEmpty() ? "good" : "warning"}"><b>${Scale.figure(ticked.total())} of ${seat.open().shared().setup().scale().words(seat.budget().orElseThrow().allowance())}.</b>
    ${ticked.faults().isEmpty() ? "It fits." : String.join(" ", ticked.faults())}</p>
@for(String caution : ticked.cautions())<p class="quiet">${caution}</p>@endfor
