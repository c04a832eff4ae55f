@import sg40k.web.Link
@param String label
@param Link link
<div class="link-card panel">
    <h3>${label}</h3>
    !{Link.Code code = link.code();}
    <svg class="qr" viewBox="0 0 ${code.side()} ${code.side()}" role="img" aria-label="QR code: ${label}" shape-rendering="crispEdges"><rect width="100%" height="100%" fill="#fff"/><path d="${code.path()}"/></svg>
    <a href="${link.path()}" aria-label="Open: ${label}">${link.address()}</a>
</div>
