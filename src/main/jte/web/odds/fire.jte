@import java.util.List
@import sg40k.odds.FireReport
@import sg40k.odds.Numbers
@import sg40k.odds.Prospect
@import sg40k.sheets.odds.FireText
@import sg40k.sheets.odds.Passage
@param FireReport report
@param String weapon
!{List<Passage> passages = FireText.passages(report); boolean picked = report.chosen().weapon().equals(weapon);}
<h2>${passages.get(0).sentences().get(0)}</h2>
@template.web.odds.passages(passages = passages.subList(1, passages.size()))
@if(report.ways().size() > 1)
    <table class="ways">
        <tr><th scope="col">Ways to fire</th><th scope="col" class="number">Suppresses</th><th scope="col" class="number">${FireText.harmHeading(report)}</th></tr>
        <tr><td colspan="3"><label class="check"><input type="radio" id="way" name="weapon" value="" checked="${!picked}"> Whichever does most harm</label></td></tr>
        @for(Prospect way : report.ways())
            <tr class="${way.equals(report.chosen()) ? "shown" : null}">
                <td><label class="check"><input type="radio" id="way${report.ways().indexOf(way)}" name="weapon" value="${way.weapon()}" checked="${picked && way.equals(report.chosen())}"> ${way.weapon()}</label></td>
                @if(way instanceof Prospect.Chance chance)
                    <td class="number">${Numbers.percent(chance.suppressed())}</td><td class="number">${FireText.harm(report, chance)}</td>
                @else
                    <td colspan="2" class="quiet reason">${way.impossible().orElseThrow()}</td>
                @endif
            </tr>
        @endfor
    </table>
@endif
