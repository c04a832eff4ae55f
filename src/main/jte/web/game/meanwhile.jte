@import sg40k.app.table.Told
@import sg40k.web.game.View
@param View view
@param int since
<%-- Keeps a form up to date with the game, and leaves the form itself alone. --%>
<div id="meanwhile">
    @template.web.game.watch(address = view.home() + "/meanwhile?since=" + since + "&at=" + view.position(), part = "#meanwhile")
    @template.web.game.status(view = view)
    @if(since < view.position())
        <section class="panel recent" aria-label="Meanwhile">
            <h2 class="heading">Meanwhile</h2>
            @for(Told event : view.board().latest(Math.min(5, view.position() - since)))@template.web.game.event(event = event, open = false)@endfor
        </section>
    @endif
</div>
