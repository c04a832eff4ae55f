@import java.util.Optional
@import sg40k.sheets.card.Value
@param Optional<Value> value
@param boolean blank
@param boolean live
@if(value.isPresent())@template.sheets.value(value = value.get(), live = live)@elseif(blank)<span class="blank"></span>@else–@endif