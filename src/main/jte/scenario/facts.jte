@import java.util.List
@import sg40k.sheets.scenario.Fact
@param List<Fact> facts
@param String kind = "plain"
<table class="facts ${kind}">
@for(Fact fact : facts)<tr><th scope="row">${fact.term()}</th><td>${fact.text()}</td></tr>
@endfor
</table>
