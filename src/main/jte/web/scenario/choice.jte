@import java.util.List
@import java.util.stream.Collectors
@import sg40k.app.setup.BroughtArmy
@import sg40k.app.setup.PlayerSeat
@import sg40k.explain.Words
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
    @if(prices.overhead().signum() != 0)<li><input type="hidden" name="unit" value="${BroughtArmy.EXTRAS}"><span>Mines, traps and decoys</span> <span>${Scale.figure(prices.overhead())}</span></li>@endif
    </ul>
    !{List<String> left = prices.force().units().stream().filter(unit -> !kept.contains(unit)).map(Unit::label).toList();}
    @if(!left.isEmpty())<p class="quiet">Leaves out ${Words.all(left)}.</p>@endif
    @for(String caution : seat.select(kept.stream().map(Unit::id).collect(Collectors.toSet()), seat.listMark()).cautions())<p class="quiet">${caution}</p>@endfor
    <button name="step" value="field" class="primary">${words}</button>
</form>
