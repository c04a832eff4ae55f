@import java.util.List
@import sg40k.scenario.Both
@import sg40k.scenario.PlayerView
@import sg40k.scenario.table.Marker
@import sg40k.sheets.scenario.PlayerFacts
@param PlayerFacts facts
@param Both<String> names
!{PlayerView view = facts.view();}
!{int turns = view.shared().setup().size().lastTurn();}
<div class="new-page handout">
@template.print.masthead(kicker = "Secret orders", title = facts.title(names.of(view.player())))
<p class="fold">Fold the bottom edge of the page up to this line, so that only the name shows.</p>
<div class="orders">
@template.scenario.heading(name = view.card().name(), forceFactor = view.forceFactor())
<p class="briefing">${view.card().briefing()}</p>
@template.scenario.facts(facts = facts.success(), kind = "success")
<table class="columns" role="presentation"><tr>
<td class="half"><h2>Mission</h2>
@template.scenario.facts(facts = facts.mission())
</td>
<td><h2>Force</h2>
@template.scenario.facts(facts = facts.force())
</td>
</tr></table>
</div>
<table class="columns" role="presentation"><tr>
<td class="chart">@template.scenario.map(shared = view.shared(), players = List.of(view), names = names)</td>
<td>
<h2>Who holds each marker</h2>
<table class="tally">
<tr><th scope="col" class="turn">Turn</th>@for(Marker marker : Marker.values())<th scope="col">${marker}</th>@endfor</tr>
@for(int turn = 1; turn <= turns; turn++)<tr><th scope="row">${turn}</th>@for(Marker marker : Marker.values())<td></td>@endfor</tr>
@endfor
</table>
<h2>Score</h2>
<table class="tally sum">
@for(String term : List.of("Success", "+ Enemy losses", "- Own losses", "- Support used", "Victory points"))<tr><th scope="row">${term}</th><td></td></tr>
@endfor
</table>
</td>
</tr></table>
<p class="quiet note">To check a list: ${facts.fitCommand()}</p>
</div>
