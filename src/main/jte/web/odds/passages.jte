@import java.util.List
@import sg40k.sheets.odds.Passage
@param List<Passage> passages
@for(Passage passage : passages)
    @if(passage.bars().isEmpty())
        @for(String sentence : passage.sentences())<p>${sentence}</p>@endfor
        @if(!passage.steps().isEmpty())<ul class="quiet steps">@for(String step : passage.steps())<li>${step}</li>@endfor</ul>@endif
    @else
        @template.web.odds.chart(caption = String.join(" ", passage.sentences()), bars = passage.bars())
    @endif
@endfor
