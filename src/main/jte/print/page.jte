@import gg.jte.Content
@import sg40k.sheets.print.Paper
@import sg40k.sheets.print.Style
@param String title
@param Paper paper
@param String css
@param Content content
<%-- The shell of every printed page. "css" names the page's own style sheet, under sg40k/sheets. --%>
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<title>${title}</title>
<style>
$unsafe{Style.size(paper)}$unsafe{Style.sheet("page.css")}$unsafe{Style.sheet("base.css")}$unsafe{Style.sheet(css)}
</style>
<style media="screen">
$unsafe{Style.sheet("screen.css")}
</style>
</head>
<body>
<main class="sheet">
${content}
<p class="credits">Unofficial. Stargrunt II is by Jon Tuffley of Ground Zero Games, and Warhammer 40,000 by Games Workshop. After the work of Robin Powell and Michael Brown.</p>
</main>
</body>
</html>
