@import gg.jte.Content
@import java.util.List
@param String title
@param String section = ""
@param String refusal = ""
@param Content content
@template.web.layout(title = title, section = section, assets = List.of("sheets.css", "scenario.css", "scenario.js"), content = @`
    <div class="set-up">
    @if(!refusal.isEmpty())<p id="refusal" class="note warning" role="alert">${refusal}</p>@endif
    ${content}
    </div>
`)
