@import java.util.List
@import sg40k.app.ArmyOffer
@import sg40k.stargrunt.Unit
@import sg40k.web.odds.Question
@param List<ArmyOffer> offers
@param Question.Party party
@param String label
@param String army
@param String role
@param String unit
@param boolean hidden
<label class="${role.isEmpty() ? "field whole" : "field party"}" hidden="${hidden}"><span>${label}</span><select id="${army}" name="${army}">
    @template.web.offers(offers = offers, chosen = party.army().key(), brief = true)
</select></label>
<label class="field party" hidden="${role.isEmpty()}"><span>${role}</span><select id="${unit}" name="${unit}">
    !{String chosen = party.units().isEmpty() ? "" : party.unit().id();}
    @for(Unit one : party.units())<option value="${one.label()}" selected="${one.id().equals(chosen)}">${one.label()}</option>@endfor
</select></label>
