@import sg40k.app.setup.PlayerSeat
@param PlayerSeat seat
@if(seat.cover().isPresent())
    <p class="uncovered row spread" data-uncovered><span>For ${seat.open().name(seat.player())} only</span> <a class="button" href="/s/${seat.cover().get()}">Cover the screen</a></p>
@endif
