@import java.util.List
@import sg40k.app.CodexBrowser
@import sg40k.app.CodexBrowser.Listing
@import sg40k.web.codex.Visit
@param Visit visit
@if(visit.faction().isEmpty())
    <section class="panel">
        <h2>Factions</h2>
        <ul class="index">@for(String faction : visit.browser().factionNames())<li><a href="${Visit.shelfAddress(faction)}">${faction}</a></li>@endfor</ul>
    </section>
@endif
!{List<Listing> shelf = visit.browser().shelf();}
@for(CodexBrowser.Section section : CodexBrowser.SECTIONS)
    @if(!section.of(shelf).isEmpty())
        <section class="panel">
            <h2>${section.heading()}@if(visit.faction().isEmpty()) common to all@endif</h2>
            <ul class="index">@for(Listing listing : section.of(shelf))<li><a href="${visit.address(listing)}">${listing.name()}</a></li>@endfor</ul>
        </section>
    @endif
@endfor
