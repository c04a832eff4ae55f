@import java.util.List
@import java.util.Set
@import sg40k.app.table.Told
@import sg40k.web.game.View
@param View view
@param List<Told> events
@param Set<Integer> undone
@param Set<Integer> standing
@param int last
@param boolean newest
@template.web.game.page(view = view, title = "Log", here = "Log", path = view.home() + "/log" + (newest ? "" : "?last=" + last), content = @`
<div class="narrow">
    <h1>Log <small class="quiet">newest first</small></h1>
    @if(events.isEmpty())<p>Nothing has happened yet.</p>@endif
    !{int[] turn = {0};}
    @for(Told event : events)
        @if(event.turn() != turn[0])<h2 class="heading">Turn ${event.turn()}</h2>!{turn[0] = event.turn();}@endif
        @template.web.game.event(event = event, open = !undone.contains(event.number()), undone = undone.contains(event.number()), foot = @`
            @if(standing.contains(event.number()))<a class="back-to" href="${view.undoBackTo(event.number())}" aria-label="Undo back to step ${event.number()}">Undo back to here</a>@endif
        `)
    @endfor
    @if(last > events.size())<p><a class="button" href="${view.home()}/log?last=${last - events.size()}">Earlier steps</a></p>@endif
</div>
`)
