@import gg.jte.Content
@import sg40k.app.table.Told
@import sg40k.game.Event
@param Told event
@param boolean open
@param boolean undone = false
@param Content foot = null
<details id="event-${event.number()}${open ? "-open" : ""}" class="event side-${event.side().number()}${undone ? " undone" : ""}" open="${open}">
    <summary><span>${event.title()}</span> <small>${undone ? "undone" : "step " + event.number()}</small></summary>
    @if(!event.dice().isEmpty() && event.dice().size() <= 24)
        <p class="thrown">@for(Event.Thrown die : event.dice())<span title="${die.roll().purpose()}"><b>${die.face()}</b>D${die.roll().sides()}</span> @endfor</p>
    @endif
    <ul>@for(String step : event.steps())<li>${step}</li>@endfor</ul>
    @if(foot != null)${foot}@endif
</details>
