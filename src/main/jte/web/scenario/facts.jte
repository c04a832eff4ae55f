@import java.util.List
@import sg40k.sheets.scenario.Fact
@param List<Fact> facts
@param String kind = "plain"
<dl class="facts ${kind}">
@for(Fact fact : facts)<div><dt>${fact.term()}</dt><dd>${fact.text()}</dd></div>
@endfor
</dl>
