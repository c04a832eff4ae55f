@import java.util.List
@import sg40k.app.table.Board
@import sg40k.app.table.Seat
@import sg40k.app.table.Told
@import sg40k.game.table.Phase
@import sg40k.scenario.Player
@import sg40k.stargrunt.state.UnitState
@import sg40k.web.game.View
@param View view
@param boolean again
!{Board board = view.board(); Seat seat = view.seat();}
@template.web.game.page(view = view, title = seat.saved().title(), here = "Table", path = view.home(), content = @`
<h1 class="unseen">${seat.saved().title()}</h1>
@if(again)<p class="note good">That step had been taken already, so it was not taken again.</p>@endif
<div class="${seat.isAfterPlay() ? "board over" : "board"}">
<div class="happening">
    @template.web.game.now(view = view)
    @if(seat.isAfterPlay())@template.web.game.score(view = view)@endif
    !{List<Told> latest = board.latest(3);}
    @if(!latest.isEmpty())
        <section class="panel recent" aria-label="Latest steps">
            @for(Told event : latest)
                @template.web.game.event(event = event, open = event.number() == view.position())
            @endfor
        </section>
    @endif
</div>
@for(Player side : seat.sides())
    <section class="force side-${side.number()}">
        <h2>${seat.name(side)} @if(seat.side().isPresent())<small>${seat.plays(side) ? "yours" : "enemy"}</small>@endif</h2>
        @for(UnitState unit : board.units(side))
            @template.web.game.row(view = view, unit = unit)
        @endfor
        @if(!board.secrets().knows(side))
            <p class="quiet row spread">
                <span>${board.units(side).isEmpty() && view.game().table().turn().phase() == Phase.DEPLOYING ? "Deploying out of sight." : "Any hidden or off-table units are not shown."}</span>
                @if(seat.side().isEmpty())<a class="button" href="${view.uncovered(side)}">Uncover ${seat.name(side)}</a>@endif
            </p>
        @endif
    </section>
@endfor
@if(!seat.isAfterPlay())<div class="standing">@template.web.game.score(view = view)</div>@endif
</div>
`)
