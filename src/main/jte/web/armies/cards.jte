@import sg40k.web.armies.Preview
@param Preview preview
@if(preview.cards().isPresent())
    <p class="quiet hint">Tap any value for its working.</p>
    $unsafe{preview.cards().get()}
@else
    <div class="blank">
        <h2>The cards appear here as you type</h2>
        <p>Write the list as you would for a friend, or paste one from a forum or an army builder:</p>
        <pre>Ultramarines
Captain, power sword, 115 pts
10 Tactical Marines with a flamer
Rhino  // a remark follows two slashes</pre>
        <p>The <a href="/codex">codex</a> has the names that are known.</p>
    </div>
@endif
