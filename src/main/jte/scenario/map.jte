@import java.util.List
@import sg40k.scenario.Both
@import sg40k.scenario.PlayerView
@import sg40k.scenario.SharedView
@import sg40k.scenario.Size
@import sg40k.sheets.scenario.TableMap
@param SharedView shared
@param List<PlayerView> players
@param Both<String> names
<%-- A large table is deeper, so it is drawn narrower to keep its page to one side. --%>
<div class="${shared.setup().size() == Size.LARGE ? "frame deep" : "frame"}">$unsafe{TableMap.svg(shared, players, names)}</div>
