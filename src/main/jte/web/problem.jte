@param String words
@template.web.layout(title = "That did not work", content = @`
    <section class="panel narrow">
        <h1>That did not work</h1>
        <p class="note warning">${words}</p>
        <p><button type="button" data-back>Go back</button></p>
    </section>
`)
