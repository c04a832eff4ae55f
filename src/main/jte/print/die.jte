@import sg40k.dice.Die
@import sg40k.sheets.print.DieShape
@param Die die
@param boolean quality = false
<%-- A die as its shape. The unseen "D" lets the text be copied and searched as "D8". --%>
<svg class="die" viewBox="0 0 ${DieShape.BOX} ${DieShape.BOX}" role="img" aria-label="${die.toString()}"><polygon points="${DieShape.points(die)}" fill="${quality ? DieShape.tint(die) : DieShape.PAPER}" stroke="${DieShape.INK}" stroke-width="0.8" stroke-linejoin="round"/><text x="10" y="${DieShape.baseline(die)}" font-size="10" text-anchor="middle"><tspan font-size="0">D</tspan>${die.sides()}</text></svg>