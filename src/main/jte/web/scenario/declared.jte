@import sg40k.scenario.Player
@import sg40k.scenario.deck.Feature
@import sg40k.scenario.steps.OpenView
@import sg40k.scenario.steps.Stage
@param OpenView open
@if(open.stage().isAfter(Stage.DECLARING))
    <dl class="facts">
    @for(Player side : Player.values())
        <div><dt>From ${open.name(side)}'s card</dt><dd>
            @for(Feature feature : open.declared().of(side))“${feature.rule()}” @else No terrain. @endfor
        </dd></div>
    @endfor
    </dl>
@endif
