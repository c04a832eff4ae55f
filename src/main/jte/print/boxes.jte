@param int count
<%-- Boxes to tick, in fives. --%>
@for(int from = 0; from < count; from += 5)<span class="boxes">@for(int at = from; at < Math.min(count, from + 5); at++)<span class="box"></span>@endfor</span> @endfor
