@import sg40k.dice.Die
@import sg40k.sheets.print.DieShape
@param Die die
@param boolean quality = false
<%-- A die as its shape. The unseen "D" lets the text be copied, searched and read aloud as "D8". --%>
<span class="die"><svg viewBox="0 0 ${DieShape.BOX} ${DieShape.BOX}" aria-hidden="true"><polygon points="${DieShape.points(die)}" fill="${quality ? DieShape.tint(die) : DieShape.PAPER}" stroke="${DieShape.INK}" stroke-width="0.85" stroke-linejoin="round"/></svg><b><i>D</i>${die.sides()}</b></span>
