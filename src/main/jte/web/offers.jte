@import java.util.List
@import sg40k.app.Offer
@param List<Offer> offers
@param String chosen = ""
@param boolean brief = false
<%-- The options of a menu of armies. --%>
@for(String group : offers.stream().map(Offer::group).distinct().toList())
    <optgroup label="${group}">
        @for(Offer offer : offers)
            @if(offer.group().equals(group))<option value="${offer.key()}" selected="${offer.key().equals(chosen)}">${brief ? offer.name() : offer.words()}</option>@endif
        @endfor
    </optgroup>
@endfor
