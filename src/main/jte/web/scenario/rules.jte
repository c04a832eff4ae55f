@import sg40k.scenario.steps.OpenView
@import sg40k.sheets.scenario.SharedFacts
@param OpenView open
!{SharedFacts facts = new SharedFacts(open.shared());}
<section class="panel folds">
    <details id="ground"><summary>The table and its markers</summary>
        <p>${facts.title()}: ${facts.about()}.</p>
        <p>${facts.markers()}</p>
        @template.web.scenario.facts(facts = open.placed().stream().sorted().map(sector -> facts.sectors().get(sector - 1)).toList())
        <p class="quiet">${facts.credit()}</p>
    </details>
    @if(!facts.terms().isEmpty())
        <details id="terms"><summary>Words on the cards</summary>@template.web.scenario.facts(facts = facts.terms())</details>
    @endif
    <details id="scoring"><summary>Victory points</summary>@template.web.scenario.facts(facts = facts.scoring())</details>
</section>
