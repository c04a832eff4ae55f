@import java.util.List
@import sg40k.app.setup.PlayerSeat
@import sg40k.scenario.Scale
@import sg40k.scenario.fit.Prices
@import sg40k.stargrunt.Unit
@param PlayerSeat seat
@param String aim
@param String words
@param List<Unit> kept
@param Prices prices
<form method="post" action="/s/${seat.key()}/army" class="choice">
    <h3 class="row spread"><span>${aim}</span> <span>${Scale.figure(prices.total(kept))}</span></h3>
    <input type="hidden" name="mark" value="${seat.listMark()}">
    <ul>@for(Unit unit : kept)
        <li><input type="hidden" name="unit" value="${unit.id()}"><span>${unit.label()}</span> <span>${Scale.figure(prices.cost(unit))}</span></li>
    @endfor
    @if(prices.overhead().signum() != 0)<li><span>Mines and other extras</span> <span>${Scale.figure(prices.overhead())}</span></li>@endif
    </ul>
    @for(String caution : seat.select(kept.stream().map(Unit::id).collect(java.util.stream.Collectors.toSet()), seat.listMark()).cautions())<p class="quiet">${caution}</p>@endfor
    <button name="step" value="field" class="primary">${words}</button>
</form>
