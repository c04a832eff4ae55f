@import sg40k.sheets.card.Value
@param Value value
@param boolean live
@param boolean quality = false
<span class="value" tabindex="${live ? "0" : null}" data-working="${live ? value.explained() : null}">${value.before()}@if(value.die().isPresent())@template.print.die(die = value.die().get(), quality = quality)@endif${value.after()}</span>