@import sg40k.sheets.ForcePages
@param ForcePages pages
