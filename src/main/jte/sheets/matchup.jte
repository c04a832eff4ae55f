@import sg40k.odds.Matchup
@import sg40k.sheets.print.Paper
@param Matchup matchup
@param Paper paper
!{Matchup.Side first = matchup.sides().get(0);}
@template.print.page(title = first.firers().name() + " against " + first.targets().name(), paper = paper, css = "heat.css", content = @`@template.sheets.heat(matchup = matchup)`)
