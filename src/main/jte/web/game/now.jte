@import java.util.List
@import sg40k.app.table.Board
@import sg40k.app.table.Choice
@import sg40k.game.Report
@import sg40k.game.table.Phase
@import sg40k.web.game.View
@param View view
<%-- What has to be done next, and what to bear in mind. --%>
!{Board board = view.board(); List<String> waiting = board.waiting(); List<Choice> next = board.next(); List<String> reminders = board.reminders(); Phase phase = view.game().table().turn().phase();}
@if(!waiting.isEmpty() || !next.isEmpty() || !reminders.isEmpty() || phase.isAfterPlay())
    <section class="panel now" aria-label="To do now">
        @if(phase.isAfterPlay())
            <h2>${Report.of(view.game()).result()}</h2>
            @if(board.toAgree().isPresent())<p class="note">Waiting for ${view.seat().name(board.toAgree().get())} to agree to your proposal.</p>@endif
        @elseif(!waiting.isEmpty())
            <h2>${waiting.get(0)}</h2>
        @elseif(phase == Phase.DEPLOYING)
            <p>Units start in plain view. Deploy any that are hidden, dug in, embarked or held back, and then begin.</p>
        @endif
        @for(String reminder : reminders)<p class="note warning">${reminder}</p>@endfor
        <div class="choices">
            @for(Choice choice : next)
                @template.web.game.choice(view = view, choice = choice, primary = choice.equals(next.get(0)) && board.toAgree().isEmpty() && (waiting.isEmpty() || choice.side() == view.seat().due()), odds = true)
            @endfor
            @if(phase.isAfterPlay())<a class="${phase == Phase.OVER ? "button primary" : "button"}" href="${view.home()}/report">Save the battle report</a>@endif
        </div>
        @for(String later : waiting.stream().skip(1).toList())<p class="quiet">Then: ${later}</p>@endfor
    </section>
@endif
@if(!board.markers().isEmpty())
    <p class="tags on-table"><b>On the table</b> @for(String marker : board.markers())<span>${marker}</span> @endfor</p>
@endif
