@param String kicker
@param String title
@param String about = ""
@param String figure = ""
<%-- The top of a page: what kind of page it is, its title, a line about it, and a figure such as its points. --%>
<table class="masthead" role="presentation"><tr>
<td><p class="kicker">${kicker}</p><h1>${title}</h1>@if(!about.isEmpty())<p class="about">${about}</p>@endif</td>
@if(!figure.isEmpty())<td class="figure">${figure}</td>@endif
</tr></table>
