<%-- drafts.js lists here the unsaved text that this browser holds. --%>
<div id="strays"></div>
<template id="stray">
    <div class="note warning row spread banner-note"><span></span><span class="row"><button type="button" value="open">Open it</button><button type="button" value="discard">Discard it</button></span></div>
</template>
