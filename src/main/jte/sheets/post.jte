@import sg40k.sheets.card.CommandChart
@param CommandChart.Post post
<p class="post">@template.print.die(die = post.unit().quality().value(), quality = true) <b>${post.unit().label()}</b> <span class="quiet">LV&#160;${post.unit().leadership().value()}@if(!post.remark().isEmpty()), ${post.remark()}@endif</span></p>
