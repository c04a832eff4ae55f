@import java.util.List
@import sg40k.app.ArmyOffer
@param List<ArmyOffer> offers
@param String chosen = ""
@param boolean brief = false
<%-- The options of a menu of armies. --%>
@for(String group : offers.stream().map(ArmyOffer::group).distinct().toList())
    <optgroup label="${group}">
        @for(ArmyOffer offer : offers)
            @if(offer.group().equals(group))<option value="${offer.key()}" selected="${offer.key().equals(chosen)}">${brief ? offer.name() : offer.words()}</option>@endif
        @endfor
    </optgroup>
@endfor
