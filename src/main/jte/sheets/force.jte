@import sg40k.sheets.ForcePages
@param ForcePages pages
@template.print.page(title = pages.summary().name(), paper = pages.options().paper(), css = "force.css", content = @`
    @if(pages.options().unit().isEmpty())
        @template.sheets.overview(pages = pages, live = false)
    @endif
    @if(pages.options().wholeForce() && !pages.warnings().isEmpty())
        <h2>To check before the game</h2>
        <ul class="warnings">@for(String warning : pages.warnings())<li>${warning}</li>@endfor</ul>
    @endif
    @template.sheets.cards(cards = pages.cards(), live = false, dense = pages.dense())
    @if(pages.options().wholeForce())
        @template.sheets.reference(pages = pages)
    @endif
    @if(pages.options().explain())
        @template.sheets.working(pages = pages)
    @endif
`)
