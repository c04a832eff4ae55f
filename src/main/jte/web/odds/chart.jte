@import java.util.List
@import sg40k.odds.Numbers
@import sg40k.sheets.odds.Passage
@param String caption
@param List<Passage.Bar> bars
<table class="chart">
    @if(!caption.isEmpty())<caption>${caption}</caption>@endif
    @for(Passage.Bar bar : bars)
        <tr><th scope="row">${bar.label()}</th><td class="number">${Numbers.percent(bar.chance())}</td>
            <td><svg aria-hidden="true" viewBox="0 0 1 1" preserveAspectRatio="none"><rect height="1" width="${Numbers.rounded(bar.chance(), 4).toPlainString()}"/></svg></td></tr>
    @endfor
</table>
