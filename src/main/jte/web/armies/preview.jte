@import sg40k.web.armies.Preview
@param Preview preview
<%-- A list is often in error for a keystroke or two, so the last cards stay, marked as out of date. --%>
<span hx-swap-oob="innerHTML:#count">@template.web.armies.count(preview = preview)</span>
<div hx-swap-oob="innerHTML:#notices">@template.web.armies.notices(preview = preview)</div>
<div hx-swap-oob="innerHTML:#controls">@template.web.armies.controls(preview = preview)</div>
@if(!preview.isRefused())<div hx-swap-oob="innerHTML:#cards">@template.web.armies.cards(preview = preview)</div>@endif
