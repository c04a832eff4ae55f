@import java.util.List
@import sg40k.scenario.PlayerView
@import sg40k.scenario.steps.OpenView
@import sg40k.sheets.scenario.TableMap
@param OpenView open
@param List<PlayerView> secrets = java.util.List.of()
<div class="table-map">$unsafe{TableMap.svg(open, secrets)}</div>
