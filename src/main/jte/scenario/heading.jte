@param String name
@param int forceFactor
<table class="card-name" role="presentation"><tr>
<td><h3>${name}</h3></td>
<td class="factor"><span class="label">Force factor</span> <b>${forceFactor}</b></td>
</tr></table>
