<form id="upload" class="drop-zone" method="post" action="/armies/upload" enctype="multipart/form-data" hx-post="/armies/upload" hx-encoding="multipart/form-data" hx-trigger="change">
    <label class="field"><span>Pick a file, or drop it on this page</span><input type="file" name="file" multiple></label>
    <p class="quiet">A BattleScribe or New Recruit roster, a spreadsheet or a text file, up to 20 MB. It becomes a new army.</p>
    <noscript><button>Open the file</button></noscript>
</form>
