@import gg.jte.Content
@param String path
@param String version
@param Content content
<%-- The part of a page that replaces itself when the set-up moves on. A field in it keeps its text with hx-preserve. --%>
<div id="live" hx-get="${path}?seen=${version}" hx-trigger="every 1s, visibilitychange from:document" hx-select="#live" hx-swap="outerHTML" hx-sync="this:drop" hx-disinherit="*">
${content}
</div>
