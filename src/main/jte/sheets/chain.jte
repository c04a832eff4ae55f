@import java.util.List
@import sg40k.sheets.card.CommandChart
@param CommandChart chain
!{List<List<CommandChart.Branch>> tiers = chain.tiers();}
<div class="${chain.head().isPresent() ? "chain headed" : "chain"}">
@if(chain.head().isPresent())
    <div class="node head"><p class="label">${chain.headTitle()}</p>@template.sheets.post(post = chain.head().get())</div>
    <div class="stem"></div>
@endif
@for(var tier : gg.jte.support.ForSupport.of(tiers))
    <div class="${tier.isLast() ? "tier" : "tier more"}"><table role="presentation"><tr>
    @for(var branch : gg.jte.support.ForSupport.of(tier.get()))
        <td class="branch">
            <div class="${branch.isLast() ? "bar end" : "bar"}"><div class="drop"></div></div>
            <div class="node">
                <p class="label">${branch.get().name()}</p>
                @if(branch.get().leader().isPresent())
                    @template.sheets.post(post = branch.get().leader().get())
                @else
                    <p class="vacant">${branch.get().platoon() ? "No leader" : "Outside the platoons"}</p>
                @endif
            </div>
            @for(var post : gg.jte.support.ForSupport.of(branch.get().units()))
                <div class="${post.isLast() ? "twig end" : "twig"}"><div class="elbow"></div>@template.sheets.post(post = post.get())</div>
            @endfor
        </td>
    @endfor
    @for(int spare = tier.get().size(); spare < Math.max(2, tiers.get(0).size()); spare++)<td class="spare"></td>@endfor
    </tr></table></div>
@endfor
</div>
