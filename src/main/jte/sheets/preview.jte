@import sg40k.sheets.ForcePages
@param ForcePages pages
<div class="sheet">
@template.sheets.overview(pages = pages, live = true)
@template.sheets.cards(cards = pages.cards(), live = true)
</div>
