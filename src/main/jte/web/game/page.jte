@import gg.jte.Content
@import java.util.List
@import sg40k.web.game.View
@param View view
@param String title
@param String here
@param String path
@param Content content
<%-- A page that shows the game, and is replaced whenever the game moves on. --%>
@template.web.layout(title = title, assets = List.of("sheets.css", "game.css", "game.js"), content = @`
<div id="live" class="table">
    @template.web.game.watch(address = path + (path.contains("?") ? "&" : "?") + "at=" + view.position(), part = "#live")
    @template.web.game.status(view = view)
    ${content}
    <nav class="dock tabs" aria-label="Game">
        <a href="${view.home()}" aria-current="${here.equals("Table") ? "page" : "false"}">Table</a>
        <a href="${view.home()}/log" aria-current="${here.equals("Log") ? "page" : "false"}">Log</a>
        <a href="${view.home()}/more" aria-current="${here.equals("More") ? "page" : "false"}">More</a>
        <a href="${view.undo()}">Undo</a>
    </nav>
</div>
`)
