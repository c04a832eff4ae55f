@import sg40k.scenario.steps.OpenView
@import sg40k.scenario.table.Terrain
@import sg40k.sheets.scenario.TableMap
@import sg40k.web.Fields
@import sg40k.web.scenario.Labels
@param String path
@param OpenView open
!{Terrain suggested = open.shared().table().sectors().get(open.placed());}
<form method="post" action="${path}">
    <input type="hidden" name="step" value="place">
    <input type="hidden" name="sector" value="${open.placed() + 1}">
    <fieldset>
        <legend>Choose for the marked sector</legend>
        <div class="palette">
        @for(Terrain terrain : Labels.terrain(suggested))
            <button name="terrain" value="${Fields.key(terrain)}" class="${terrain == suggested ? "suggested" : "other"}">
                <span aria-hidden="true">$unsafe{TableMap.swatch(terrain)}</span>
                <span>@if(terrain == suggested)<i>Suggested:</i>@endif <b>${terrain.words()}</b> <small>${terrain.effect()}</small></span>
            </button>
        @endfor
        </div>
    </fieldset>
</form>
