@import java.util.List
@import sg40k.app.CodexBrowser.Listing
@import sg40k.explain.Words
@import sg40k.web.codex.Visit
@param Visit visit
!{List<Listing> found = visit.browser().search(visit.words());}
<section class="panel">
    @if(found.isEmpty())
        <p role="status">${visit.browser().unknown(visit.words())}</p>
    @else
        <h2>${Words.count(found.size(), "entry", "entries")} for “${visit.words()}”</h2>
        <ul class="index">
        @for(Listing listing : found)
            <li><a href="${visit.address(listing)}">${listing.name()} <span class="quiet">${listing.kind()}@if(!listing.owners().isEmpty()) · ${listing.owners()}@endif</span></a></li>
        @endfor
        </ul>
    @endif
</section>
