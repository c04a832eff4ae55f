@import sg40k.scenario.Player
@import sg40k.stargrunt.HouseRule
@import sg40k.web.game.View
@param View view
@template.web.game.page(view = view, title = "More", here = "More", path = view.home() + "/more", content = @`
<div class="narrow">
    <h1>More</h1>
    <p class="quiet">A unit's own actions, and its state, are behind its name on the table.</p>
    @for(Player side : view.seat().sides())
        @if(view.seat().plays(side))
            @if(view.seat().side().isEmpty())<h2 class="whose side-${side.number()}">For ${view.seat().name(side)}</h2>@endif
            @template.web.game.offers(view = view, choices = view.board().offers(side), id = "barred-" + side.number())
        @endif
    @endfor
    <h3 class="heading">This game</h3>
    <div class="menu">
        @for(String key : view.seat().setUpKey().stream().toList())<a class="button" href="/s/${key}">Orders and map</a>@endfor
        @if(view.seat().isAfterPlay())<a class="button" href="${view.home()}/report">Save the battle report</a>@endif
        @if(view.seat().mayExport())<a class="button" href="${view.home()}/export">Export as JSON</a>@endif
    </div>
    @for(HouseRule rule : view.game().opening().houseRules().on())<p class="quiet"><b>House rule.</b> ${rule.rule()}</p>@endfor
    @if(view.game().opening().houseRules().on().isEmpty())<p class="quiet">No house rules are in use.</p>@endif
</div>
`)
